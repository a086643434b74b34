import {
  type Finding,
  findingId,
  groupBy,
  listSome,
  type NotChecked,
  outOf,
  plural,
  type Report,
  workingTree,
} from '@tewip/core';
import { whoAndWhen } from '../diagnosis/by-person.ts';
import { type FlakyTest, flakyTestsIn } from './advice.ts';
import { type PeriodOptions, scopeOf, UNRECORDED, windowOf, withoutRuns } from './period.ts';

export type FlakyOptions = PeriodOptions & {
  /** Writes the framework's own marker on each test that should be quarantined. */
  apply?: boolean | undefined;
};

export type FlakyData = {
  /** `marked` is set for a test that this call quarantined, or found to be so already. */
  tests: (FlakyTest & { marked?: { file: string; line: number; now: boolean } })[];
};

const ACTIONS: Record<FlakyTest['advice'], string> = {
  quarantine: 'Quarantine',
  fix: 'Fix',
  watch: 'Watch',
  release: 'Bring back',
};

function nextFor({ advice, passes, marked }: FlakyData['tests'][number]): string {
  const comesBack = `It can come back once it has passed ${passes.needed} recorded runs in a row, as on a branch without the marker.`;
  if (advice === 'quarantine')
    return `${marked ? 'It is marked as skipped' : '`tewip flaky --apply` marks it'}. ${comesBack}`;
  if (advice === 'release') return 'Take its marker off, if it still has one.';
  return advice === 'fix' ? 'Find what differs between its runs.' : 'Leave it running.';
}

function findingOf(test: FlakyData['tests'][number]): Finding {
  const { name, file, advice, why, runs, flakes, branches, minutesAWeek, decision, marked } = test;
  const where = branches.length > 0 ? `, on ${listSome(branches)}` : '';
  const at = marked ? { file: marked.file, line: marked.line } : file && { file };
  return {
    id: findingId('flaky-test', file, name),
    rule: `flaky-${advice}`,
    level: 'advice',
    message: `${ACTIONS[advice]} "${name}": ${why}.`,
    ...(at && { at }),
    evidence: [
      `It failed by chance in ${outOf(flakes, runs, 'run')}${where}.`,
      `That costs about ${minutesAWeek} CI minutes a week.`,
      ...(decision ? [`${whoAndWhen(decision)} decided ${decision.decision}: ${decision.reason}`] : []),
    ],
    next: nextFor(test),
    decidedBy: { layer: 'rule', name: `flaky-${advice}` },
  };
}

/** A person's decision can hold a marker back, but never puts one on. */
async function mark(root: string, test: FlakyData['tests'][number]): Promise<string | undefined> {
  const { decision } = test;
  if (decision && decision.decision !== 'quarantine') return `${whoAndWhen(decision)} decided ${decision.decision}`;
  const { locate, quarantine } = await import('./quarantine.ts');
  // An earlier marker may have moved the lines.
  const tree = workingTree(root);
  const found = await locate(tree, test);
  if (!found) return 'no single test in the source has just that name';
  const now = found.verdict !== 'skipped';
  const refusal = now ? await quarantine(tree, found, test) : undefined;
  if (!refusal) test.marked = { file: found.file, line: found.line, now };
  return refusal;
}

/** Says of each flaky test in the history whether to quarantine, fix or watch it. */
export async function flaky(options: FlakyOptions = {}): Promise<Report<FlakyData>> {
  const window = windowOf(options);
  if (window.runs.length === 0) return withoutRuns('flaky', window, { tests: [] });
  const tests: FlakyData['tests'] = flakyTestsIn(window);
  const notChecked: NotChecked[] = [];
  for (const test of tests.filter(({ advice }) => options.apply && advice === 'quarantine')) {
    const why = await mark(window.tree.root, test);
    if (why) notChecked.push({ what: `Marking "${test.name}"`, why });
  }
  const counts = [...groupBy(tests, ({ advice }) => ACTIONS[advice].toLowerCase())].map(
    ([action, own]) => `${own.length} to ${action}`,
  );
  const marked = tests.filter((test) => test.marked?.now).length;
  const applied = options.apply ? ` Marked ${plural(marked, 'test')}.` : '';
  return {
    version: 1,
    verb: 'flaky',
    status: tests.length > 0 ? 'fail' : window.runs.length > 1 ? 'pass' : 'cannot-tell',
    summary:
      tests.length > 0
        ? `${plural(tests.length, 'flaky test')} in ${scopeOf(window)}: ${counts.join(', ')}.${applied}`
        : `No test failed by chance in ${scopeOf(window)}.`,
    findings: tests.map(findingOf),
    notChecked: [
      ...notChecked,
      {
        what: 'Failures with no sign of chance',
        why: 'it takes a pass on the same code, or a repeated blip on the default branch',
      },
      UNRECORDED,
    ],
    data: { tests },
  };
}
