import {
  CONFIG_FILE,
  type Context,
  compareText,
  type Finding,
  findingId,
  globMatcher,
  listSome,
  type NotChecked,
  outOf,
  plural,
  type Report,
  readChange,
  TewipError,
} from '@tewip/core';
import { commandFor } from './command.ts';
import { type Cause, causesIn, whyWhole } from './everything.ts';
import { RECENT_DAYS, recentFailures } from './failed.ts';
import { type Chain, type Reach, reachIn } from './reach.ts';
import { type Scope, scopeOfChange, scopeOfFiles } from './scope.ts';

export type PickOptions = Context & {
  /** Files or folders to take as changed, in place of a change that git shows. */
  files?: readonly string[] | undefined;
  /** Such as `main...HEAD`. By default, all since the merge base with the default branch, uncommitted files too. */
  diff?: string | undefined;
};

type Reason = {
  kind: 'edited' | 'reaches' | 'unbounded' | 'failed' | 'set-up' | 'not-narrowed' | 'out-of-reach';
  why: string;
  /** From the test to the changed file, or to the code whose reach cannot be bounded. */
  chain?: string[];
};

export type PickData = {
  narrowed: boolean;
  /** Test files. When `narrowed` is false, all of them. */
  run: string[];
  skipped: string[];
  reasons: Record<string, Reason>;
  changed: string[];
  /** One shell line for each suite that has something to run, to be typed at the project's root. */
  commands: string[];
};

const UNSEEN: NotChecked = {
  what: 'What reaches a test by no file of the project',
  why: 'a server that is already running, what another test left behind, or a library that loads files unasked',
};

function described(test: string, chain: Chain): Pick<Reason, 'why' | 'chain'> {
  const steps = chain.map(({ to, by, because }) =>
    by === 'mention' ? `${to} (named in a string)` : because ? `${to} (as ${because})` : to,
  );
  return { why: `reaches ${steps.join(' → ')}`, chain: [test, ...chain.map(({ to }) => to)] };
}

function reasonsToRun({ tree, changed }: Scope, reach: Reach, tests: readonly string[]): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  for (const [test, name] of recentFailures(tree, tests))
    reasons.set(test, { kind: 'failed', why: `holds "${name}", which failed in the last ${RECENT_DAYS} days` });
  for (const [test, { chain, blind }] of reach.unbounded()) {
    const way = described(test, chain);
    const line = blind.line ? `, at line ${blind.line}` : '';
    const why = `${chain.length > 0 ? `${way.why}, which ` : ''}${blind.why}${line}`;
    reasons.set(test, { ...way, kind: 'unbounded', why });
  }
  for (const [test, chain] of reach.chainsTo(changed))
    reasons.set(
      test,
      chain.length > 0 ? { kind: 'reaches', ...described(test, chain) } : { kind: 'edited', why: 'was edited' },
    );
  for (const { testFiles, shared } of reach.suites) {
    if (!testFiles.some((test) => reasons.has(test))) continue;
    for (const test of shared.companions.filter((each) => !reasons.has(each)))
      reasons.set(test, { kind: 'set-up', why: 'sets up the other tests' });
  }
  return reasons;
}

function findingOf({ kind, files, why }: Cause): Finding {
  return {
    id: findingId(`runs-all-${kind}`),
    rule: `runs-all-${kind}`,
    level: 'advice',
    message: `Every test runs, as ${why}.`,
    ...(files[0] && { at: { file: files[0] } }),
    evidence: files.length > 3 ? files : [],
    ...(kind === 'untraced' && { next: `If no test depends on it, list it under \`ignore\` in ${CONFIG_FILE}.` }),
    decidedBy: { layer: 'rule', name: `runs-all-${kind}` },
  };
}

function commandFinding(commands: string[]): Finding {
  return {
    id: findingId('command'),
    rule: 'command',
    level: 'advice',
    message: "To run them, type this at the project's root.",
    evidence: commands,
    decidedBy: { layer: 'rule', name: 'command' },
  };
}

/** The choice for a scope whose reach is known. */
export function pickIn(scope: Scope, reach: Reach): Report<PickData> {
  const { tree, changed, config } = scope;
  const tests = [...new Set(reach.suites.flatMap(({ testFiles }) => testFiles))].sort(compareText);
  const causes = causesIn(scope, reach);
  const reasons = reasonsToRun(scope, reach, tests);
  const wholes = reach.suites.map((suite) =>
    changed.length === 0 ? 'nothing has changed' : (causes[0]?.why ?? whyWhole(tree, suite)),
  );
  for (const [at, { testFiles }] of reach.suites.entries()) {
    const why = wholes[at];
    if (!why) continue;
    for (const test of testFiles.filter((each) => !reasons.has(each)))
      reasons.set(test, { kind: 'not-narrowed', why: `runs with all of its suite, as ${why}` });
  }
  const [run, skipped] = [tests.filter((test) => reasons.has(test)), tests.filter((test) => !reasons.has(test))];
  const commands = reach.suites.flatMap((suite, at) => {
    const files = suite.testFiles.filter((test) => reasons.has(test));
    if (wholes[at] || files.length === suite.testFiles.length) return commandFor(tree, suite);
    return files.length > 0 ? commandFor(tree, suite, files) : [];
  });
  const narrowed = wholes.includes(undefined);
  const outOfReach: Reason = { kind: 'out-of-reach', why: 'loads only files that are known, and none of them changed' };
  const isIgnored = globMatcher(config.ignore);
  const ignored = changed.filter((file) => isIgnored(file) && !reach.isTraced(file));
  const summary = narrowed
    ? `${outOf(run.length, tests.length, 'test file')} could notice the change.`
    : `Not narrowed, as ${wholes[0]}. Run all ${plural(tests.length, 'test file')}.`;
  return {
    version: 1,
    verb: 'pick',
    status: narrowed ? 'pass' : wholes.length === 0 || changed.length === 0 ? 'nothing-to-check' : 'cannot-tell',
    summary: wholes.length > 0 ? summary : `Tewip found no test suite here. Name its command in ${CONFIG_FILE}.`,
    findings: commands.length > 0 ? [...causes.map(findingOf), commandFinding(commands)] : [],
    notChecked: [
      ...(ignored.length > 0
        ? [{ what: listSome(ignored), why: `traced to no test, and ignored by ${CONFIG_FILE}` }]
        : []),
      ...(skipped.length > 0 ? [UNSEEN] : []),
      { what: 'Whether these tests pass', why: '`tewip run --pick` runs them' },
    ],
    data: {
      narrowed,
      run,
      skipped,
      reasons: Object.fromEntries(tests.map((test) => [test, reasons.get(test) ?? outOfReach])),
      changed,
      commands,
    },
  };
}

/** The tests that could notice a change in the repository around `cwd`. Nothing is run. */
export async function pick({ cwd = process.cwd(), files = [], diff }: PickOptions = {}): Promise<Report<PickData>> {
  if (files.length > 0 && diff !== undefined)
    throw new TewipError('BAD_INPUT', 'Both files and a range name the change.', 'Give the one or the other.');
  const change = files.length > 0 ? undefined : readChange(cwd, diff);
  const scope = change ? await scopeOfChange(change) : await scopeOfFiles(cwd, files);
  const report = pickIn(scope, reachIn(scope));
  const different = change?.differentOnDisk.filter((file) => !file.startsWith('.tewip/')) ?? [];
  if (different.length > 0)
    report.notChecked.unshift({ what: listSome(different), why: 'different on disk from the end of the range' });
  return report;
}
