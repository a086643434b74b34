import type { Tree } from '@tewip/core';
import { csharp } from './csharp.ts';
import { go } from './go.ts';
import { javascript } from './javascript/reader.ts';
import { jvm } from './jvm.ts';
import type { Link, Links, Reader } from './links.ts';
import { php } from './php.ts';
import { type Project, projectOf } from './project.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { styles } from './styles.ts';

const READERS: [(project: Project) => Reader, string][] = [
  [javascript, 'js jsx mjs cjs ts tsx mts cts vue svelte astro mdx'],
  [styles, 'css scss sass less styl graphql gql'],
  [python, 'py'],
  [go, 'go'],
  [jvm, 'java kt scala groovy'],
  [csharp, 'cs'],
  [ruby, 'rb rake'],
  [php, 'php'],
  [rust, 'rs'],
];

const BY_EXTENSION = new Map(READERS.flatMap(([make, list]) => list.split(' ').map((end) => [`.${end}`, make])));
const OTHER_CODE = /\.(fs|vb|cshtml|razor|coffee|res|elm|pyx|clj|exs?|swift|dart|marko|gjs|gts|ejs|pug|hbs|erb)$/i;

export type ImportGraph = {
  /** Takes a project path, or a group that a link gave. Files are read only when they are asked about. */
  linksOf(node: string): Links;
  /** The group of all that is built with this test. */
  unitOf(test: string): string | undefined;
  /** What is loaded for this test although nothing in it says so, such as a conftest.py or a snapshot. */
  loadedFor(test: string): Link[];
};

/**
 * What each file depends on. It errs towards more links, and says `blind` where it cannot see them all.
 * `earlier` gives another text of a file, whose links count too. Deleted files must still be in `tree`.
 */
export function importGraph(tree: Tree, earlier: (file: string) => string | undefined = () => undefined): ImportGraph {
  const project = projectOf(tree, earlier);
  const readers = new Map<unknown, Reader>();
  const known = new Map<string, Links>();

  function readerOf(file: string): Reader | undefined {
    const make = BY_EXTENSION.get(file.slice(file.lastIndexOf('.')).toLowerCase());
    if (make && !readers.has(make)) readers.set(make, make(project));
    return readers.get(make);
  }

  function read(node: string): Links {
    if (node.startsWith('/')) return { links: project.membersOf(node) ?? [] };
    const reader = readerOf(node);
    const unread = (why: string): Links => ({ links: [], blind: { why, reaches: 'anything' } });
    if (!reader)
      return OTHER_CODE.test(node) ? unread('is in a language whose imports Tewip cannot read') : { links: [] };
    const [text, old] = [tree.read(node), earlier(node)];
    if (text === undefined) return unread('is too large to read');
    try {
      const now = reader.read(node, text);
      return old === undefined ? now : { ...now, links: [...now.links, ...reader.read(node, old).links] };
    } catch (error) {
      if (error instanceof RangeError) return unread('is nested too deeply to read');
      throw error;
    }
  }

  return {
    linksOf(node) {
      const links = known.get(node) ?? read(node);
      known.set(node, links);
      return links;
    },
    unitOf: (test) => readerOf(test)?.unitOf?.(test),
    loadedFor: (test) => readerOf(test)?.loadedFor?.(test) ?? [],
  };
}
