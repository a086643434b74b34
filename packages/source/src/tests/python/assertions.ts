import { type Code, call, chainOf, entry, lastName, literal, name, operation, withoutAwait } from '../code.ts';
import type { Assertion, Use } from '../model.ts';
import { printBlock, printCode } from '../print.ts';
import type { Scope } from '../scope.ts';

const raises = 'AssertionError';

/** unittest's methods, less `assert` and any `Not`. */
const BINARY = new Map([
  ...['Equal', 'Equals', 'ListEqual', 'DictEqual', 'SetEqual', 'TupleEqual', 'SequenceEqual', 'MultiLineEqual'].map(
    (word) => [word, 'equal'] as const,
  ),
  ['Is', 'same'],
  ['Greater', '>'],
  ['GreaterEqual', '>='],
  ['Less', '<'],
  ['LessEqual', '<='],
  ['IsInstance', 'instance of'],
  ['Regex', 'matches'],
]);
const EXPECTS_FROM_BLOCK =
  /^(raises|warns|deprecated_call|RaisesGroup|assert_?(Raises|raises|Warns|warns|Logs|NoLogs)\w*)$/;
const MOCK_CHECK = /^assert_(not_)?(called|awaited|any_call|any_await|has_calls|has_awaits)/;
// Each is a new mock on a mock, and so always true.
const MISSPELT_MOCK_CHECK =
  /^(called_once|called_with|called_once_with|not_called|has_calls|any_call|awaited_once|awaited_once_with)$/;
const PREDICATE = /^(isinstance|issubclass|callable)$/;

function isMisspelt(code: Code | undefined): boolean {
  return code !== undefined && code.kind !== 'name' && MISSPELT_MOCK_CHECK.test(lastName(code));
}

function truthy(subject: Code | undefined, negated: boolean): Assertion[] {
  if (subject?.kind === 'literal' && Boolean(subject.value) === negated) return [{ matcher: 'fail', raises }];
  return [
    isMisspelt(subject) && !negated
      ? { matcher: 'unfinished', subject }
      : { matcher: 'truthy', subject, negated, raises },
  ];
}

/** `pytest.raises(E, match=…)` and `assertRaises(E, f, x)`, alone or around a block. */
function ofExpectedError(code: Code<'call'>, block: Code[] | undefined, use: Use): Assertion[] | undefined {
  const word = lastName(code);
  const positional = code.args.filter((arg) => arg.kind !== 'pair');
  const described = /Regex|Message|regex/.test(word) ? 2 : 1;
  const [run, ...args] = positional.slice(described);
  const [only, ...more] = block ?? [];
  const subject = block
    ? only && more.length === 0
      ? only
      : operation(code, printBlock(block), [])
    : run && call(code, run, args);
  if (!subject)
    return use === 'dropped' && positional.length === described && !word.includes('Logs')
      ? [{ matcher: 'unfinished' }]
      : undefined;
  const expected = [...positional.slice(0, described), entry(code.args, 'match') ?? []].flat();
  const strength =
    expected.length > 1
      ? 'exact'
      : /^((Base)?Exception|)$/.test(lastName(expected[0])) && expected[0]?.kind !== 'collection'
        ? 'existence'
        : 'partial';
  const matcher = /raises/i.test(word) ? 'throws' : /logs/i.test(word) ? word : 'warns';
  return [{ matcher, subject, expected, strength, raises: word.startsWith('assert') ? raises : 'Failed' }];
}

function ofMock(word: string, subject: Code, args: Code[], at: Code): Assertion[] {
  const once: Assertion[] = word.includes('_once')
    ? [{ matcher: 'called times', subject, expected: [literal(at, 1)], raises }]
    : [];
  if (/_with$|any_|has_/.test(word)) return [{ matcher: 'called with', subject, expected: args, raises }, ...once];
  return once.length > 0 ? once : [{ matcher: 'called', subject, negated: word.includes('not_'), raises }];
}

function ofNamedAssertion(word: string, code: Code<'call'>): Assertion[] {
  const positional = code.args.filter((arg) => arg.kind !== 'pair');
  const [first, second] =
    positional.length > 0 ? positional : code.args.map((arg) => (arg.kind === 'pair' ? arg.value : arg));
  const negated = /Not(?=[A-Z]|$)|_not_/.test(word);
  const bare = word.replace(/^assert_?|Not(?=[A-Z]|$)/g, '');
  if (/^(|True|False|true|false)$/.test(bare)) return truthy(first, /false/i.test(bare));
  if (bare === 'IsNone') return [{ matcher: 'same', subject: first, expected: [literal(code, null)], negated, raises }];
  if (bare === 'In') return [{ matcher: 'contains', subject: second, expected: first && [first], negated, raises }];
  const known = BINARY.get(bare) ?? (/^((array|frame|series|index)_)?equal$/.test(bare) ? 'equal' : undefined);
  if (known) return [{ matcher: known, subject: first, expected: second && [second], negated, raises }];
  const strength = /equal|allclose|close/i.test(bare) && !negated ? 'exact' : undefined;
  return [{ matcher: word, subject: first, expected: positional.slice(1), strength, raises }];
}

