import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { lastName } from '../code.ts';
import type { Adapter } from '../model.ts';
import { printCode } from '../print.ts';
import { outside } from '../resolve.ts';
import { assertionsOf } from './assertions.ts';
import { findTests } from './find.ts';
import { locate, siblings } from './locate.ts';
import { lowerGo } from './lower.ts';

export const go: Adapter = {
  hasGetters: false,
  overloadsEquality: false,
  async loadParser() {
    const parse = await loadGrammar('go');
    return (_, text) => lowerGo(parse(text, plainTree), text);
  },
  locate,
  siblings,
  findTests,
  assertionsOf,
  valueOfParameter: ({ type }, scope) =>
    /^testing\.(T|TB|B|F)$|TestingT$/.test(printCode(type)) ? outside('context', 't') : type && scope.resolve(type),
  callbacksOf: ({ callee, args }) =>
    callee.kind === 'member' &&
    /^(Run|Fuzz)$/.test(callee.name) &&
    (args.at(-1)?.kind === 'function' || (lastName(callee.of) === 't' && args.length === 2))
      ? { inline: true, subtest: true }
      : undefined,
  catches: () => false,
};
