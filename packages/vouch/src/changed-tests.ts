import type { Change } from '@tewip/core';
import { judgeTests } from './judge.ts';
import type { JudgedTest, Judgement } from './judged-test.ts';

function substanceOf({ name, body, verdict, rows }: JudgedTest): string {
  return JSON.stringify([name, body, verdict, rows]);
}

/** The tests that are new, or that read or are judged otherwise than at the base. A test that only moved is not. */
export async function judgeChanged(change: Change, paths: readonly string[]): Promise<Judgement> {
  const { tests, unread } = await judgeTests(change.after, paths);
  const files = new Set(paths);
  const oldFiles = change.files.filter(({ path, status }) => files.has(path) && status !== 'added');
  const before = await judgeTests(
    change.before,
    oldFiles.map(({ basePath }) => basePath),
  );
  const pathNow = new Map(oldFiles.map(({ basePath, path }) => [basePath, path]));
  const known = new Set(before.tests.map((test) => pathNow.get(test.file) + substanceOf(test)));
  return { tests: tests.filter((test) => !known.has(test.file + substanceOf(test))), unread };
}
