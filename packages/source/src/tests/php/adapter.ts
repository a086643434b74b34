import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { findInClasses } from '../classes.ts';
import { lastName } from '../code.ts';
import { Lowering } from '../lowering.ts';
import type { Adapter } from '../model.ts';
import { mayBeInherited } from '../names.ts';
import { catchesBy } from '../words.ts';
import { assertionsOf } from './assertions.ts';
import { PHP_TESTS } from './find.ts';
import { PHP } from './lower.ts';

const HARMLESS_METHOD =
  /^(create(Configured|Partial)?(Mock|Stub)|getMock\w*|mock|prophesize|once|any|never|exactly|addToAssertionCount|setUp|tearDown)$/;

export const php: Adapter = {
  hasGetters: true,
  overloadsEquality: false,
  changesArguments: true,
  names: {
    declaration: /\b(?:class|trait)\s+(\w+)|^\s{0,4}function\s+(\w+)/gm,
    libraries: /^(PHPUnit|Pest|Illuminate|Symfony|Mockery|Prophecy|Codeception|PhpSpec|Orchestra)\b/,
    frameworkBases: /^(PHPUnit_Framework_TestCase|ObjectBehavior)$/,
    implicitThis: false,
  },
  async loadParser() {
    const parse = await loadGrammar('php');
    return (_, text) => new Lowering(text, PHP).file(parse(text, plainTree));
  },
  findTests: (module) => findInClasses(module, PHP_TESTS),
  assertionsOf,
  callbacksOf: (call) => (lastName(call) === 'shouldReceive' ? { inline: false } : undefined),
  catches: catchesBy('Throwable', { AssertionFailedError: 'RuntimeException Exception', '*': 'Exception' }),
  mayCheck: (_, call, scope) =>
    call.callee.kind === 'member' && !HARMLESS_METHOD.test(lastName(call)) && mayBeInherited(call, scope),
};
