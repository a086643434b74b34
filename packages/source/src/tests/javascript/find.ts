import { type Block, findBlocks } from '../blocks.ts';
import { type Code, chainOf, contains, entry, isString, type Link, operation } from '../code.ts';
import type { Hold, TestCase } from '../model.ts';
import type { Module } from '../module.ts';
import { outside } from '../resolve.ts';
import type { Scope } from '../scope.ts';

const KINDS = new Map<string, Block['kind']>([
  ...['describe', 'context', 'suite', 'xdescribe', 'xcontext', 'fdescribe'].map((word) => [word, 'suite'] as const),
  ...['it', 'test', 'specify', 'xit', 'xtest', 'xspecify', 'fit'].map((word) => [word, 'test'] as const),
  ...['before', 'beforeEach', 'beforeAll'].map((word) => [word, 'before'] as const),
  ...['after', 'afterEach', 'afterAll'].map((word) => [word, 'after'] as const),
]);

const HOLDS = new Map<string, Hold['by']>([
  ['skip', 'skipped'],
  ['todo', 'skipped'],
  ['fixme', 'skipped'],
  ['skipIf', 'conditional-skip'],
  ['runIf', 'conditional-skip'],
  ['if', 'conditional-skip'],
  ['fails', 'expected-to-fail'],
  ['failing', 'expected-to-fail'],
  ['fail', 'expected-to-fail'],
]);

const MODIFIER = /^(|only|each|for|concurrent|sequential|serial|parallel|shuffle|always|cb|prop|effect|scoped|live)$/;
const RUNNER = /^(ava|tape?|node:test|uvu)$/;

/** The runner's word for what a call starts with, through `import { it as check }` and `base.extend(…)`. */
function wordOf(root: Link, scope: Scope): string | undefined {
  const binding = scope.find(root.name);
  const made = binding?.code;
  if (!made) return root.name;
  const links = chainOf(made);
  const [first, second] = links;
  if (first?.code.kind === 'import')
    return RUNNER.test(first.code.from) && (second?.name ?? 'default') === 'default'
      ? 'test'
      : KINDS.has(second?.name ?? '')
        ? second?.name
        : root.name;
  if (links.at(-1)?.name === 'extend' && /^(it|test|base)/.test(first?.name ?? '')) return 'test';
  return root.name;
}

/** `const maybe = ready ? it : it.skip`. */
function chosenWord(root: Link, scope: Scope): string | undefined {
  const choice = root.name ? scope.find(root.name)?.code : root.code;
  if (choice?.kind !== 'operation' || choice.operator !== '?:') return undefined;
  return choice.operands
    .slice(1)
    .map((arm) => chainOf(arm)[0]?.name ?? '')
    .find((word) => KINDS.has(word));
}

function holdOf(key: string, condition: Code | undefined): Hold['by'] | undefined {
  const by = HOLDS.get(key);
  if (!by || !condition) return by;
  if (condition.kind !== 'literal') return by === 'skipped' ? 'conditional-skip' : by;
  if (Boolean(condition.value) === /^(runIf|if)$/.test(key)) return undefined;
  return by === 'conditional-skip' ? 'skipped' : by;
}

function readBlock(call: Code<'call'>, scope: Scope, inTest: boolean): Block | undefined {
  const [root, ...links] = chainOf(call);
  if (!root) return undefined;
  const [title] = call.args;
  const isSubtest = links[0]?.name === 'test' && scope.find(root.name)?.value !== undefined;
  if (inTest && !(isSubtest && title?.kind === 'literal')) return undefined;
  const chosen = chosenWord(root, scope);
  let word = chosen ?? wordOf(root, scope) ?? '';
  if (KINDS.has(links[0]?.name ?? '') && (isSubtest || /^(test|it|t|tap|QUnit|Deno)$/.test(word)))
    word = links.shift()?.name ?? '';
  const kind = KINDS.get(word);
  if (!kind || !links.every((link) => MODIFIER.test(link.name) || HOLDS.has(link.name))) return undefined;
  if (root.args && links.length > 0) return undefined;
  const options = call.args.find((arg) => arg.kind === 'collection');
  const inline = call.args.findLast((arg) => arg.kind === 'function');
  if (kind === 'before' || kind === 'after') return { kind, run: inline ?? title };
  const run = inline ?? call.args.slice(1).find((arg) => arg.kind !== 'literal' && arg !== options);
  const titled: boolean = isString(title);
  // Playwright's `test.skip()` and `test.skip(condition, why)`.
  if (
    !titled &&
    (!run || run === title) &&
    /^(skip|fixme|fail)$/.test(links.at(-1)?.name ?? '') &&
    (kind === 'test' || !run)
  )
    return { kind: 'modifier', hold: holdOf(links.at(-1)?.name ?? '', title) };
  if (!run && (!titled || links.at(-1)?.name === 'each')) return undefined;
  // A file may have its own `function test(…)`, to declare tests or to check something.
  if (!inline && scope.find(root.name)?.code?.kind === 'function') return undefined;

  const settings = options?.kind === 'collection' ? options.items : [];
  const holds = [
    word.startsWith('x') || !run ? 'skipped' : undefined,
    ...links.map((link) => holdOf(link.name, link.code === call ? undefined : link.args?.[0])),
    ...settings.map((item) => (item.kind === 'pair' && item.key !== 'if' ? holdOf(item.key, item.value) : undefined)),
    chosen ? 'conditional-skip' : undefined,
  ] as const;
  const only = entry(settings, 'only');
  const table = links.find((link) => /^(each|for|prop)$/.test(link.name));
  const contextAt = kind === 'suite' || (table && table.name !== 'for') ? undefined : table ? 1 : 0;
  return {
    kind,
    title: title === run ? undefined : title,
    run,
    hold: holds.includes('skipped') ? 'skipped' : holds.find(Boolean),
    only:
      word.startsWith('f') ||
      links.some((link) => link.name === 'only') ||
      (only?.kind === 'literal' && only.value === true),
    table: table?.args?.[0],
    argument: ({ name, position, field }) => {
      if (position === contextAt)
        return field
          ? outside(/^(expect|skip|assert)$/.test(field) ? 'context' : 'fixture', field, [field])
          : outside('context', name);
      return name === 'done' ? outside('context', name) : undefined;
    },
  };
}

/** The compiler checks these, wherever the project's tests are compiled. */
function typeChecksOf(test: TestCase, module: Module): TestCase['declared'] {
  if (!/\.[cm]?tsx?$/i.test(module.file) || test.run?.kind !== 'function') return [];
  const { body } = test.run;
  // Beside a call that is checked at run time, the comment only silences the compiler.
  if (contains(body, (code) => code.kind === 'name' && /^(expect|assert|t)$/.test(code.name))) return [];
  const expectedErrors = module.comments.filter(
    ({ start, end, text }) => start > test.at.start && end < test.at.end && text.includes('@ts-expect-error'),
  );
  const typed = body.filter((code) => code.kind === 'operation' && /^(satisfies|type)$/.test(code.operator));
  const byName = /[.-](test|spec)-d\.|\btypes?[.-](test|spec)\./.test(module.file) ? [test.at] : [];
  const places = [...expectedErrors, ...typed];
  return (places.length > 0 ? places : byName).map((at) => ({
    at,
    matcher: 'compiles',
    subject: operation(at, 'types', []),
  }));
}

export function findTests(module: Module): TestCase[] {
  return findBlocks(module.body, module.scope, readBlock).map((test) => ({
    ...test,
    declared: typeChecksOf(test, module),
  }));
}
