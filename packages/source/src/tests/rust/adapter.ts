import { commentsOf, plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { argumentsOf, type Conventions, decoratorNamed, findInClasses, heldBy } from '../classes.ts';
import { type Code, chainOf, lastName, name } from '../code.ts';
import { Lowering } from '../lowering.ts';
import type { Adapter, Assertion, Hold, Use } from '../model.ts';
import { printCode } from '../print.ts';
import type { Scope } from '../scope.ts';
import { functionOf, listOf } from '../shapes.ts';
import { isSupportPath } from '../support.ts';
import { assertionFor, checkNamed, isOwn, raising, throwing } from '../words.ts';
import { lowerItems, TEST_ATTRIBUTE, withoutProduct } from './items.ts';
import { rustRules } from './lower.ts';
import { Macros } from './macros.ts';

// The grammar takes the name of this macro for the type.
const NAMED_LIKE_TYPE = /\bstr!/g;
const HARMLESS_MACRO =
  /^(e?print(ln)?|write(ln)?|format(_args)?|vec|dbg|concat|stringify|include_\w+|env|cfg|line|file|matches|todo|unimplemented|pin(_mut)?|(try_)?join|select|json|thread_local|trace|debug|info|warn|error|anyhow|\w*span|poll|ready)!$/;

function holdsOf(code: Code<'function' | 'class'>): Hold[] {
  return code.decorators.flatMap((at) => {
    const written = printCode(at);
    if (lastName(at) === 'ignore' || /^cfg\((any\(\)|false|FALSE)\)$/.test(written)) return heldBy('skipped', at);
    return heldBy('conditional-skip', /^cfg\((?!test\))|^cfg_attr\(.*\bignore\b/.test(written) ? at : undefined);
  });
}

const ATTRIBUTES: Conventions = {
  testOf(run) {
    const mark = decoratorNamed(run, TEST_ATTRIBUTE);
    if (!mark) return undefined;
    const subject = name(mark, 'test');
    const declared = run.decorators.flatMap((at) => {
      const written = printCode(at);
      if (/^(should_panic|cfg_attr\(.*should_panic)/.test(written))
        return {
          ...throwing(subject, []),
          at,
          ...(written.includes('=') && { expected: argumentsOf(at), strength: 'exact' as const }),
        };
      // The runner compares what the function returns.
      return /^(quickcheck|test_case\(.*=>)/.test(written) ? { matcher: 'holds', subject, at } : [];
    });
    const rows = run.decorators.filter((each) => /^(test_)?case$/.test(lastName(each)));
    return { holds: holdsOf(run), declared, tables: rows.length > 0 ? [listOf(run, rows)] : [] };
  },
  hookOf: () => undefined,
  holdsOf,
};

function ofCall(code: Code<'call'>, scope: Scope, use: Use): Assertion[] | undefined {
  const { callee, args } = code;
  const word = lastName(code);
  const [first, second] = args;
  if (callee.kind === 'member') {
    if (/^(unwrap|expect)_err$/.test(word)) return [{ ...throwing(callee.of, []), strength: 'existence' }];
    if (
      /^(compile_fail|case|pass|debug_assert)$/.test(word) &&
      (word === 'debug_assert' || scope.module.mentions(/\btry(build|cmd)::/))
    )
      return [{ matcher: word, subject: callee.of, expected: args }];
    if (/^(times|once|never)$/.test(word) && /\.expect_/.test(printCode(callee)))
      return [{ matcher: 'expects call', subject: callee.of, expected: args }];
    // Fluent libraries use the names of predicates for their checks.
    if (chainOf(callee.of).some((link) => /^(assert(_that|ing)?|expect_that|that)!?$/i.test(link.name)))
      return [checkNamed(code)];
    return use === 'dropped' &&
      !isOwn(code, scope) &&
      /^(is_(ok|err|some|none|empty)|contains|starts_with|ends_with)$/.test(word) &&
      scope.module.text[code.end] === ';'
      ? [{ matcher: 'unfinished', subject: code }]
      : undefined;
  }
  if (word === 'Err' && use === 'returned') return [{ matcher: 'fail', raises: undefined }];
  if (!word.endsWith('!') || isOwn(code, scope)) return undefined;
  if (word === 'matches!')
    return use === 'dropped' && scope.module.text[code.end] === ';'
      ? [{ matcher: 'unfinished', subject: first }]
      : undefined;
  if (/^(panic|unreachable|bail)!$/.test(word)) return [{ matcher: 'fail' }];
  const kind = /^(?:debug_|prop_|const_)?(?:assert|ensure|(?:expect|verify)(?=_))_?(\w*)!$/.exec(word)?.[1];
  if (kind === undefined || !first) return undefined;
  if (kind === '' || (/^(eq|ne)$/.test(kind) && second))
    return [assertionFor(kind || 'true', first, kind && second ? [second] : [])];
  return [
    {
      matcher: kind,
      subject: first,
      expected: args.slice(1),
      strength: /eq|snapshot/.test(kind) ? 'exact' : undefined,
    },
  ];
}

export const rust: Adapter = {
  hasGetters: false,
  overloadsEquality: true,
  names: {
    declaration: /\b(?:fn|struct|mod)\s+(\w+)|macro_rules!\s*(\w+)/g,
    libraries: /^(std|core|alloc|pretty_assertions|tempfile|rstest|proptest|test_case|insta|mockall)\b/,
    frameworkBases: /^/,
    implicitThis: true,
    filesAreModules: true,
  },
  async loadParser() {
    const parse = await loadGrammar('rust');
    const rules = rustRules(new Macros(parse));
    return (file, text) => {
      const [tree, to] = [parse(text.replace(NAMED_LIKE_TYPE, 'Str!'), plainTree), new Lowering(text, rules)];
      const body = lowerItems(tree.root.children, to);
      return {
        body: isSupportPath(file) || /test/.test(file) ? body : withoutProduct(body, to),
        comments: commentsOf(tree, text),
      };
    };
  },
  findTests: (module) => findInClasses(module, ATTRIBUTES),
  assertionsOf: (code, scope, use) => (code.kind === 'call' ? raising('panic', ofCall(code, scope, use)) : undefined),
  callbacksOf({ callee }) {
    const word = lastName(callee);
    if (word === 'catch_unwind') return { inline: true, captures: true };
    if (word === 'ok' && callee.kind === 'member' && lastName(callee.of) === 'catch_unwind')
      return { inline: true, rescue: { handler: functionOf(callee, [], []), guarded: callee.of } };
    // `.expect("why")` fails as any panic of the code does, and compares nothing.
    return word === 'block_on'
      ? { inline: true }
      : word === 'expect' && callee.kind === 'member'
        ? { inline: false }
        : undefined;
  },
  catches: () => false,
  mayCheck: (_, { callee }) => callee.kind === 'name' && callee.name.endsWith('!') && !HARMLESS_MACRO.test(callee.name),
};
