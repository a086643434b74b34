import { type Block, type Draft, type Project, type Ticket, trackerFor } from '@tewip/connect';
import { type Finding, findingId, plural, type Report, shorten, TewipError } from '@tewip/core';
import type { HostOptions } from '../build/github.ts';
import { criteriaLines, draftSpec, type SpecOptions, type SpecReport } from './spec.ts';

const LONGEST_LISTED_TITLE = 200;
const LISTED = /^Story (\d{1,2}): (.+)$/gm;

type Story = SpecReport['data']['stories'][number];

type Filing = {
  kind: 'epic' | 'story';
  title: string;
  action: 'would-file' | 'filed' | 'unchanged' | 'failed';
  key?: string;
  url?: string;
  /** A second ticket, made while another job was making the first. */
  twin?: string;
  problem?: string;
};

export type FileSpecOptions = SpecOptions &
  HostOptions & {
    /** The tracker's project. */
    project: string;
    /** Without it the tracker is not asked. */
    create?: boolean | undefined;
  };

export type FiledSpecReport = Report<SpecReport['data'] & { tickets: Filing[] }>;

/** The idea, and not the model's words, as those differ each time. */
const identityOf = (idea: string): string =>
  idea
    .normalize()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.!\s]+$/, '')
    .trim();

const listed = ({ title }: Story): string => shorten(title, LONGEST_LISTED_TITLE);

function section(heading: string, type: 'text' | 'code', lines: string[], isKeptWhole = false): Block[] {
  return lines.length > 0
    ? [
        { type: 'heading', text: heading },
        { type, text: lines.join('\n'), isKeptWhole },
      ]
    : [];
}

function epicOf(idea: string, { data: { epic, stories, today, questions }, model }: SpecReport): Draft {
  const body: Block[] = [
    { type: 'text', text: epic.goal },
    // A later run reads this list, and every markup keeps a block of code as it is.
    ...section(
      'Stories',
      'code',
      stories.map((story, at) => `Story ${at + 1}: ${listed(story)}`),
      true,
    ),
    ...section(
      'What it does today',
      'text',
      today.map(({ claim, file, line }) => `${claim} (${file}:${line})`),
    ),
    ...section('Open questions', 'text', questions),
    { type: 'text', text: `Drafted by ${model?.name ?? 'a model'}, from the idea: ${shorten(idea, 4000)}` },
  ];
  return { kind: 'epic', identity: [identityOf(idea)], title: epic.title, body };
}

function storyOf({ title, story, criteria }: Story, identity: string[], parent: Ticket): Draft {
  const body: Block[] = [
    { type: 'text', text: story },
    ...section(
      'Acceptance criteria',
      'text',
      criteriaLines(criteria).map((line) => line.trim()),
    ),
    { type: 'link', text: `Part of ${parent.key}`, url: parent.url },
  ];
  return { kind: 'story', identity, title, body, parent };
}

function filingOf(
  kind: Filing['kind'],
  { ticket: { title, key, url }, isNew, twin }: Awaited<ReturnType<Project['file']>>,
): Filing {
  return { kind, title, action: isNew ? 'filed' : 'unchanged', key, url, ...(twin && { twin: twin.key }) };
}

