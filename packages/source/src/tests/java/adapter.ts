import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { findInClasses } from '../classes.ts';
import { lastName } from '../code.ts';
import { Lowering } from '../lowering.ts';
import type { Adapter, Names } from '../model.ts';
import { mayBeInherited } from '../names.ts';
import { catchesBy, raising } from '../words.ts';
import { jvmAssertionsOf } from './assertions.ts';
import { JUNIT } from './junit.ts';
import { JAVA } from './lower.ts';

export const JVM_NAMES: Names = {
  declaration: /\b(?:class|interface|enum|record)\s+(\w+)/g,
  libraries:
    /^(javax?|jakarta|kotlinx?|scala|junit|androidx?|assertk|strikt|munit|utest|reactor|io\.(kotest|mockk|restassured)|org\.(junit|testng|assertj|hamcrest|mockito|easymock|powermock|scala(test|testplus|check)|specs2|springframework|testcontainers|awaitility)|com\.google\.common|(akka|(org\.apache\.)?pekko)(\.stream|\.actor)?\.testkit)\./,
  frameworkBases:
    /^(TestCase|Assert(ions)?|Mockito|(Any|Async)?(String|Fun|Should|Describe|Behavior|Word|Free|Feature|Expect|Annotation|Flat|Prop)S(pec|uite)(Like)?|Matchers|Specification|BeforeAndAfter\w*|MockitoSugar|(Option|Either|Try)Values|Inside|ScalaFutures|Eventually)$/,
  implicitThis: true,
};

export const java: Adapter = {
  hasGetters: false,
  overloadsEquality: true,
  constructs: /^new$/,
  names: JVM_NAMES,
  async loadParser() {
    const parse = await loadGrammar('java');
    return (_, text) => new Lowering(text, JAVA).file(parse(text, plainTree));
  },
  findTests: (module) => findInClasses(module, JUNIT),
  assertionsOf: (code, scope, use) => raising('AssertionError', jvmAssertionsOf(code, scope, use)),
  callbacksOf: ({ callee }) =>
    callee.kind === 'member' && callee.name === 'forEach' ? { inline: true, over: callee.of } : undefined,
  catches: catchesBy('Throwable', {
    AssertionFailedError: 'AssertionError Error',
    AssertionError: 'Error',
    Error: '',
    '*': 'Exception',
  }),
  mayCheck: (_, call, scope) =>
    !/^([A-Z]|(getClass|toString|hashCode|equals|println|classOf)$)/.test(lastName(call)) &&
    mayBeInherited(call, scope),
};
