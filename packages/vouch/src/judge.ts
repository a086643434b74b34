import { compareText, reasonToIgnore, type Tree } from '@tewip/core';
import {
  type Code,
  type Hook,
  partsOf,
  printBlock,
  printCode,
  type Scope,
  type TestCase,
  testReader,
  UnreadableSource,
} from '@tewip/source';
import { asCallable } from './callable.ts';
import type { Check, Held, JudgedTest, Judgement } from './judged-test.ts';
import { doubt, type Place, record, type Trace } from './record.ts';
import { rowsOf } from './tables.ts';
import { Walk } from './walk.ts';

const HOLDS_BY_WEIGHT: Held['by'][] = [
  'skipped',
  'not-collected',
  'shadowed-by-only',
  'expected-to-fail',
  'conditional-skip',
];

/** `verdicts` leaves out the text by which tests and checks are compared, which takes much of the time. */
type Detail = 'full' | 'verdicts';

function emptyTrace(name: string, detail: Detail, skims = false): Trace {
  return {
    name,
    describes: detail === 'full',
    skims,
    checks: [],
    markers: new Set(),
    finds: false,
    events: 0,
    holds: [],
  };
}

function startIn(scope: Scope): Place {
  return {
    scope,
    called: false,
    returns: 'returned',
    conditional: false,
    unreachable: false,
    guards: [],
    callback: false,
    operand: false,
    subtest: false,
  };
}

const hookTraces = new WeakMap<Hook, Trace>();

function traceOfHook(hook: Hook, detail: Detail): Trace {
  const known = hookTraces.get(hook);
  if (known) return known;
  const trace = emptyTrace('', detail);
  new Walk(trace, []).run({ code: hook.run, scope: hook.scope, self: hook.self }, startIn(hook.scope));
  hookTraces.set(hook, trace);
  return trace;
}

function traceOf(test: TestCase, name: string, detail: Detail, skims = detail === 'verdicts'): Trace {
  const trace = emptyTrace(name, detail, skims);
  const place = startIn(test.scope);
  const walk = new Walk(trace, test.subtests);
  const run = test.run && asCallable(test.run.kind === 'call' ? undefined : test.scope.resolve(test.run));
  if (run) {
    walk.run({ ...run, self: test.self ?? run.self }, place, (inner) => {
      for (const param of run.code.params) {
        const value = test.argument?.(param);
        if (value) inner.bindings.set(param.name, { home: inner, scope: inner, value });
      }
    });
    for (const decorator of run.code.decorators) walk.decorator(decorator, place);
  } else if (test.run) {
    // `it('works', wrap(() => …))` and `it('works', scenario(4))`.
    walk.visit(test.run, place, 'used');
    if (trace.checks.length === 0) doubt(trace, test.run, place);
    trace.checks = trace.checks.map((check) => (check.live ? { ...check, conditional: false } : check));
  }
  // Most tests have a live check of their own and nothing else of note, which no helper can change.
  if (skims && (trace.checks.length === 0 || trace.holds.length > 0 || trace.checks.some(({ live }) => !live)))
    return traceOf(test, name, detail, false);
  for (const table of test.tables) walk.table(table, place);
  for (const assertion of test.declared) record(trace, assertion, assertion.at, place);
  for (const hook of test.hooks) {
    const { checks, holds } = traceOfHook(hook, detail);
    // A check of the set-up cannot see what the test then does.
    trace.checks.push(
      ...checks.filter(
        (check) => check.live && (hook.when === 'after' || /^(count|expects call)$/.test(check.matcher)),
      ),
    );
    if (hook.when === 'before') trace.holds.push(...holds);
  }
  return trace;
}

function heldOf(test: TestCase, trace: Trace): Held | undefined {
  const { module } = test.scope;
  const holds = [...test.holds.map((hold) => ({ ...hold, scope: test.scope })), ...trace.holds];
  const [first] = holds.sort((a, b) => HOLDS_BY_WEIGHT.indexOf(a.by) - HOLDS_BY_WEIGHT.indexOf(b.by));
  if (!first) return undefined;
  const line = module.lineAt((first.scope.module === module ? first.at : test.at).start);
  return { by: first.by, line, quote: first.scope.module.quoteLine(first.at) };
}