/** The name by which a library knows the callee, or nothing if the project's own source defines it. */
function libraryName(code: Code<'call'>, scope: Scope): string | undefined {
  const callee = scope.resolve(code.callee);
  if (callee?.is !== 'outside') return callee ? undefined : printCode(code.callee);
  return [callee.from, ...callee.path].filter(Boolean).join('.');
}

function ofCall(code: Code<'call'>, scope: Scope, use: Use, block?: Code[]): Assertion[] | undefined {
  const alias = code.callee.kind === 'name' ? scope.find(code.callee.name)?.code : undefined;
  // `eq = self.assertEqual`, and `from pytest import raises as throws`.
  if (alias?.kind === 'member' && alias.name !== lastName(code) && /^(assert|raises$)/.test(alias.name))
    return ofCall({ ...code, callee: alias }, scope, use, block);
  const word = lastName(code);
  if (word === 'assert' && code.callee.kind === 'name') return truthy(code.args[0], false);
  if (
    use === 'dropped' &&
    (isMisspelt(code) || (code.callee.kind === 'name' && PREDICATE.test(word) && !scope.find(word)))
  )
    return [{ matcher: 'unfinished', subject: code }];
  const links = chainOf(code);
  const [root] = links;
  if (root?.args && /^(expect|assert_that)$/.test(root.name) && scope.resolve(name(code, root.name))?.is !== 'code') {
    const last = links.at(-1);
    if (last !== root || root.args.length > 1)
      return [
        { matcher: word, subject: root.args[0], expected: last === root ? root.args.slice(1) : last?.args, raises },
      ];
    const from = libraryName(code, scope) ?? '';
    if (/^(assertpy|playwright|expects)\b/.test(from))
      return use === 'dropped' ? [{ matcher: 'unfinished', subject: root.args[0] }] : [];
  }
  if (!/^(assert|fail|x?fail|skip|importorskip|raises|warns|deprecated_call|RaisesGroup|django_assert)/.test(word))
    return undefined;
  const known = libraryName(code, scope);
  if (known === undefined) return undefined;
  const isOwn = root?.name === 'self' || root?.name === 'cls';
  if (known === 'pytest.fail') return [{ matcher: 'fail', raises: 'Failed' }];
  if (known === 'pytest.xfail') return [{ matcher: 'expect failure' }];
  if (known === 'pytest.skip' || word === 'skipTest') return [{ matcher: 'skip' }];
  if (known === 'pytest.importorskip') return [{ matcher: 'skip', subject: code }];
  if (word === 'fail' && isOwn && links.length === 2) return [{ matcher: 'fail', raises }];
  if (EXPECTS_FROM_BLOCK.test(word) && (word.startsWith('assert') || known.startsWith('pytest')))
    return ofExpectedError(code, block, use);
  if (MOCK_CHECK.test(word) && code.callee.kind === 'member') return ofMock(word, code.callee.of, code.args, code);
  if (!/^(django_)?assert($|_|[A-Z])/.test(word)) return undefined;
  const callee = scope.resolve(code.callee);
  const isStandard =
    BINARY.has(word.replace(/^assert|Not/g, '')) ||
    /^assert(True|False|(Not)?In|Is(Not)?None|(Not)?(Almost|Count)Equal)$/.test(word);
  return callee?.is === 'outside' && callee.origin === 'missing' && !isStandard
    ? undefined
    : ofNamedAssertion(word, code);
}

export function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  switch (code.kind) {
    case 'call':
      return ofCall(code, scope, use);
    case 'with': {
      const [item] = code.items;
      const manager = item?.kind === 'assign' ? item.value : item;
      return manager?.kind === 'call' && EXPECTS_FROM_BLOCK.test(lastName(manager))
        ? ofCall(manager, scope, 'used', code.body.map(withoutAwait))
        : undefined;
    }
    case 'member': {
      const namesCheck =
        /^assert(_|[A-Z])/.test(code.name) || /^(called|call_count)$/.test(code.name) || isMisspelt(code);
      return use === 'dropped' && namesCheck && scope.resolve(code)?.is !== 'code'
        ? [{ matcher: 'unfinished', subject: code.of }]
        : undefined;
    }
    case 'exit':
      return code.how === 'throw' && lastName(code.value) === 'SkipTest' ? [{ matcher: 'skip' }] : undefined;
    default:
      return undefined;
  }
}
