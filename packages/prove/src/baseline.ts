import type { SuiteRun } from '@tewip/runner';
import type { Verdict } from './model.ts';

type Test = SuiteRun['tests'][number];

export type Baseline = {
  /** The tests that can catch a bug, and those that cannot, as they fail or flake without one. */
  passing: Set<string>;
  failing: Test[];
  /** After this long, a run with a bug is taken never to end. */
  limitMs: number;
};

const [TIME_FACTOR, TIME_FLOOR_MS] = [4, 4000];
const DOES_NOT_COMPILE =
  /\[(build|setup) failed\]|^# \S+.*\n.*\.go:\d+:\d+: |COMPILATION ERROR|Compilation (failed|error)|could not compile|\berror:? (CS|TS)\d+|SyntaxError|Parse error/m;

const keyOf = ({ file, suite, name }: Test): string => JSON.stringify([file, suite, name]);

export const nameOf = ({ suite, name }: Test): string => [...suite, name].join(' > ');

export function baselineOf(runs: readonly SuiteRun[]): Baseline {
  const tests = runs.flatMap((run) => run.tests);
  const failing = new Map(tests.filter(({ failures }) => failures.length > 0).map((test) => [keyOf(test), test]));
  const passing = tests.filter((test) => test.status === 'passed' && !failing.has(keyOf(test)));
  const longest = Math.max(...runs.map(({ process }) => process.durationMs));
  return {
    passing: new Set(passing.map(keyOf)),
    failing: [...failing.values()],
    limitMs: TIME_FACTOR * longest + TIME_FLOOR_MS,
  };
}

/** What a run with a bug shows, beside the runs without. */
export function verdictOf(run: SuiteRun, { failing }: Baseline): Verdict {
  if (run.outcome === 'timed-out') return { status: 'timeout' };
  const anyway = new Set(failing.map(keyOf));
  // A bug may change a test's name too, so any failure that is new counts.
  const fresh = run.tests.filter((test) => test.status === 'failed' && !anyway.has(keyOf(test)));
  const test = fresh.find(({ outsideTest }) => !outsideTest);
  if (test) return { status: 'caught', by: { name: nameOf(test), file: test.file } };
  const hasBroken = fresh.length > 0 || (run.outcome !== 'finished' && run.process.exitCode !== 0);
  if (!hasBroken) return { status: 'survived' };
  const said = [
    run.process.stdout,
    run.process.stderr,
    ...fresh.flatMap(({ failures }) => failures.map(({ message }) => message)),
  ];
  const isBuildStep = run.suite.launch.before.some(({ line }) => line === run.command);
  if (isBuildStep || said.some((text) => DOES_NOT_COMPILE.test(text))) return { status: 'invalid' };
  if (run.outcome === 'cannot-start') return { status: 'not-run' };
  return { status: 'caught', by: { name: fresh[0] ? nameOf(fresh[0]) : 'the run broke off', file: fresh[0]?.file } };
}
