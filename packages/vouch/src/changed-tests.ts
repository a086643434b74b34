import type { Change } from '@tewip/core';
import { judgeTests } from './judge.ts';
import type { JudgedTest } from './judged-test.ts';

function substanceOf({ name, body, verdict, rows }: JudgedTest): string {
  return JSON.stringify([name, body, verdict, rows]);
}

/** The tests that are new, or that read or are judged otherwise than at the base. A test that only moved is not. */
export async function changedAmong(tests: readonly JudgedTest[], change: Change): Promise<JudgedTest[]> {
  const files = new Set(tests.map(({ file }) => file));
  const oldFiles = change.files.filter(({ path, status }) => files.has(path) && status !== 'added');
  const before = await judgeTests(
    change.before,
    oldFiles.map(({ basePath }) => basePath),
  );
  const pathNow = new Map(oldFiles.map(({ basePath, path }) => [basePath, path]));
  const known = new Set(before.tests.map((test) => pathNow.get(test.file) + substanceOf(test)));
  return tests.filter((test) => !known.has(test.file + substanceOf(test)));
}
