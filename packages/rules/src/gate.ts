import { outOf } from '@tewip/core';
import { type Facts, hasPassed, isMassFailure, whereOf } from './facts.ts';
import type { Category, Diagnosis, PastResult } from './model.ts';

export const LEAST_TO_CLEAR = 0.7;
/** An outage counts while it is among this many of the newest results without the change. */
const RECENT = 5;
const TOO_UNLIKELY = 0.05;

type Gate = Diagnosis['gate'];

const blocks = (why: string): Gate => ({ clears: false, why });

/** Failed attempts on this change since it last passed. */
function streakOf({ test, past }: Facts): number {
  const ofChange = past.filter(({ code }) => code === 'same' || code === 'with-change');
  const lastPass = ofChange.findIndex(hasPassed);
  return test.attempts.filter(({ status }) => status === 'failed').length + (lastPass < 0 ? ofChange.length : lastPass);
}

/** An outage that is over excuses nothing: the same error may now be the change's doing. */
function outageElsewhere({ withoutChange, shape }: Facts): Gate | undefined {
  const recent = withoutChange.slice(0, RECENT);
  const lastPass = recent.findIndex(hasPassed);
  const alike = recent.slice(0, lastPass < 0 ? RECENT : lastPass).filter((result) => result.shape === shape);
  const onBase = alike.find(({ code }) => code === 'base');
  if (onBase) return { clears: true, why: `It fails in the same way without this change, on ${whereOf(onBase)}.` };
  const branches = new Set(alike.map(({ branch }) => branch)).size;
  return branches > 1
    ? { clears: true, why: `It fails in the same way on ${branches} unrelated branches.` }
    : undefined;
}

/** A wrong value on other branches may be their own bug, and one spell of it on the base a bug that was fixed. */
function showsChance({ withoutChange, shape, kind }: Facts, alike: readonly PastResult[]): boolean {
  if (alike.some(({ status }) => status === 'flaky')) return true;
  const results = kind === 'logic_error' ? withoutChange.filter(({ code }) => code === 'base') : withoutChange;
  const spells = results.filter((result, index) => result.shape === shape && results[index - 1]?.shape !== shape);
  return spells.length >= (kind === 'concurrency' ? 1 : 2);
}

function flakyElsewhere(facts: Facts): Gate | undefined {
  const { withoutChange, shape } = facts;
  const alike = withoutChange.filter((result) => result.shape === shape);
  if (!showsChance(facts, alike)) return undefined;
  if (isMassFailure(facts)) return blocks('It is flaky, but chance does not fail so many tests at once.');
  const share = `${outOf(alike.length, withoutChange.length, 'run')} without this change`;
  const streak = streakOf(facts);
  const failedAttempts = withoutChange.filter(({ status }) => status !== 'passed').length;
  const chance = failedAttempts / (failedAttempts + withoutChange.filter(hasPassed).length);
  return streak >= 3 && chance ** streak < TOO_UNLIKELY
    ? blocks(`It failed in this way in ${share}, but ${streak} times running with it.`)
    : { clears: true, why: `It failed in the same way in ${share}.` };
}

export function gateOf(facts: Facts, category: Category, confidence: number, beyondReach?: string): Gate {
  if (category !== 'TIMING' && category !== 'ENV')
    return blocks('Only a failure of timing or of the environment can clear.');
  if (confidence < LEAST_TO_CLEAR)
    return blocks(`A confidence of ${confidence} is under the ${LEAST_TO_CLEAR} that it takes.`);
  if (facts.passOnSameCode) return { clears: true, why: facts.passOnSameCode };
  const [frame] = facts.changedFrames ?? [];
  if (frame) return blocks(`Its stack runs through ${frame.file}:${frame.line}, which this change edits.`);
  const elsewhere = outageElsewhere(facts) ?? (category === 'TIMING' ? flakyElsewhere(facts) : undefined);
  if (elsewhere) return elsewhere;
  if (beyondReach && facts.test.failures.length === 1) return { clears: true, why: beyondReach };
  return blocks(
    'The change itself could cause this, and the test has neither passed on this code nor failed alike without it.',
  );
}
