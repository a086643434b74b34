import { type Block, findBlocks } from '../blocks.ts';
import { type Code, contains, lastName, literal, name } from '../code.ts';
import type { Hold, Hook, TestCase, Value } from '../model.ts';
import type { Module } from '../module.ts';
import { printCode } from '../print.ts';
import { memberOf } from '../resolve.ts';
import type { Scope } from '../scope.ts';
import { siblings } from './locate.ts';

const COLLECTED = /^(Test|Fuzz)($|\P{Ll})/u;
const GINKGO = /^([FPX]?)(Describe|Context|When|It|Specify|DescribeTable)$/;
const SUITE_HOOKS = [
  ['before', 'SetupTest'],
  ['before', 'SetupSuite'],
  ['after', 'TearDownTest'],
] as const;

function readGinkgo(call: Code<'call'>, _scope: Scope, inTest: boolean): Block | undefined {
  const word = lastName(call);
  const run = call.args.find((arg) => arg.kind === 'function');
  if (inTest) return undefined;
  if (/^(Just)?(Before|After)(Each|All)$/.test(word))
    return { kind: word.includes('Before') ? 'before' : 'after', run };
  const [, prefix, kind] = GINKGO.exec(word) ?? [];
  if (!kind) return undefined;
  const isMarked = (mark: string): boolean => call.args.some((arg) => arg.kind !== 'call' && lastName(arg) === mark);
  const entries = call.args.filter((arg) => lastName(arg).endsWith('Entry'));
  return {
    kind: /^(It|Specify|DescribeTable)$/.test(kind) ? 'test' : 'suite',
    title: call.args[0],
    run: run ?? call.args.slice(1).find((arg) => arg.kind === 'name' && !/^(Pending|Focus)$/.test(arg.name)),
    hold: prefix === 'P' || prefix === 'X' || isMarked('Pending') ? 'skipped' : undefined,
    only: prefix === 'F' || isMarked('Focus'),
    table:
      entries.length > 0
        ? { kind: 'collection', start: call.start, end: call.end, shape: 'list', items: entries }
        : undefined,
  };
}

function readSubtest(call: Code<'call'>): Block | undefined {
  const [title, run] = call.args;
  return call.callee.kind === 'member' &&
    call.callee.name === 'Run' &&
    title?.kind === 'literal' &&
    run?.kind === 'function' &&
    call.args.length === 2 &&
    takesTest(run)
    ? { kind: 'test', title, run }
    : undefined;
}

function takesTest({ params }: Code<'function'>): boolean {
  return params.length === 0 || (params.length === 1 && /^testing\.[TF]$|^[TF]$/.test(printCode(params[0]?.type)));
}

function buildHolds({ comments, text }: Module): Hold[] {
  const packageAt = text.search(/^package /m);
  const tag = comments.find((comment) => comment.start < packageAt && /^\/\/(go:build| ?\+build) /.test(comment.text));
  return tag
    ? [
        {
          by: /build (ignore|never|skip|disabled|exclude)\s*$/.test(tag.text) ? 'skipped' : 'conditional-skip',
          at: tag,
        },
      ]
    : [];
}

/** Takes only `t`, fails it or hands it on, and nothing in its package names it. */
function isForgotten(run: Code<'function'>, title: string, { file, text, project: { tree } }: Module): boolean {
  const [t] = run.params;
  if (
    !t ||
    !file.endsWith('_test.go') ||
    contains(
      run.body,
      (code) =>
        lastName(code) === 'Helper' || (code.kind === 'exit' && code.value !== undefined && run.body.includes(code)),
    )
  )
    return false;
  if (/^(setup|teardown|skip|clean|reset|before|after|init|require|must)/i.test(title)) return false;
  if (!contains(run.body, (code) => /^(Error|Fatal|Fail|assert|require|Run$)/.test(lastName(code)))) return false;
  const word = new RegExp(`\\b${title}\\b`, 'g');
  const folder = file.slice(0, file.lastIndexOf('/') + 1);
  const others = tree.files.filter((other) => other !== file && other.startsWith(folder) && other.endsWith('_test.go'));
  return (
    text.replace(/\/\/.*/g, '').match(word)?.length === 1 &&
    ![...others, ...siblings(tree, file)].some((other) => tree.read(other)?.includes(title))
  );
}

function outputOf(run: Code<'function'>, { comments }: Module): TestCase['declared'] {
  const inside = comments.filter(({ start, end }) => start > run.start && end < run.end);
  const from = inside.findLastIndex(({ text }) => /^\/[/*]\s*(unordered )?output:/i.test(text));
  const at = inside[from];
  if (!at) return [];
  const output = inside
    .slice(from)
    .map(({ text }) => text.slice(2).trim())
    .join('\n')
    .replace(/^[^:]*:\s*/, '');
  return [{ at, matcher: 'equal', subject: name(at, 'output'), expected: [literal(at, output)] }];
}

function hooksOf(self: Value | undefined): Hook[] {
  return SUITE_HOOKS.flatMap(([when, method]) => {
    const hook = memberOf(self, method);
    return hook?.is === 'code' && hook.code.kind === 'function'
      ? { when, run: hook.code, scope: hook.scope, self }
      : [];
  });
}

function testsOf(run: Code<'function'>, module: Module, held: Hold[]): TestCase[] {
  const { scope } = module;
  const suites = (run.name ?? '').split('.');
  const title = suites.pop() ?? '';
  const receiver = run.params.find((param) => param.position === -2);
  const self = receiver?.type && scope.resolve(receiver.type);
  const declared = !receiver && run.params.length === 0 && title.startsWith('Example') ? outputOf(run, module) : [];
  const holds = [...held];
  if (receiver) {
    if (
      !title.startsWith('Test') ||
      run.params.length > 1 ||
      self?.is !== 'code' ||
      self.code.kind !== 'class' ||
      self.code.bases.length === 0
    )
      return [];
  } else if (declared.length === 0) {
    if (run.params.length === 0 || !takesTest(run)) return [];
    if (!COLLECTED.test(title)) {
      if (!isForgotten(run, title, module)) return [];
      holds.push({ by: 'not-collected', at: run });
    }
  }
  const test: TestCase = {
    at: run,
    suites,
    title,
    run,
    scope,
    self,
    holds,
    hooks: hooksOf(self),
    tables: [],
    declared,
    subtests: [],
  };
  if (holds.some((hold) => hold.by === 'not-collected')) return [test];
  const inner = scope.enter(run);
  if (receiver && self) inner.bindings.set(receiver.name, { home: inner, scope: inner, value: self });
  return [test, ...findBlocks(run.body, inner, readSubtest, test)];
}

export function findTests(module: Module): TestCase[] {
  if (!module.file.endsWith('_test.go') && !module.text.includes('onsi/ginkgo')) return [];
  const holds = buildHolds(module);
  const functions = module.body.flatMap((code) => (code.kind === 'function' ? testsOf(code, module, holds) : []));
  const specs = module.text.includes('onsi/ginkgo') ? findBlocks(module.body, module.scope, readGinkgo) : [];
  return [...functions, ...specs.map((spec) => ({ ...spec, holds: [...spec.holds, ...holds] }))].sort(
    (a, b) => a.at.start - b.at.start,
  );
}