/** The epic lists its stories, so that any machine can finish what another began. */
async function fileAll(project: Project, options: SpecOptions): Promise<{ drafted: SpecReport; tickets: Filing[] }> {
  const listedIn = (epic: Ticket | undefined) =>
    [...(epic?.text.matchAll(LISTED) ?? [])].map(([, number = '', title = '']) => ({ number, title: title.trim() }));
  const begun = await project.find('epic', [identityOf(options.idea)]);
  let drafted = await draftSpec(
    options,
    listedIn(begun).map(({ title }) => title),
  );
  const epic = begun ? { ticket: begun, isNew: false } : await project.file(epicOf(options.idea, drafted));
  const wanted = epic.isNew
    ? drafted.data.stories.map((story, at) => ({ number: `${at + 1}`, title: listed(story) }))
    : listedIn(epic.ticket);
  // Another job filed the epic while the model was writing this one.
  if (!begun && !epic.isNew)
    drafted = await draftSpec(
      options,
      wanted.map(({ title }) => title),
    );

  const tickets = [filingOf('epic', epic)];
  let stopped: string | undefined;
  async function fileStory(number: string, title: string, at: number): Promise<Filing> {
    const identity = [epic.ticket.id, number];
    const { stories } = drafted.data;
    const story = epic.isNew ? stories[at] : stories.find((each) => identityOf(listed(each)) === identityOf(title));
    if (story) return filingOf('story', await project.file(storyOf(story, identity, epic.ticket)));
    const ticket = await project.find('story', identity);
    if (ticket) return filingOf('story', { ticket, isNew: false });
    return { kind: 'story', title, action: 'failed', problem: 'The epic lists it, and the model did not write it.' };
  }
  for (const [at, { number, title }] of wanted.entries()) {
    options.onProgress?.(`Filing story ${at + 1} of ${wanted.length}`);
    try {
      tickets.push(
        stopped ? { kind: 'story', title, action: 'failed', problem: stopped } : await fileStory(number, title, at),
      );
    } catch (error) {
      if (!(error instanceof TewipError)) throw error;
      stopped = error.message;
      tickets.push({ kind: 'story', title, action: 'failed', problem: stopped });
    }
  }
  return { drafted, tickets };
}

function findingOf({ kind, title, action, key, url, twin, problem }: Filing, at: number): Finding {
  const words = { 'would-file': 'Would be filed', filed: 'Filed', unchanged: 'Filed before', failed: 'Not filed' }[
    action
  ];
  return {
    id: findingId('ticket', `${at}`, title),
    rule: 'ticket',
    level: action === 'failed' ? 'blocking' : 'advice',
    message: `${words}: the ${kind} ${[key, `"${title}"`].filter(Boolean).join(' ')}.`,
    evidence: [url ?? [], problem ?? []].flat(),
    ...(twin && { next: `Close ${twin}: another job filed ${key} at the same moment.` }),
    ...(problem && { next: 'Give the same command again: it files only what is missing.' }),
    decidedBy: { layer: 'rule', name: 'ticket' },
  };
}

/** As `spec`, and files the epic and its stories: each once, however often it is called with the same idea. */
export async function fileSpec(options: FileSpecOptions): Promise<FiledSpecReport> {
  const { project, create } = options;
  if (!create) {
    const drafted = await draftSpec(options);
    const { epic, stories } = drafted.data;
    const tickets = [epic, ...stories].map(
      ({ title }, at): Filing => ({ kind: at ? 'story' : 'epic', title, action: 'would-file' }),
    );
    const summary = `${drafted.summary} With --create it is filed in ${project}, as ${plural(tickets.length, 'ticket')}.`;
    return { ...drafted, summary, data: { ...drafted.data, tickets } };
  }
  // A wrong token is found before the model is paid.
  const tracker = trackerFor(project, options);
  const { drafted, tickets } = await fileAll(await tracker.open(), options);
  const count = (wanted: Filing['action']): number => tickets.filter(({ action }) => action === wanted).length;
  const [before, failed] = [count('unchanged'), count('failed')];
  const rest = `${before > 0 ? `, ${before} filed before` : ''}${failed > 0 ? `, ${failed} not filed` : ''}`;
  const unchanged = {
    what: 'Whether the tickets that were filed before say what this draft says',
    why: 'no ticket is edited',
  };
  const unlisted = { what: 'Whether the epic has its stories', why: 'it no longer lists them as "Story 1: TITLE"' };
  return {
    ...drafted,
    status: failed > 0 ? 'fail' : tickets.length === 1 ? 'cannot-tell' : 'pass',
    summary: `${drafted.summary} In ${tracker.name} ${project}: ${plural(count('filed'), 'ticket')} filed${rest}.`,
    findings: [...drafted.findings, ...tickets.map(findingOf)],
    notChecked: [
      ...drafted.notChecked,
      ...(before > 0 ? [unchanged] : []),
      ...(tickets.length === 1 ? [unlisted] : []),
    ],
    data: { ...drafted.data, tickets },
  };
}
