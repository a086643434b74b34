import { type Finding, listSome, plural, type Tree } from '@tewip/core';
import { languageOf } from '@tewip/source';
import { finding, lineOf } from '../finding.ts';
import { ADVISES } from '../question.ts';
import { wordsOf } from '../tests/similarity.ts';
import type { Touched } from './touched.ts';

/** `unseen` are the tests whose reach cannot be bounded, which may run anything. */
export function unreached({ path }: Touched, isNamed: boolean, unseen: number): Finding {
  const doubt = unseen > 0 ? [`${plural(unseen, 'test file')} may run it unseen; \`tewip done --run\` tells.`] : [];
  return finding('no-test-reaches', ADVISES, {
    identity: [path],
    at: { file: path },
    message: `No test imports this file, directly or through others${isNamed ? ', although one shares its name' : ''}.`,
    evidence: doubt,
  });
}

/** The changed functions whose name stands nowhere else: in no test, and in no code that a test could come through. */
export function unnamed(tree: Tree, touched: readonly Touched[]): Finding[] {
  const functions = (file: Touched) =>
    file.edited.filter(({ kind, implicit, owner }) => kind === 'function' && !implicit && !owner);
  const counts = new Map(touched.flatMap(functions).map(({ name }) => [name, 0]));
  for (const file of counts.size > 0
    ? tree.files.filter((each) => languageOf(each) || /\.(vue|svelte|astro)$/.test(each))
    : []) {
    const text = tree.read(file) ?? '';
    if (![...counts.keys()].some((name) => text.includes(name))) continue;
    for (const word of wordsOf(text)) if (counts.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return touched.flatMap((file) => {
    const alone = functions(file).filter(({ name }) => counts.get(name) === 1);
    if (!alone[0]) return [];
    return finding('no-test-names', ADVISES, {
      identity: [file.path],
      at: { file: file.path, line: alone[0].line },
      message: `No test names ${listSome(alone.map(({ name }) => `\`${name}\``))}, nor does any other code.`,
      evidence: alone.map(({ line }) => lineOf(tree, file.path, line)),
    });
  });
}
