import { groupByEach } from '@tewip/core';
import { captures, linked, type Reader } from './links.ts';
import { mentionsIn, nameOf, type Project } from './project.ts';

const END = /\.(css|scss|sass|less|styl|graphql|gql)$/;

const stemOf = (path: string): string => nameOf(path.replace(END, '').replace(/\/_?index$/, '')).replace(/^_/, '');

/** Load paths and partials are each tool's own affair, so a style sheet or query may mean any file of that name. */
export function styles(project: Project): Reader {
  const byStem = groupByEach(project.tree.files, (file) => (END.test(file) ? [stemOf(file)] : []));
  return {
    read(file, text) {
      const lists = captures(/(?:[@#]import|@use|@forward|@reference|\bfrom)\b([^;\n]*)/g, text);
      const names = lists.flatMap((list) => list.match(/[\w@./-]+/g) ?? []);
      const used = names.flatMap((name) => byStem.get(stemOf(name)) ?? []);
      return { links: [...linked('use', used), ...mentionsIn(project, file, text)] };
    },
  };
}
