import { posix } from 'node:path';
import { shorten } from '@tewip/core';
import type { Suite } from '@tewip/runner';
import * as z from 'zod';
import { filesToShow, ranked } from '../context/relevant.ts';
import { standardsFor } from '../context/standards.ts';
import type { Bench, Draft, ParsedDraft, Refusal, SoundDraft, Wanted } from './bench.ts';
import { inspect, parseDraft } from './inspect.ts';
import { placeIn } from './place.ts';
import { weakening } from './weakening.ts';

const MOST_REPAIRS = 2;
const MOST_NAMES = 40;

const reply = z.object({
  file: z.string().describe('the path of the new file, from the top of the project'),
  code: z.string().max(50_000).describe('its whole text'),
  appDiffers: z.boolean().optional().describe('true if the last draft was right, and the app is wrong'),
});

const TASK = `Write one automated test of the scenario in the facts, as a new file beside the existing tests.
Copy the framework, imports, naming and layout of the example tests, and keep the project's standards.
The file holds exactly one test, and its name is not in takenFiles. The test runs the project's own code, and compares the
result with a value that is written out. Take that value from the scenario, even where the code seems to do otherwise.
Use no snapshot, skip, focus, fixed wait or try/catch, and reach nothing outside the project.
If pages are given, look only for elements that they list, and write each locator out. Check a text that appears later
through an element that is there from the start.`;

const REPAIR = `The last draft was refused for the reason in the facts. Send the whole file again, with that put right.
Keep every check, with its inputs and its expected value, and add no mock. If the draft is right and the app is wrong,
send it unchanged, with appDiffers true.`;

export type Attempt = Refusal & Partial<Draft>;

/** `attempts` are the drafts that were refused. With no `end`, all were. */
export type Drafted<End> = { attempts: Attempt[]; end?: End | undefined };

export type Trial<End> = {
  /** More of Tewip's own words for the model. */
  task?: string;
  /** The code that it is to test is not there yet. */
  isBeforeCode?: boolean;
  /** Runs a draft that reading found no fault with. It is taken out of the copy again if it is refused. */
  run(draft: SoundDraft): Promise<Refusal | { end: End }>;
  /** For a draft that ran and failed, where no repair helped or the model stands by it. */
  standsBy?(draft: SoundDraft, refusal: Refusal, isClaimed: boolean): End | undefined;
};

export const subjectOf = ({ feature, title, steps, expected }: Wanted): string =>
  [feature, title, ...steps, expected].join('\n');

async function briefFor({ tree, config, pages, framework }: Bench, suite: Suite, wanted: Wanted) {
  const { sources, examples, support } = await filesToShow(tree, config, suite, subjectOf(wanted));
  const facts = {
    scenario: wanted,
    framework: framework ?? suite.framework,
    runner: suite.framework,
    suiteFolder: posix.normalize(suite.dir),
    exampleTests: Object.keys(examples),
    takenFiles: ranked(tree, suite.testFiles, subjectOf(wanted))
      .slice(0, MOST_NAMES)
      .map(({ file }) => file),
    standards: standardsFor(tree),
    pages: pages?.seen,
  };
  return { facts, files: { ...sources, ...support, ...examples }, example: Object.values(examples)[0] ?? '' };
}

/** With the line endings of the project's own tests. */
function textLike(example: string, code: string): string {
  return `${code.replace(/^\uFEFF/, '').trimEnd()}\n`.replace(/\r?\n/g, example.includes('\r\n') ? '\r\n' : '\n');
}

/** Asks for a test, and for at most two repairs of it. */
export async function draftTest<End>(
  bench: Bench,
  suite: Suite,
  wanted: Wanted,
  trial: Trial<End>,
): Promise<Drafted<End>> {
  const { facts, files, example } = await briefFor(bench, suite, wanted);
  const attempts: Attempt[] = [];
  /** The drafts whose checks a repair must keep. */
  const promises: ParsedDraft[] = [];
  let failed: [SoundDraft, Refusal] | undefined;

  async function judge(draft: Draft): Promise<Refusal | { end: End }> {
    const parsed = await parseDraft(bench.tree, draft);
    const why = 'test' in parsed && promises.map((earlier) => weakening(earlier, parsed)).find(Boolean);
    if (why) return { guard: 'weakened', why };
    if ('test' in parsed) promises.push(parsed);
    const joined = placeIn(bench.tree, bench.config, suite, draft);
    if (typeof joined === 'string') return { guard: 'place', why: `${shorten(draft.file)} ${joined}` };
    const sound = 'test' in parsed ? await inspect(bench, { ...parsed, suite: joined }, trial.isBeforeCode) : parsed;
    if ('guard' in sound) return sound;
    const tried = await trial.run(sound);
    if ('end' in tried) return tried;
    bench.copy.edit(draft.file);
    failed = tried.ran ? [sound, tried] : undefined;
    return tried;
  }

  while (attempts.length <= MOST_REPAIRS) {
    const last = attempts.findLast(({ code }) => code !== undefined);
    const answer = await bench.model.ask({
      task: [TASK, trial.task, attempts.length > 0 && REPAIR].filter(Boolean).join('\n'),
      facts: { ...facts, refused: attempts.map(({ file, why, output }) => ({ file, why, output })) },
      files: last?.code ? { ...files, 'the last draft': last.code } : files,
      reply,
    });
    if (!answer.ok) {
      attempts.push({ guard: 'reply', why: answer.why });
      if (answer.isReply) continue;
      break;
    }
    const stoodBy = answer.value.appDiffers && failed && trial.standsBy?.(...failed, true);
    if (stoodBy) return { attempts, end: stoodBy };
    const draft = { file: answer.value.file.replace(/^\.\//, ''), code: textLike(example, answer.value.code) };
    const judged = await judge(draft);
    if ('end' in judged) return { attempts, end: judged.end };
    attempts.push({ ...judged, ...draft });
  }
  return { attempts, end: failed && trial.standsBy?.(...failed, false) };
}
