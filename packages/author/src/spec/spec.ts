import {
  type Context,
  type Finding,
  findingId,
  plural,
  type Report,
  TewipError,
  withDistinctIds,
  workingTree,
} from '@tewip/core';
import type { Model } from '@tewip/model';
import { roleOf } from '@tewip/source';
import * as z from 'zod';
import { fitting, ranked } from '../context/relevant.ts';
import { standardsFor } from '../context/standards.ts';
import { insist } from '../insist.ts';
import { lineOfQuote, sift } from './check.ts';

const TASK = `Write an epic, its user stories and their acceptance criteria for an idea, in the words of the product's users.
Say what the system does today only under "today", each claim with a passage copied word for word from one of the files.
What the files do not show goes under "questions". Give no estimates, points or dates.`;
const LIST = 'listed stories';
const AS_LISTED = `Write exactly the stories in the file "${LIST}", each with its title word for word.`;

const words = z.string().trim().min(1).max(1000);
const reply = z.object({
  epic: z.object({ title: words, goal: words }),
  stories: z
    .array(
      z.object({
        title: words,
        story: words.describe('As a …, I want …, so that …'),
        criteria: z
          .array(z.object({ given: words, when: words, outcome: words.describe('the Then') }))
          .min(1)
          .max(10),
      }),
    )
    .min(1)
    .max(15),
  today: z
    .array(z.object({ claim: words, file: z.string(), quote: z.string().max(1000) }))
    .max(30)
    .default([]),
  questions: z.array(words).max(30).default([]),
});

type Drafted = z.infer<typeof reply>;

type SpecData = Pick<Drafted, 'epic' | 'stories' | 'questions'> & {
  /** Each quotation was found in its file. */
  today: (Drafted['today'][number] & { line: number })[];
};

export type SpecOptions = Context & { model: Model; idea: string };

export type SpecReport = Report<SpecData>;

function checked(drafted: Drafted, idea: string, files: Record<string, string>): SpecData & { removed: number } {
  const [today, doubts]: [SpecData['today'], string[]] = [[], []];
  let removed = 0;
  function clean(prose: string, mayNameToday = false): string {
    const { kept, schedules, claims } = sift(prose, idea, { mayNameToday });
    removed += schedules.length;
    doubts.push(...claims);
    return kept;
  }
  for (const claimed of drafted.today) {
    const line = Object.hasOwn(files, claimed.file) ? lineOfQuote(files[claimed.file] ?? '', claimed.quote) : undefined;
    if (line) today.push({ ...claimed, line });
    else doubts.push(claimed.claim);
  }
  const epic = { title: clean(drafted.epic.title) || idea, goal: clean(drafted.epic.goal) };
  const stories = drafted.stories.map(({ title, story, criteria }, at) => ({
    title: clean(title) || `Story ${at + 1}`,
    story: clean(story),
    // A criterion describes a situation, in which "currently" is no claim.
    criteria: criteria
      .map(({ given, when, outcome }) => ({
        given: clean(given, true),
        when: clean(when, true),
        outcome: clean(outcome, true),
      }))
      .filter((each) => Object.values(each).every(Boolean)),
  }));
  const asked = drafted.questions.map((each) => clean(each, true)).filter(Boolean);
  const questions = [...doubts.map((claim) => `Is this so? No quotation bears it out: ${claim}`), ...asked];
  return { epic, stories, today, questions, removed };
}

export function criteriaLines(criteria: Drafted['stories'][number]['criteria']): string[] {
  const lead = (word: string, text: string): string => `${word} ${text.replace(new RegExp(`^${word} `, 'i'), '')}`;
  return criteria.flatMap(({ given, when, outcome }) => [
    lead('Given', given),
    `  ${lead('When', when)}`,
    `  ${lead('Then', outcome)}`,
  ]);
}

function findingsOf({ epic, stories, today, questions }: SpecData, model: Model): Finding[] {
  const of = (rule: string, message: string, evidence: string[], more: Partial<Finding> = {}): Finding => ({
    id: findingId(rule, message),
    rule,
    level: 'advice',
    message,
    evidence: evidence.filter(Boolean),
    decidedBy: { layer: 'model', name: model.name },
    ...more,
  });
  return withDistinctIds([
    of('epic', epic.title, [epic.goal]),
    ...stories.map(({ title, story, criteria }) => of('story', title, [story, ...criteriaLines(criteria)])),
    ...today.map(({ claim, file, line, quote }) =>
      of('today', claim, quote.trim().split(/\r?\n/), { at: { file, line } }),
    ),
    ...questions.map((question) => of('open-question', question, [], { level: 'question' })),
  ]);
}

/** `listedStories` are the titles of an epic that is filed already. */
export async function draftSpec({ model, idea, cwd }: SpecOptions, listedStories: string[] = []): Promise<SpecReport> {
  if (!idea.trim()) throw new TewipError('BAD_INPUT', 'The idea is empty.', 'Say in a sentence what it is.');
  const tree = workingTree(cwd);
  const readable = tree.files.filter(
    (file) => /^(source|test)$/.test(roleOf(file)) || /^[^.].*\.(md|rst)$/i.test(file),
  );
  const related = ranked(tree, readable, idea).flatMap(({ file, score }) => (score > 0 ? file : []));
  const files = await fitting(tree, related, 10);
  const isListed = listedStories.length > 0;
  const task = isListed ? `${TASK}\n${AS_LISTED}` : TASK;
  const facts = { idea, standards: standardsFor(tree, Object.keys(files)) };
  // As a fact, a title such as "Password: reset it" would lose the word that looks like a credential.
  const shown = isListed ? { ...files, [LIST]: listedStories.join('\n') } : files;
  const { removed, ...data } = checked(await insist(model, { task, facts, files: shown, reply }), idea, files);
  const counts = [
    plural(data.stories.length, 'story', 'stories'),
    plural(data.today.length, 'quoted claim'),
    plural(data.questions.length, 'open question'),
  ];
  const dropped = removed > 0 ? ` Left out ${plural(removed, 'sentence')} with an estimate or a date.` : '';
  return {
    version: 1,
    verb: 'spec',
    status: 'pass',
    summary: `A draft, with ${counts.join(', ')}.${dropped}`,
    findings: findingsOf(data, model),
    notChecked: [
      { what: 'Whether a quotation means what is claimed of it', why: 'only its words were found' },
      { what: 'The rest of the system', why: `the model saw ${plural(Object.keys(files).length, 'file')}` },
    ],
    data,
    model: model.use(),
  };
}

/** Has a model draft an epic and its stories, and checks each quotation about the system as it is. It writes nothing. */
export const spec = (options: SpecOptions): Promise<SpecReport> => draftSpec(options);
