import { createHash } from 'node:crypto';
import {
  type Finding,
  fingerprintOf,
  plural,
  type Report,
  TewipError,
  type Tree,
  withDistinctIds,
  workingTree,
} from '@tewip/core';
import { type DoneOptions, done } from '@tewip/done';
import type { Model } from '@tewip/model';
import { isPlanFile } from '@tewip/trace';
import { diagnoseResults } from '@tewip/triage';
import { vouch } from '@tewip/vouch';
import { recordActions, recordedActions } from '../actions.ts';
import { save } from '../patch/save.ts';
import { write } from '../write/write.ts';
import { ACTIONS, type Action, type Evidence, type Next, nextFor, type Suites } from './next.ts';

export type PursueOptions = Pick<
  DoneOptions,
  'cwd' | 'signal' | 'onProgress' | 'diff' | 'run' | 'reports' | 'coverage'
> & {
  goal: string;
  /** With it, one action is taken or refused, and recorded. Without it nothing is written. */
  act?:
    | {
        model(): Model;
        /** Gives an attestation's JSON. */
        seal(reports: Report[], suites: Suites): string;
      }
    | undefined;
};

type Acted = { outcome: 'done' | 'failed' | 'refused'; why: string };

export type PursueReport = Report<{ action: Action; acted?: Acted | undefined }>;

/** The same until the code, a plan, a result or the model changes. */
function attemptOf(
  tree: Tree,
  { action, scenario }: Next,
  { suites, verdict }: Evidence,
  goal: string,
  model?: Model,
): string {
  const reports = suites.map(({ source }) => source);
  const counts = (path: string, isTracked: boolean): boolean =>
    path.startsWith('.tewip/')
      ? isPlanFile(path) || path.startsWith('.tewip/standards/')
      : isTracked || !reports.includes(path);
  const results = suites.flatMap(({ tests }) => tests.map(({ name, status }) => `${name} ${status}`)).sort();
  const subject = scenario ? [scenario.plan, scenario.id, model?.name] : [goal, verdict.status];
  const parts = [action, subject, fingerprintOf(tree, counts), results];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

async function act(
  tree: Tree,
  next: Next,
  evidence: Evidence,
  options: PursueOptions & { act: NonNullable<PursueOptions['act']> },
) {
  const { action, scenario } = next;
  const model = action === 'write-test' ? options.act.model() : undefined;
  const attempt = attemptOf(tree, next, evidence, options.goal, model);
  const earlier = recordedActions(tree.root).find((each) => each.attempt === attempt && each.outcome !== 'refused');
  let acted: Acted;
  let findings: Finding[] = [];
  if (action !== 'write-test' && action !== 'attest')
    acted = { outcome: 'refused', why: 'Tewip takes only two actions itself: writing a planned test, and attesting' };
  else if (earlier)
    acted = { outcome: 'refused', why: `it was tried at ${earlier.time}, and there is no new evidence` };
  else if (model && scenario) {
    const written = await write({ ...options, model, plan: scenario.plan, only: [scenario.id] });
    const isWritten = written.data.scenarios[0]?.outcome === 'written';
    acted = { outcome: isWritten ? 'done' : 'failed', why: written.summary.replace(/\.$/, '') };
    findings = written.findings;
  } else {
    const file = `.tewip/attestations/${attempt}.json`;
    save(tree, new Map([[file, options.act.seal([evidence.verdict, evidence.hollow], evidence.suites)]]));
    acted = { outcome: 'done', why: `the attestation is ${file}` };
  }
  recordActions(tree.root, 'pursue', [{ goal: options.goal, action, attempt, ...acted }]);
  return { acted, findings, use: model?.use() };
}

/** Names the next action towards a goal, by a fixed order. */
export async function pursue(options: PursueOptions): Promise<PursueReport> {
  const { goal } = options;
  if (!goal.trim())
    throw new TewipError('BAD_INPUT', 'The goal is empty.', 'Give a ticket, or say in a few words what is wanted.');
  let suites: Suites = [];
  const verdict = await done({ ...options, onResults: (all) => (suites = all) });
  const tree = workingTree(options.cwd);
  const failures = await diagnoseResults(tree, suites, options);
  const evidence = { suites, failures, verdict, hollow: await vouch({ cwd: tree.root }) };
  const next = await nextFor(tree, goal, evidence);
  const { action, findings, shownBy } = next;
  const taken = options.act && (await act(tree, next, evidence, { ...options, act: options.act }));

  const others =
    findings.length > 1
      ? ` There ${findings.length > 2 ? 'are' : 'is'} ${plural(findings.length - 1, 'more', 'more')} of its kind.`
      : '';
  const due =
    action === 'attest'
      ? `Nothing stands in the way, and ${shownBy}. Next: attest it.`
      : `Next: ${ACTIONS[action]}.${others}`;
  const outcome = taken && { done: 'Done', failed: 'Tried', refused: 'Refused' }[taken.acted.outcome];
  return {
    version: 1,
    verb: 'pursue',
    status: action === 'attest' ? 'pass' : action === 'run-tests' ? 'cannot-tell' : 'fail',
    summary: taken ? `${due} ${outcome}: ${taken.acted.why}.` : due,
    findings: withDistinctIds(taken?.findings.length ? taken.findings : findings),
    notChecked: [
      { what: 'Whether the tests say all that the goal means', why: 'only words link a goal to its plan and tests' },
      { what: 'Tests that were flaky in earlier runs', why: '`tewip flaky` lists them' },
    ],
    data: { action, acted: taken?.acted },
    model: taken?.use,
  };
}
