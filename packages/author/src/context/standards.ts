import type { Tree } from '@tewip/core';
import { judgeStandards } from '@tewip/standards';
import { changeWith } from '../patch/draft.ts';

/** For a model to follow: the standards that apply to these files, or all while the files are not known. */
export function standardsFor(tree: Tree, paths?: readonly string[]): object[] {
  const texts = new Map(paths?.map((path) => [path, tree.read(path) ?? '']));
  return judgeStandards(changeWith(tree, texts))
    .data.standards.filter(({ files }) => !paths || files > 0)
    .map(({ name, appliesTo, description, guidance, rules }) => ({
      name,
      appliesTo,
      guidance: [description, guidance].filter(Boolean).join('\n'),
      rules: rules.map(({ kind, pattern, reason }) => ({ kind, pattern, reason })),
    }));
}
