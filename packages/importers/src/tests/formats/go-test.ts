import type { LineFormat } from '../../format.ts';
import { malformed } from '../../refusal.ts';
import { type Fields, fieldsOf, numberOf, stringOf } from '../../syntax/json.ts';
import { linesOf } from '../../syntax/lines.ts';
import { milliseconds } from '../../syntax/numbers.ts';
import type { Failure, TestCase } from '../model.ts';
import { attemptOf, failureOutsideTests, namesOf, type Outcome, testCase } from '../test-case.ts';

type Run = { output: string; paused?: boolean; outcome?: Outcome; durationMs?: number };
type Package = { tests: Map<string, Run[]>; output: string; ended: boolean; explained: boolean; failure?: string };

const EVENT = /^\{\s*"(?:Time|Action|ImportPath)"\s*:/;
const FRAMING = /^[ \t]*(?:=== (?:RUN|PAUSE|CONT|NAME)|--- (?:PASS|FAIL|SKIP):) .*\n?/gm;
const CRASH = /^(?:panic|fatal error): /m;
const OUTCOMES = new Map<unknown, Outcome>([
  ['pass', 'passed'],
  ['bench', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);

function addTestEvent(owner: Package, name: string, event: Fields): void {
  const runs = owner.tests.get(name) ?? [];
  owner.tests.set(name, runs);
  const run = (event.Action !== 'run' && runs.at(-1)) || { output: '' };
  if (run !== runs.at(-1)) runs.push(run);
  run.output += stringOf(event.Output) ?? '';
  if (event.Action === 'pause' || event.Action === 'cont') run.paused = event.Action === 'pause';
  const outcome = OUTCOMES.get(event.Action);
  if (!outcome) return;
  Object.assign(run, { outcome, durationMs: milliseconds(numberOf(event.Elapsed), 1000) });
  if (outcome !== 'failed') return;
  owner.explained = true;
  // Before Go 1.14, the end of a package that panicked was put down to its last test.
  if (run.output.slice(-1000).includes(`\nFAIL\t${event.Package}\t`)) owner.ended = true;
}

/** A panic, a time-out or `os.Exit` ends the package with tests still open, and benchmarks never get an end. */
function endPackage(owner: Package, failed: boolean, buildOutput: string | undefined): void {
  const open = [...owner.tests.values()].flat().filter((run) => !run.outcome);
  const crashed = CRASH.test(owner.output) || open.some((run) => CRASH.test(run.output));
  for (const run of open) {
    if (!failed) run.outcome = 'passed';
    else if (run.paused && !CRASH.test(run.output)) run.outcome = 'skipped';
    else {
      run.outcome = 'failed';
      if (crashed && !CRASH.test(run.output)) run.output += owner.output;
      owner.explained = true;
    }
  }
  if (failed && (!owner.explained || (open.length === 0 && CRASH.test(owner.output))))
    owner.failure = buildOutput ?? owner.output;
  Object.assign(owner, { ended: true, explained: false, output: '' });
}

function failureIn(output: string, silent: string): Partial<Failure> {
  const stack = output.replace(FRAMING, '');
  const crash = /^(?:panic|fatal error): .*/m.exec(stack)?.[0];
  const said = stack.replace(/^(?:FAIL\b.*|exit status \d+|# \S+(?: \[\S+\])?)$|^ {4}/gm, '').trim();
  return { message: crash ?? (said.slice(0, 4000) || silent), stack };
}

function casesOf(name: string, owner: Package): TestCase[] {
  const failedParents = new Set<string>();
  for (const [test, runs] of owner.tests)
    if (runs.some((run) => run.outcome === 'failed'))
      for (const slash of test.matchAll(/\//g)) failedParents.add(test.slice(0, slash.index));
  const tests = [...owner.tests].map(([test, runs]) => {
    const silent = failedParents.has(test) ? 'A subtest failed.' : 'Failed, with no message.';
    const attempts = runs.map(({ outcome, durationMs, output }) => {
      const status = outcome ?? (CRASH.test(output) ? 'failed' : 'skipped');
      return attemptOf(status, durationMs, status === 'failed' ? [failureIn(output, silent)] : []);
    });
    const stdout = runs.map((run) => run.output.replace(FRAMING, '')).join('');
    const skipReason = runs.at(-1)?.outcome ? stdout : 'It had not finished when the stream ended.';
    return testCase({ name: test, suite: namesOf(name), stdout, skipReason }, attempts);
  });
  if (owner.failure === undefined) return tests;
  const failure = failureIn(owner.failure, 'The package failed outside its tests.');
  return [...tests, failureOutsideTests({ name: name || 'The package', suite: namesOf(name) }, failure)];
}

function parseEvent(line: string): Fields | undefined {
  try {
    return fieldsOf(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export const goTest: LineFormat = {
  recognises: (head) => /^\{(?:\s*"(?:Time|ImportPath)": ?"[^"\n]*",)? ?"Action": ?"/m.test(head),
  read(text) {
    const packages = new Map<string, Package>();
    const packageNamed = (name: string): Package => {
      const found = packages.get(name) ?? { tests: new Map(), output: '', ended: false, explained: false };
      packages.set(name, found);
      return found;
    };
    const builds = new Map<string, string>();
    const unclaimedBuilds = new Set<string>();
    let strayOutput = '';
    let unfinished: string | undefined;

    for (const { line, number, unterminated } of linesOf(text)) {
      const event = line.startsWith('{') ? parseEvent(line) : undefined;
      if (event?.Action === undefined) {
        if (unterminated && line.startsWith('{')) unfinished = `line ${number} stops in the middle of an event`;
        else if (!event && EVENT.test(line)) throw malformed(`the event on line ${number} is not valid JSON`);
        // Before Go 1.24, the compiler's errors and this line are plain text among the events.
        const unbuilt = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
        if (unbuilt) endPackage(packageNamed(unbuilt), true, strayOutput || line);
        strayOutput = unbuilt ? '' : `${strayOutput}${line}\n`;
        continue;
      }
      const build = stringOf(event.ImportPath);
      if (build !== undefined) {
        builds.set(build, (builds.get(build) ?? '') + (stringOf(event.Output) ?? ''));
        if (event.Action === 'build-fail') unclaimedBuilds.add(build);
        continue;
      }
      const owner = packageNamed(stringOf(event.Package) ?? '');
      if (event.Action === 'start' || event.Action === 'run') owner.ended = false;
      if (typeof event.Test === 'string') addTestEvent(owner, event.Test, event);
      else if (!OUTCOMES.has(event.Action)) owner.output += stringOf(event.Output) ?? '';
      else {
        const failedBuild = stringOf(event.FailedBuild) ?? '';
        const stray = /\[(?:build|setup) failed\]/.test(owner.output) ? strayOutput + owner.output : undefined;
        unclaimedBuilds.delete(failedBuild);
        endPackage(owner, event.Action === 'fail', builds.get(failedBuild) ?? stray);
      }
    }
    for (const build of unclaimedBuilds) endPackage(packageNamed(build.split(' ')[0] ?? ''), true, builds.get(build));
    const open = [...packages].find(([, owner]) => !owner.ended);
    if (open) unfinished ??= `the package ${open[0] || 'under test'} has no final result`;
    return {
      format: 'go-test-json',
      tests: [...packages].flatMap(([name, owner]) => casesOf(name, owner)),
      unfinished,
    };
  },
};
