import type { Block } from '../blocks.ts';
import { type Conventions, headOf, heldBy, isForgotten } from '../classes.ts';
import { type Code, entry, lastName, name } from '../code.ts';
import type { Hold } from '../model.ts';
import type { Scope } from '../scope.ts';
import { functionOf } from '../shapes.ts';

const BLOCK =
  /^(x|f(?!eature))?(?:(describe|context|feature|example_group|shared_examples(?:_for)?|shared_context)|(its?|specify|example|scenario|test|should(?:_not)?|skip|pending|should_eventually))$/;
const HOOKS = new Map<string, Block['kind']>([
  ['before', 'before'],
  ['setup', 'before'],
  ['background', 'before'],
  ['after', 'after'],
  ['teardown', 'after'],
]);

function holdOf(word: string, args: Code[]): Hold['by'] | undefined {
  if (word.startsWith('x') || /^(skip|should_eventually)$/.test(word)) return 'skipped';
  for (const [key, by] of [
    ['skip', 'skipped'],
    ['pending', 'expected-to-fail'],
  ] as const) {
    const given = entry(args, key);
    if (word === key || args.slice(1).some((arg) => arg.kind === 'literal' && arg.value === key)) return by;
    if (given) return given.kind !== 'literal' ? 'conditional-skip' : given.value ? by : undefined;
  }
  return entry(args, 'if') || entry(args, 'unless') ? 'conditional-skip' : undefined;
}

/** RSpec, Minitest's specs, Rails's `test` and Shoulda. */
function readBlock(call: Code<'call'>, _scope: Scope, inTest: boolean): Block | undefined {
  const { callee, args } = call;
  if (inTest || (callee.kind === 'member' && lastName(callee.of) !== 'RSpec')) return undefined;
  const word = lastName(callee);
  const run = args.findLast((arg) => arg.kind === 'function');
  const hook = HOOKS.get(word);
  if (hook) return { kind: hook, run };
  const [matched, mark, suite] = BLOCK.exec(word) ?? [];
  const [first] = args;
  if (!matched || !first || (suite && !run)) return undefined;
  // `should validate_presence_of(:name)` is a test whose check is its matcher.
  if (!run && first.kind === 'call' && word.startsWith('should'))
    return {
      kind: 'test',
      title: first,
      run: functionOf(call, [], []),
      declared: [
        {
          at: call,
          matcher: lastName(first),
          subject: name(call, 'subject'),
          expected: [first],
          negated: word !== 'should',
        },
      ],
    };
  if (!run && first.kind !== 'literal') return undefined;
  const title = first.kind === 'function' || first.kind === 'pair' ? run?.body[0] : first;
  const [hold, notInHelper] = [run ? holdOf(word, args) : 'skipped', !run && /^(skip|pending)$/.test(word)] as const;
  return { kind: suite ? 'suite' : 'test', title, run, hold, only: mark === 'f', notInHelper };
}

export const RUBY_TESTS: Conventions = {
  testOf(run, { type, scope }) {
    if (!type || run.params.length > 0) return undefined;
    if (!run.name?.startsWith('test_')) {
      const isLost = /Test$/.test(type.name ?? '') && type.bases.length > 0 && isForgotten(run, type, scope.module);
      return isLost ? { holds: heldBy('not-collected', headOf(run, scope.module)) } : undefined;
    }
    if (type.bases.length === 0 && !/Tests?$/.test(type.name ?? '')) return undefined;
    const last = type.body.findLast((each) => each.kind === 'function' && each.name === run.name);
    const isKept = type.body.some((each) => each.kind === 'operation' && each.operator === 'alias');
    return {
      holds: heldBy(
        'not-collected',
        last !== run && last?.kind === 'function' && !isKept ? headOf(last, scope.module) : undefined,
      ),
    };
  },
  hookOf: (run) => (run.name === 'setup' ? 'before' : run.name === 'teardown' ? 'after' : undefined),
  blocks: readBlock,
};
