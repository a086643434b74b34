import { isTestFile } from '../../file-kinds.ts';
import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { findInClasses } from '../classes.ts';
import { type Code, lastName } from '../code.ts';
import { JVM_NAMES, java } from '../java/adapter.ts';
import { jvmAssertionsOf } from '../java/assertions.ts';
import { JUNIT } from '../java/junit.ts';
import { Lowering } from '../lowering.ts';
import type { Adapter, Assertion, Callbacks, Use } from '../model.ts';
import type { Scope } from '../scope.ts';
import { functionOf } from '../shapes.ts';
import { assertionFor, raising } from '../words.ts';
import { kotestAssertionsOf, readKotest } from './kotest.ts';
import { KOTLIN } from './lower.ts';

// The grammar reads `assertThrows<E> { }` and `assertIs<E>(a)` as two comparisons, but `assertThrows(E) { }` as a call.
const TYPED_TRAILING_CALL = /(?<=\b[a-z]\w*)<[\w.,?*<> ]+>(?= *\{|\()/g;
// It takes `in1`, an infix `get` and `suspend { }` for keywords, and does not know a string that starts with `$$`.
const MISREAD = /(?<=^[ \t]*)(in|is|as)(?=[\d_])|\$\$(?=")|(?<=[})] )ge(?=t \w)|\bsu(?=spend \{)/gm;
// It wants a `;` after the last member of a class that is written on one line.
const CLOSES_ON_ITS_LINE = /(?<=[\w)}"]) (?=\})/g;
const RUNS_AT_ONCE =
  /^(run(Test|Blocking\w*)?|with(Context|Timeout|Clue)?|apply|also|let|use|coroutineScope|assertSoftly)$/;

function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  const isBare = code.kind === 'call' && code.callee.kind === 'name';
  const [condition] = isBare ? code.args : [];
  if (
    condition &&
    /^(check|require)(NotNull)?$/.test(lastName(code)) &&
    condition.kind !== 'function' &&
    (condition.kind !== 'literal' || typeof condition.value === 'boolean') &&
    scope.find(lastName(code)) === undefined
  ) {
    // In shared support they guard a helper's input.
    if (!isTestFile(scope.module.file)) return undefined;
    const made = assertionFor(lastName(code).endsWith('NotNull') ? 'notNull' : 'true', condition);
    return [
      { ...made, raises: lastName(code).startsWith('check') ? 'IllegalStateException' : 'IllegalArgumentException' },
    ];
  }
  return raising('AssertionError', jvmAssertionsOf(code, scope, use) ?? kotestAssertionsOf(code, scope));
}

function callbacksOf(call: Code<'call'>): Callbacks | undefined {
  if (lastName(call) === 'runCatching') return { inline: true, captures: true };
  const { callee, args } = call;
  if (
    callee.kind === 'member' &&
    lastName(callee.of) === 'runCatching' &&
    /^(getOr(Null|Default)|onFailure)$/.test(callee.name)
  )
    return {
      inline: true,
      rescue: { handler: (callee.name === 'onFailure' && args[0]) || functionOf(call, [], []), guarded: callee.of },
    };
  if (/^(check|require)$/.test(lastName(call)) && call.callee.kind === 'name') return { inline: false };
  return RUNS_AT_ONCE.test(lastName(call)) ? { inline: true } : java.callbacksOf(call);
}

export const kotlin: Adapter = {
  ...java,
  hasGetters: true,
  constructs: /^[A-Z]/,
  names: {
    ...JVM_NAMES,
    declaration: /\b(?:class|interface|object)\s+(\w+)|\bfun\s[^({=\n]*?(\w+)\(/g,
  },
  async loadParser() {
    const parse = await loadGrammar('kotlin');
    return (_, text) => {
      const parsable = text
        .replace(MISREAD, (found) => (found === '$$' ? '  ' : 'xx'))
        .replace(TYPED_TRAILING_CALL, (types) => `(${'T'.padEnd(types.length - 2)})`);
      const to = new Lowering(text, KOTLIN);
      try {
        return to.file(parse(`${parsable}\n`, plainTree));
      } catch {
        return to.file(parse(`${parsable.replace(CLOSES_ON_ITS_LINE, ';')}\n`, plainTree));
      }
    };
  },
  findTests: (module) => findInClasses(module, { ...JUNIT, blocks: readKotest }),
  assertionsOf,
  callbacksOf,
};
