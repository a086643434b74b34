import { listSome, shorten } from '@tewip/core';
import type { DoneReport } from '@tewip/done';
import type { SuiteRun } from '@tewip/runner';
import * as z from 'zod';
import { filesToShow } from '../context/relevant.ts';
import { standardsFor } from '../context/standards.ts';
import { changeWith, type Texts, treeWith, withTexts } from '../patch/draft.ts';
import { type CodeEdit, editsSchema, pathOf, withCodeEdits } from '../patch/edits.ts';
import { whyOffLimits, whyRefused } from '../patch/guards.ts';
import type { Bench, SoundDraft } from '../write/bench.ts';
import { whyNotNew } from '../write/place.ts';
import { failsWhenBroken, lostBetween, passesAgain, runDraft } from '../write/runs.ts';
import { askDone } from './verdict.ts';

const MOST_ATTEMPTS = 3;
const MOST = { files: 5, lines: 200 };

const TASK = `The test fails because the feature in the facts is not built yet. Give the least edits of the product's code that
build it, for every input and not only the test's. Every line that you add has to be run by a test. Never edit a test or
configuration. To make a new file, give its path, an empty "find", and its whole text. Follow the "standards".
"rejected" lists your earlier attempts, and why each was dropped. If the test is what is wrong, give no edits.`;

const reply = z.object({ edits: editsSchema });

export type Job = {
  bench: Bench;
  /** Files as they are on disk. */
  read(path: string): string | undefined;
  feature: string;
  test: SoundDraft;
  /** What the test printed without the code. */
  failure: string;
  /** Every suite, before the test and the code. */
  baseline: readonly SuiteRun[];
};

/** `texts` has the test too. `broken` is the check that the test failed for. */
export type Proved = { texts: Texts; broken: string; done: DoneReport };

/** The code's texts, if these edits are allowed. */
async function textsOf({ bench: { tree }, read, test }: Job, edits: readonly CodeEdit[]): Promise<Texts | string> {
  const isNew = (edit: CodeEdit): boolean => edit.find === '' && !tree.has(pathOf(edit));
  const made = new Map(edits.filter(isNew).map((edit) => [pathOf(edit), edit.replace]));
  for (const path of new Set(edits.map(pathOf))) {
    const why =
      path === test.file
        ? 'is the test'
        : ((made.has(path) ? whyNotNew(tree, path) : undefined) ?? (await whyOffLimits(treeWith(tree, made), path)));
    if (why) return `it edits ${shorten(path)}, which ${why}`;
  }
  const edited = withCodeEdits(
    (path) => made.get(path) ?? read(path),
    edits.filter((edit) => !isNew(edit)),
  );
  if (typeof edited === 'string') return edited;
  const texts = new Map([...made, ...edited]);
  return (await whyRefused(changeWith(tree, texts), MOST)) ?? texts;
}

/** The code's texts, if the test passes with these edits. */
async function tryAlone(job: Job, edits: readonly CodeEdit[]): Promise<Texts | string> {
  const texts = await textsOf(job, edits);
  if (typeof texts === 'string') return texts;
  const { status, said } = await withTexts(job.bench.copy, texts, () => runDraft(job.bench, job.test));
  return status === 'passed' ? texts : `with it, the test still fails: ${said}`;
}

function tryWhole({ bench, test, baseline }: Job, code: Texts): Promise<Proved | string> {
  const texts = new Map([[test.file, test.code], ...code]);
  return withTexts(bench.copy, code, async () => {
    const broken = (await passesAgain(bench, test)) ?? (await failsWhenBroken(bench, test));
    if (typeof broken !== 'string') return `with it, the test is not proved: ${broken.why}`;
    const { report, runs } = await askDone(bench, texts);
    const lost = lostBetween(baseline, runs);
    if (lost.length > 0) return `with it, these no longer pass: ${listSome(lost)}`;
    if (report.data.verdict === 'ready') return { texts, broken, done: report };
    const causes = report.findings.toSorted((a, b) => +(b.level === 'blocking') - +(a.level === 'blocking'));
    const told = causes.slice(0, 3).map(({ at, message }) => (at ? `${at.file}:${at.line ?? 1}: ${message}` : message));
    return [`done does not agree: ${report.summary}`, ...told].join(' ').replace(/\.$/, '');
  });
}

/** Leaves out each edit that the test does not need, unless the rest then falls short. */
async function prove(job: Job, edits: readonly CodeEdit[]): Promise<Proved | string> {
  const all = await tryAlone(job, edits);
  if (typeof all === 'string') return all;
  let [needed, least] = [edits, all];
  for (const spare of edits.toReversed()) {
    const fewer = needed.filter((edit) => edit !== spare);
    const texts = await tryAlone(job, fewer);
    if (typeof texts !== 'string') [needed, least] = [fewer, texts];
  }
  const proved = await tryWhole(job, least);
  return typeof proved === 'string' && least !== all ? tryWhole(job, all) : proved;
}

/** Asks for the code that makes the test pass. `dropped` says why each attempt was not kept. */
export async function codeFor(job: Job): Promise<{ dropped: string[]; proved?: Proved }> {
  const { bench, feature, test } = job;
  const suite = { ...test.suite, testFiles: [] };
  const { sources } = await filesToShow(bench.tree, bench.config, suite, `${feature}\n${test.code}`);
  const rejected: { edits: readonly CodeEdit[]; why: string }[] = [];
  const dropped = (): string[] => rejected.map(({ why }) => why);
  while (rejected.length < MOST_ATTEMPTS) {
    const facts = { feature, test: test.file, failure: job.failure, standards: standardsFor(bench.tree), rejected };
    const answer = await bench.model.ask({ task: TASK, facts, files: { ...sources, [test.file]: test.code }, reply });
    if (!answer.ok && !answer.isReply) return { dropped: [...dropped(), answer.why] };
    const edits = answer.ok ? answer.value.edits : [];
    if (answer.ok && edits.length === 0) return { dropped: [...dropped(), 'the model gave no edit'] };
    const proved = answer.ok ? await prove(job, edits) : answer.why;
    if (typeof proved !== 'string') return { dropped: dropped(), proved };
    rejected.push({ edits, why: proved });
  }
  return { dropped: dropped() };
}
