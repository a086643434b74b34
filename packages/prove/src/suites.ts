import { isWithin } from '@tewip/core';
import type { Suite } from '@tewip/runner';
import { testLanguageOf } from '@tewip/source';
import { adjusted } from './bench.ts';

const familyOf = (file: string): string | undefined => testLanguageOf(file)?.replace(/^(kotlin|scala)$/, 'java');

/** Whether the suite's tests could run the file. */
export function couldRun({ testFiles, framework, dir }: Suite, file: string): boolean {
  if (framework === 'configured') return isWithin(dir, file);
  if (framework === 'cargo') return familyOf(file) === 'rust';
  return testFiles.some((test) => familyOf(test) === familyOf(file));
}

/** A type checker or linter that objects to a bug is no test that catches it. */
function testsOnly(suite: Suite): Suite {
  if (suite.framework === 'go') return adjusted(suite, ['-vet=off']);
  if (suite.framework !== 'vitest') return suite;
  const args = suite.launch.args.filter(({ text }) => !/^--typecheck(\.(enabled|only))?(=|$)/.test(text));
  return adjusted({ ...suite, launch: { ...suite.launch, args } }, ['--typecheck.enabled=false']);
}

/** Those around the files first, the nearest before the others, as they are the likeliest to catch a bug. */
export function suitesFor(all: readonly Suite[], files: readonly string[]): Suite[] {
  const nearness = ({ dir }: Suite): number => (files.some((file) => isWithin(dir, file)) ? dir.length : -1);
  return all
    .filter((suite) => !suite.onRequest && files.some((file) => couldRun(suite, file)))
    .sort((a, b) => nearness(b) - nearness(a))
    .map(testsOnly);
}
