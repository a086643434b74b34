import { literally } from '@tewip/core';
import type { Run } from '../frameworks/framework.ts';
import { type Addresser, filesAt, titlesOf } from './address.ts';

const SOURCE_FILE = /^\S+\.([cm]?[jt]sx?|rb)$/;
/** What jest-junit and Mocha's reporters call the group of a test that is in none. */
const NO_GROUP = /^(undefined|Root Suite|Mocha Tests)$/;

/** For runners whose tests are titles inside `describe` blocks. */
export const titledAddress: Addresser = ({ suite: outer, name, file }, suite) => {
  const isOwnFile = (title: string): boolean =>
    SOURCE_FILE.test(title) && (file === undefined ? title.includes('/') : title === file);
  const groups = outer.filter((title) => !NO_GROUP.test(title) && !isOwnFile(title));
  return {
    files: filesAt(file ?? outer.find(isOwnFile), suite),
    groups,
    name,
    mayHoldGroups: groups.length > 0 && groups.every((title) => name.includes(title)),
  };
};

/** A pattern for a title as `titlesOf` gives it, with any separators between its words. */
export function titlePattern(title: string, between = '[\\s>›]+'): string {
  return title.split(' ').map(literally).join(between);
}

/** The pattern for a runner that matches it against a test's titles, joined by spaces. */
export function namePattern({ tests, testName }: Run): string | undefined {
  if (!tests) return testName && literally(testName);
  const titles = new Set(tests.flatMap(titlesOf));
  return `^[\\s>›]*(${[...titles].map((title) => titlePattern(title)).join('|')})[\\s>›]*$`;
}
