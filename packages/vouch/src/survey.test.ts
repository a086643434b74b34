import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { workingTree } from '@tewip/core';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { judgeTests } from './judge.ts';

const LIBRARY = new URL('../dist/index.js', import.meta.url).href;
const CLI = fileURLToPath(new URL('../../../apps/cli/dist/tewip.js', import.meta.url));
const PADDING = `// ${'-'.repeat(50_000)}\n`;

/** Enough text for a second thread, in two languages, so that each thread loads a grammar. */
function largeProject(): string {
  const files = Array.from({ length: 50 }, (_, index) => [
    [`${index}.test.js`, `${PADDING}test('a', () => { expect(${index % 2 ? 'f()' : 1}).toBe(1); });`],
    [`tests/${index}.rs`, `${PADDING}#[test] fn a() { assert!(${index % 3 ? 'f()' : true}); }`],
  ]);
  return folder(Object.fromEntries(files.flat()));
}

test.each([
  ['library', ['-e', `import('${LIBRARY}').then(async ({ vouch }) => console.log(JSON.stringify(await vouch())))`]],
  ['command', [CLI, 'vouch', '--json']],
])('the built %s gives on several threads what one thread gives', async (_, args) => {
  const cwd = largeProject();
  const tree = workingTree(cwd);
  const { tests } = await judgeTests(tree, tree.files);
  const report = JSON.parse(execFileSync(process.execPath, args, { cwd, encoding: 'utf8' }));
  expect(report.data.tests).toEqual(
    tests.map(({ file, line, name, verdict, reason }) => ({ file, line, name, verdict, reason })),
  );
  expect(report.findings).toHaveLength(25 + 17);
});
