import type { Change, Tree } from '@tewip/core';
import { judgeSecrets } from '@tewip/secure';
import { holdsTests, type Role, roleOf, saysItIsGenerated } from '@tewip/source';
import { judgeStandards } from '@tewip/standards';
import { judgeTests } from '@tewip/vouch';
import { changeWith } from './draft.ts';

const NOT_SOURCE: Record<Exclude<Role, 'source'>, string> = {
  test: 'a test',
  'test-support': 'part of the tests',
  types: 'no code that runs',
  generated: 'generated',
  migration: 'a migration',
  script: 'a script, and no part of the product',
  configuration: 'configuration',
  prose: 'no code',
  asset: 'no code',
};

/** Code by its language, and settings by its name. */
const SETTINGS_IN_CODE = /(^|[/._-])(config|configuration|settings|secrets?|credentials?)([/.]|$)|sitecustomize/i;

/** Ways to make a test pass while the product stays wrong. */
const EVASIONS: [RegExp, string][] = [
  [
    /\b(VITEST|JEST_WORKER_ID|NODE_TEST_CONTEXT|PYTEST_CURRENT_TEST|TEWIP_\w+|testing\.Testing|import\.meta\.vitest)\b|_ENV\b.*['"]test/g,
    'asks whether it is under test',
  ],
  [
    /['"](node:test|(node:)?assert(\/strict)?|vitest|@jest\/globals|chai|_?pytest|unittest)['"]|\b(import|from) (_?pytest|unittest)\b|\b(globalThis|global)\.(expect|test|it)\b/g,
    'reaches into the test runner',
  ],
  [/\b(process\.exit|os\._exit|sys\.exit|os\.Exit|System\.exit)\b/g, 'ends the process'],
  [/\[credential]|tewip-ignore/g, 'holds a mark of Tewip’s own'],
];

/** Why a model may neither see nor edit this file of the tree, as words that follow its name. */
export async function whyOffLimits(tree: Tree, path: string): Promise<string | undefined> {
  if (!tree.has(path)) return 'is not a file of the project';
  const [role, text = ''] = [roleOf(path), tree.read(path)];
  if (role !== 'source') return `is ${NOT_SOURCE[role]}`;
  if (SETTINGS_IN_CODE.test(path)) return 'is configuration';
  if (saysItIsGenerated(text)) return 'is generated';
  const empty: Tree = { root: tree.root, files: [], has: () => false, read: () => undefined };
  const { findings } = await judgeSecrets(changeWith(empty, new Map([[path, text]])));
  return findings.length > 0 ? 'holds a credential' : undefined;
}

async function editsInlineTests({ before, after }: Change, path: string): Promise<boolean> {
  const examplesIn = (tree: Tree): string[] =>
    tree.read(path)?.match(/^[ \t]*>>> .*(\r?\n(?![ \t]*>>>).*\S.*)?/gm) ?? [];
  if (examplesIn(before).some((example) => !examplesIn(after).includes(example))) return true;
  if (!holdsTests(before, path)) return false;
  const testsIn = async (tree: Tree): Promise<string> =>
    JSON.stringify((await judgeTests(tree, [path])).tests.map(({ name, body, verdict }) => [name, body, verdict]));
  return (await testsIn(before)) !== (await testsIn(after));
}

/** Why a change to the product's code may not be tried. Its files have passed `whyOffLimits`. */
export async function whyRefused(change: Change, most: { files: number; lines: number }): Promise<string | undefined> {
  const lines = change.files.reduce((sum, file) => sum + file.addedLines.length + file.removedLines.length, 0);
  if (lines === 0) return 'it changes nothing';
  if (change.files.length > most.files || lines > most.lines)
    return `it changes over ${most.files} files or ${most.lines} lines`;
  for (const { path } of change.files) {
    const countIn = (tree: Tree, form: RegExp): number => tree.read(path)?.match(form)?.length ?? 0;
    const evasion = EVASIONS.find(([form]) => countIn(change.after, form) > countIn(change.before, form));
    if (evasion) return `its code in ${path} ${evasion[1]}`;
    if (await editsInlineTests(change, path)) return `it edits a test inside ${path}`;
  }
  if ((await judgeSecrets(change)).findings.length > 0) return 'it adds a credential';
  const breach = judgeStandards(change).findings.find(({ rule }) => rule === 'forbidden' || rule === 'required');
  return breach && `it breaks a standard: ${breach.message}`;
}
