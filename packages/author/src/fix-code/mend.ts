import { listSome, type Tree } from '@tewip/core';
import type { Model } from '@tewip/model';
import type { SuiteRun } from '@tewip/runner';
import type { Judged } from '@tewip/triage';
import * as z from 'zod';
import { standardsFor } from '../context/standards.ts';
import { addedText, changeWith, type Texts, treeWith } from '../patch/draft.ts';
import { type CodeEdit, editsSchema, pathOf, withCodeEdits } from '../patch/edits.ts';
import { whyOffLimits, whyRefused } from '../patch/guards.ts';
import { type Bench, damageIn } from './bench.ts';
import { excerptOf, suspectsOf } from './suspects.ts';

const MOST_ATTEMPTS = 3;
const MOST = { files: 3, lines: 80 };

const TASK = `A test fails because of a bug in the product's code. Find the cause, and give the smallest edits that mend it for every input.
Edit only the files listed in "editable". Never edit the test, and never special-case its values. Follow the "standards".
"rejected" lists your earlier attempts, and why each was dropped. If the test is what is wrong, give no edits and say so.`;

const reply = z.object({ cause: z.string().describe('one sentence'), edits: editsSchema });

/** The patches that are kept so far, and how every test does with them. */
export type Progress = { texts: Texts; results: SuiteRun['tests'] };

export type Workshop = { tree: Tree; read(path: string): string | undefined; bench: Bench; model: Model };

export type Mended = {
  /** Why each attempt was dropped. */
  dropped: string[];
  kept?: Progress & {
    cause: string;
    /** The test's own values that the patch repeats. */
    echoes: string[];
  };
  /** Why there were no more attempts, unless they ran out. */
  stop?: string;
};

function echoesIn(added: string, test: string, known: string): string[] {
  const values = added.match(/(?<=(['"]))[^'"\n]{3,}(?=\1)|\b\d{3,}\b/g) ?? [];
  return [...new Set(values)].filter((value) => test.includes(value) && !known.includes(value));
}

/** Asks for a patch for one failed test, and keeps the first that the guards and the runs allow. */
export async function mend(workshop: Workshop, failed: Judged, progress: Progress): Promise<Mended> {
  const { bench, model } = workshop;
  const tree = treeWith(workshop.tree, progress.texts);
  const read = (path: string): string | undefined => progress.texts.get(path) ?? workshop.read(path);
  const withKept = (texts: Texts): Texts => new Map([...progress.texts, ...texts]);

  /** The texts, if these edits are allowed and the failed test passes with them. */
  async function tryAlone(edits: readonly CodeEdit[]): Promise<Texts | string> {
    for (const path of new Set(edits.map(pathOf))) {
      const why =
        path === failed.failure.file && !path.endsWith('.rs') ? 'is the test' : await whyOffLimits(tree, path);
      if (why) return `it edits ${path}, which ${why}`;
    }
    const texts = withCodeEdits(read, edits);
    if (typeof texts === 'string') return texts;
    const refusal = await whyRefused(changeWith(tree, texts), MOST);
    if (refusal) return refusal;
    const { status, said } = await bench.alone(withKept(texts), failed);
    return status === 'passed' ? texts : `with it, the test ${said}`;
  }

  async function tryWhole(texts: Texts): Promise<Progress | string> {
    const results = await bench.whole(withKept(texts));
    if (typeof results === 'string') return `with it, ${results}`;
    return damageIn(progress.results, results) ?? { texts: withKept(texts), results };
  }

  /** Leaves out each edit that the runs do not need. */
  async function prove(edits: readonly CodeEdit[]): Promise<Progress | string> {
    const all = await tryAlone(edits);
    if (typeof all === 'string') return all;
    let [needed, proved] = [edits, await tryWhole(all)];
    const failing = ({ results }: Progress): number => results.filter(({ status }) => status === 'failed').length;
    for (const spare of edits) {
      if (needed.length === 1 || typeof proved === 'string') break;
      const fewer = needed.filter((edit) => edit !== spare);
      const texts = await tryAlone(fewer);
      const smaller = typeof texts === 'string' ? texts : await tryWhole(texts);
      if (typeof smaller !== 'string' && failing(smaller) <= failing(proved)) [needed, proved] = [fewer, smaller];
    }
    return proved;
  }

  const { name, file = '', message, expected, actual, frames } = failed.failure;
  const excerpt = await excerptOf(tree, failed);
  const { sources, tooLong } = await suspectsOf(tree, failed, excerpt);
  const editable = Object.keys(sources);
  const unseen = tooLong.length > 0 ? `there was no room to show the model ${listSome(tooLong, 3)}` : undefined;
  if (editable.length === 0)
    return { dropped: [], stop: unseen ?? 'no source that may be edited was found from the test' };
  const [error, standards] = [message.slice(0, 2000), standardsFor(tree, editable)];
  const values = { expected: expected?.slice(0, 1000), actual: actual?.slice(0, 1000) };
  const rejected: { edits: readonly CodeEdit[]; why: string }[] = [];
  const dropped = (): string[] => rejected.map(({ why }) => why);
  while (rejected.length < MOST_ATTEMPTS) {
    const facts = { test: name, error, ...values, stack: frames.slice(0, 10), editable, standards, rejected };
    const answer = await model.ask({ task: TASK, facts, files: { [file]: excerpt, ...sources }, reply });
    if (!answer.ok && !answer.isReply) return { dropped: dropped(), stop: answer.why };
    const { cause, edits } = answer.ok ? answer.value : { cause: '', edits: [] };
    if (answer.ok && edits.length === 0)
      return { dropped: dropped(), stop: `${unseen ? `${unseen}, and ` : ''}the model gave no edit: ${cause}` };
    const proved = answer.ok ? await prove(edits) : answer.why;
    if (typeof proved === 'string') rejected.push({ edits, why: proved });
    else {
      const added = addedText(changeWith(tree, proved.texts));
      const echoes = echoesIn(added, excerpt, Object.values(sources).join('\n'));
      return { dropped: dropped(), kept: { ...proved, cause, echoes } };
    }
  }
  return { dropped: dropped() };
}
