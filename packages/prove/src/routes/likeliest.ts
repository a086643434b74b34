import { posix } from 'node:path';
import type { Suite } from '@tewip/runner';

/** In a smaller suite, a run of its own costs more than it saves. */
const FEWEST_FILES = 8;

const subjectOf = (file: string): string =>
  posix
    .basename(file)
    .replace(/\..*/, '')
    .replace(/^tests?_|[_-](test|spec)s?$|(?<=[a-z\d])(Test|Spec)s?$/g, '');

/** The few test files that are the likeliest to notice a bug in a file: those of its Go package, or of its name. */
export function likeliestFor({ framework, testFiles }: Suite, file: string): string[] {
  const isGo = framework === 'go';
  if (!isGo && (testFiles.length < FEWEST_FILES || /^(script|configured)$/.test(framework))) return [];
  const keyOf = isGo ? posix.dirname : subjectOf;
  const near = testFiles.filter((test) => keyOf(test) === keyOf(file));
  return near.length < testFiles.length ? near : [];
}
