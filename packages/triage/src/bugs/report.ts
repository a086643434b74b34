import { type Draft, safeDraft } from '@tewip/connect';
import { type Finding, findingId, listSome, plural, type Report, splitLines } from '@tewip/core';
import type { Judged } from '../diagnosis/judged.ts';
import type { ExplainReport } from '../explain.ts';
import { identityOf } from './ticket.ts';

export type Fate = {
  action: 'would-file' | 'filed' | 'noted' | 'unchanged' | 'over-limit' | 'failed';
  key?: string;
  url?: string;
  isOpen?: boolean;
  /** A second ticket, made while another job was making the first. */
  twin?: string | undefined;
  problem?: string;
};

export type Bug = {
  judged: Judged;
  draft: Draft;
  /** The run that it was seen in. */
  occasion: string;
  fate: Fate;
};

type BugsData = {
  project?: string | undefined;
  /** Absent if none was asked. */
  tracker?: string | undefined;
  tickets: (Fate & { test: string; title: string; text: string })[];
  notFiled: { test: string; category: string; confidence: number; why: string }[];
};

export type BugsReport = Report<BugsData>;

type Setting = Pick<BugsData, 'project' | 'tracker'> & {
  limit: number;
  leastConfidence: number;
  env: NodeJS.ProcessEnv;
};

const COUNTED: Record<Fate['action'], string> = {
  'would-file': 'to file',
  filed: 'filed',
  noted: 'seen again',
  unchanged: 'known from this run already',
  'over-limit': 'over the limit',
  failed: 'that the tracker did not take',
};

const textOf = ({ body }: Draft): string =>
  body.map((block) => (block.type === 'link' ? `${block.text}: ${block.url}` : block.text)).join('\n');

function findingOf({ judged, draft, fate }: Bug, limit: number): Finding {
  const { action, key, url, isOpen, twin, problem } = fate;
  const cameBack = isOpen === false && action !== 'failed';
  const rule = cameBack ? 'came-back' : action;
  const reopen = cameBack && `Reopen ${key}, unless this code is from before the fix.`;
  const remedies: Partial<Record<Fate['action'], string>> = {
    'over-limit': `One call files ${limit} at most. If these have no common cause, raise --limit.`,
    failed: 'Give the same command again: nothing is filed or noted twice.',
  };
  const next = twin ? `Close ${twin}: another job filed ${key} at the same moment.` : reopen || remedies[action];
  return {
    id: findingId('bug', ...draft.identity),
    rule,
    level: 'blocking',
    message: [key, draft.title].filter(Boolean).join(' '),
    ...(judged.failure.at && { at: judged.failure.at }),
    evidence:
      action === 'would-file'
        ? splitLines(textOf(draft))
        : [url ?? [], problem ?? [], action === 'over-limit' ? `Diagnosed by ${judged.decision.rule}.` : []].flat(),
    ...(next && { next }),
    decidedBy: judged.decision.decidedBy,
  };
}

function whyNot(
  { test, decision: { category, confidence, cause } }: Judged,
  least: number,
): { why: string; isOpen: boolean } {
  if (category === 'UNKNOWN') return { why: 'Tewip cannot tell why it failed', isOpen: true };
  if (category !== 'REAL_BUG')
    return { why: `it is ${category} at ${confidence}, because ${cause}`, isOpen: confidence < least };
  if (test.status === 'flaky') return { why: 'it passed when it was tried again', isOpen: true };
  return { why: `REAL_BUG at ${confidence} is a guess, and a ticket takes ${least}`, isOpen: true };
}

function summaryOf(
  explained: ExplainReport,
  bugs: readonly Bug[],
  others: number,
  { project, tracker }: Setting,
): string {
  if (bugs.length + others === 0) return `There is no failure to file. ${explained.summary}`;
  const rest = others > 0 ? ` ${plural(others, 'failure is', 'failures are')} not filed.` : '';
  if (bugs.length === 0) return `No failure is a diagnosed real bug.${rest}`;
  const counts = Object.entries(COUNTED).flatMap(([action, words]) => {
    const { length } = bugs.filter(({ fate }) => fate.action === action);
    return length > 0 ? `${length} ${words}` : [];
  });
  const where = project ? ` for ${[tracker, project].filter(Boolean).join(' ')}` : '';
  const hint = tracker ? '' : ` Nothing was sent: add ${project ? '' : '--project and '}--create.`;
  return `${plural(bugs.length, 'real bug')}${where}: ${listSome(counts, counts.length)}.${rest}${hint}`;
}

export function reportOf(
  explained: ExplainReport,
  bugs: readonly Bug[],
  others: readonly Judged[],
  setting: Setting,
): BugsReport {
  const { project, tracker, limit, leastConfidence, env } = setting;
  const safe = (title: string): string => safeDraft({ kind: 'bug', identity: [], title, body: [] }, env).title;
  const passedOver = others.map((judged) => {
    const { why, isOpen } = whyNot(judged, leastConfidence);
    return { judged, test: safe(judged.failure.name), why: safe(why), isOpen };
  });
  const notFiled = passedOver.map(
    ({ judged, test, why, isOpen }): Finding => ({
      id: findingId('not-filed', ...identityOf(judged)),
      rule: 'not-filed',
      level: isOpen ? 'question' : 'advice',
      message: `"${test}": ${why}.`,
      ...(judged.failure.at && { at: judged.failure.at }),
      evidence: [safe(judged.failure.message)].filter(Boolean),
      ...(isOpen && { next: 'Settle it with --rerun, or say what it is with `tewip correct diagnosis`.' }),
      decidedBy: judged.decision.decidedBy,
    }),
  );
  const isUnsettled = passedOver.some(({ isOpen }) => isOpen) || explained.status !== 'pass';
  const unasked =
    bugs.length > 0 && !tracker
      ? [{ what: 'Whether they are filed already', why: 'without --create no tracker is asked' }]
      : [];
  return {
    version: 1,
    verb: 'bugs',
    status: bugs.length > 0 ? 'fail' : isUnsettled ? 'cannot-tell' : 'pass',
    summary: summaryOf(explained, bugs, others.length, setting),
    findings: [...bugs.map((bug) => findingOf(bug, limit)), ...notFiled],
    notChecked: [
      ...unasked,
      ...explained.notChecked,
      ...(bugs.length > 0
        ? [{ what: 'Whether a person has filed the same bug', why: 'Tewip knows only its own tickets' }]
        : []),
    ],
    data: {
      project,
      tracker,
      tickets: bugs.map(({ judged, draft, fate }) => ({
        test: safe(judged.failure.name),
        title: draft.title,
        text: textOf(draft),
        ...fate,
      })),
      notFiled: passedOver.map(({ judged: { decision }, test, why }) => ({
        test,
        category: decision.category,
        confidence: decision.confidence,
        why,
      })),
    },
  };
}
