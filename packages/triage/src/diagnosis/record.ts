import { createHash } from 'node:crypto';
import { inert, readConfig } from '@tewip/core';
import { historyOf, type Origin, type Part, type Run, type StoredFailure, type TestId } from '@tewip/history';
import { pathMapper, type TestCase } from '@tewip/importers';
import { nameOf } from '../failure.ts';
import type { Scene } from '../scene/scene.ts';
import type { Batch, Judged } from './judged.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_KEPT = 180;
const LONGEST_MESSAGE = 2000;

const digestOf = (...parts: unknown[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

/** The same bytes from another CI job or commit are another run's report. */
export function partDigest({ ci, commit, setting }: Origin, { digest }: Batch): string {
  return digestOf(digest, commit, ci && [ci.provider, ci.id, ci.attempt, setting]);
}

/** The shards of one CI job share a key. */
export function runKey(origin: Origin, batches: readonly Batch[]): string {
  const { ci, commit, code, setting } = origin;
  if (ci) return digestOf(ci.provider, ci.id, ci.attempt, commit, code, setting);
  return digestOf(...batches.map((batch) => partDigest(origin, batch)));
}

export function idMaker(scene: Scene | undefined): (test: TestCase, batch: Batch) => TestId {
  const inProject = scene ? pathMapper(scene.tree) : () => undefined;
  const known = new Map<string, string>();
  return (test, { namesFiles }) => {
    const given = (namesFiles && test.file) || '';
    const file = known.get(given) ?? (given && inProject(given)) ?? given;
    known.set(given, file);
    return { name: nameOf(namesFiles ? test : { ...test, file: undefined }), file };
  };
}

export function storedOf({ failure, shape, decision, corrected }: Judged): StoredFailure {
  // A correction is applied when the history is read, so a later one can take its place.
  const { category, confidence, rule, decidedBy } = corrected?.said ?? decision;
  return {
    shape,
    type: failure.type,
    message: inert(failure.message).slice(0, LONGEST_MESSAGE),
    diagnosis: { category, confidence, rule, decidedBy: decidedBy.layer },
  };
}

/** Stores a run, and lets old ones go. Returns how many of its reports were new. */
export async function record(
  scene: Scene,
  run: Pick<Run, 'at' | 'wholeRunOf'>,
  batches: readonly Batch[],
  judged: readonly Judged[],
): Promise<number> {
  const { tree, origin } = scene;
  const idOf = idMaker(scene);
  const failures = new Map(judged.map((each) => [each.test, storedOf(each)]));
  const parts = batches.map((batch): Part => {
    const results = batch.tests.map((test) => {
      const { status, durationMs = 0 } = test;
      return { ...idOf(test, batch), status, durationMs, failure: failures.get(test) };
    });
    const durationMs = batch.durationMs ?? results.reduce((sum, each) => sum + each.durationMs, 0);
    return { digest: partDigest(origin, batch), durationMs, results };
  });
  const history = historyOf(tree.root);
  const { historyDays = DAYS_KEPT } = await readConfig(tree);
  // A change's own settings must not be able to empty the history that judges it.
  const days = scene.isProposal ? Math.max(historyDays, DAYS_KEPT) : historyDays;
  history.removeRunsBefore(Date.now() - days * DAY_MS);
  return history.record({ ...run, key: runKey(origin, batches), origin }, parts);
}
