import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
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
  valueOfType: (type, scope) =>
    /^testing\.(T|TB|B|F)$|TestingT$/.test(printCode(type)) ? outside('context', 't') : scope.resolve(type),
  callbacksOf: ({ callee, args }) =>
    callee.kind === 'member' && /^(Run|Fuzz|Cleanup)$/.test(callee.name) && args.at(-1)?.kind === 'function'
      ? { inline: true }
      : undefined,
  catches: () => false,
};