/** The checks to report: a marker beside a live check is part of how that check works. */
function checksOf({ checks, markers }: Trace): Check[] {
  const others = checks.filter((check) => check.matcher !== 'count');
  // Counting checks that are sure to be reached and sure to pass adds nothing.
  const isCountIdle =
    others.length > 0 &&
    others.every(({ reason, conditional }) => !conditional && /^(constant-check|self-comparison)$/.test(reason ?? ''));
  const counted = isCountIdle ? others : checks;
  return counted.some((check) => check.live) ? counted.filter((check) => !markers.has(check)) : counted;
}

function verdictOf(
  checks: Check[],
  trace: Trace,
  held: Held | undefined,
): Pick<JudgedTest, 'verdict' | 'reason' | 'unfollowed'> {
  if (held?.by === 'not-collected') return { verdict: 'cannot-fail', reason: 'never-runs' };
  if (held && held.by !== 'conditional-skip') return { verdict: 'skipped' };
  if (trace.finds || checks.some((check) => check.live)) return { verdict: 'sound' };
  if (trace.unfollowed) return { verdict: 'undecided', unfollowed: trace.unfollowed };
  const reason = checks[0]?.reason;
  return reason ? { verdict: 'cannot-fail', reason } : { verdict: 'no-comparison' };
}

function namesIn(codes: readonly Code[], names = new Set<string>()): Set<string> {
  for (const code of codes) {
    if (code.kind === 'name' || code.kind === 'member') names.add(code.name);
    namesIn(partsOf(code), names);
  }
  return names;
}

/** A comment in the test, or among the comments directly above it. */
function setAsideOf({ at, scope: { module } }: TestCase): JudgedTest['setAside'] {
  let start = at.start;
  for (const comment of module.comments.toReversed()) {
    if (comment.start >= at.end) continue;
    if (comment.end <= start) {
      const lineStart = module.text.lastIndexOf('\n', comment.start) + 1;
      if (module.text.slice(comment.end, start).trim() || module.text.slice(lineStart, comment.start).trim())
        return undefined;
      start = comment.start;
    }
    const reason = reasonToIgnore(comment.text);
    if (reason) return { line: module.lineAt(comment.start), reason };
  }
  return undefined;
}

function textOfTest({ run, tables, scope }: TestCase, trace: Trace): Pick<JudgedTest, 'body' | 'uses' | 'rows'> {
  const rows = [...tables.map((code) => rowsOf({ code, scope })), trace.rows].filter((each) => each !== undefined);
  return {
    body: run?.kind === 'function' ? printBlock(run.body) : printCode(run),
    uses: [...namesIn(run ? [run, ...tables] : [])].sort(compareText),
    ...(rows.length > 0 && { rows: rows.flat() }),
  };
}

function judge(test: TestCase, mayBeSetAside: boolean, detail: Detail): JudgedTest {
  const { scope, title } = test;
  const { module } = scope;
  const name = [...test.suites, title].join(' > ');
  const trace = traceOf(test, name, detail);
  const held = heldOf(test, trace);
  const checks = checksOf(trace);
  const setAside = mayBeSetAside ? setAsideOf(test) : undefined;
  return {
    file: module.file,
    line: module.lineAt((test.head ?? test.at).start),
    endLine: module.lineAt(test.at.end - 1),
    name,
    title,
    ...verdictOf(checks, trace, held),
    ...(held && { held }),
    checks,
    ...(detail === 'full' ? textOfTest(test, trace) : { body: '', uses: [] }),
    ...(setAside && { setAside }),
  };
}

/** Gives a function that judges the tests of one file of the tree, or says why it could not. */
export function fileJudge(tree: Tree, detail: Detail): (file: string) => Promise<Judgement> {
  const readTests = testReader(tree);
  return async (file) => {
    try {
      const tests = await readTests(file);
      const mayBeSetAside = tree.read(file)?.includes('tewip-ignore') ?? false;
      return { tests: tests.map((test) => judge(test, mayBeSetAside, detail)), unread: [] };
    } catch (error) {
      if (error instanceof RangeError) return { tests: [], unread: [{ file, why: 'it is nested too deeply' }] };
      if (error instanceof UnreadableSource) return { tests: [], unread: [{ file, why: error.message }] };
      throw error;
    }
  };
}

/** Judges every test in `files`, in their order, and follows helpers through the rest of the tree. */
export async function judgeTests(tree: Tree, files: readonly string[]): Promise<Judgement> {
  const judgeFile = fileJudge(tree, 'full');
  const parts: Judgement[] = [];
  for (const file of files) parts.push(await judgeFile(file));
  return { tests: parts.flatMap((part) => part.tests), unread: parts.flatMap((part) => part.unread) };
}
