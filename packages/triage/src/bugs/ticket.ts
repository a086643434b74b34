import { type Block, type Draft, safeDraft } from '@tewip/connect';
import { splitLines } from '@tewip/core';
import type { Judged } from '../diagnosis/judged.ts';
import type { ExplainData } from '../explain.ts';

const MOST_FRAMES = 15;

export type Run = NonNullable<ExplainData['origin']> & { url?: string | undefined };

export function identityOf({ id, shape }: Judged): string[] {
  // A shape may end in the failing line's number, which moves with each edit above it.
  return [id.file, id.name, shape.replace(/( at [\w.$-]+):\d+/g, '$1')];
}

function runBlocks(lead: string, { branch, commit, ci, url }: Run): Block[] {
  const where = [
    branch && ` on ${branch}`,
    commit && ` at ${commit.slice(0, 7)}`,
    ci?.pullRequest && `, in pull request ${ci.pullRequest}`,
  ];
  return [
    { type: 'text', text: `${lead}${where.filter(Boolean).join('')}.` },
    ...(url ? [{ type: 'link' as const, text: 'Open the run', url }] : []),
  ];
}

export function sightingOf(run: Run, isOpen: boolean): Block[] {
  return runBlocks(isOpen ? 'It failed again' : 'This ticket is closed, but it failed again', run);
}

export function draftOf(judged: Judged, run: Run, env: NodeJS.ProcessEnv): Draft {
  const { name, file, at, type, message, stack = '', expected, actual, codeContext = '' } = judged.failure;
  const { confidence, cause, evidence, next, rule, decidedBy } = judged.decision;
  const error = type && !message.includes(type) ? `${type}: ${message}` : message;
  const said = splitLines(error).filter((line) => line.trim());
  const frames = splitLines(stack).filter((line) => line.trim() && !error.includes(line.trim()));
  const place = at ? [at.file, at.line].filter(Boolean).join(':') : file;
  const decider = decidedBy.layer === 'rule' ? `the rule ${rule}` : `${decidedBy.name} (${rule})`;
  const body: Block[] = [
    { type: 'text', text: `Test: ${name}${place ? `\nPlace: ${place}` : ''}` },
    ...runBlocks('It failed', run),
    { type: 'heading', text: 'Error' },
    { type: 'code', text: [error, ...frames.slice(0, MOST_FRAMES)].join('\n') },
    {
      type: 'code',
      text: expected === undefined || actual === undefined ? '' : `expected: ${expected}\nactual:   ${actual}`,
    },
    { type: 'code', text: codeContext },
    { type: 'heading', text: 'Evidence' },
    { type: 'text', text: `It is taken for a real bug, because ${cause}. Decided by ${decider}, at ${confidence}.` },
    { type: 'code', text: evidence.join('\n') },
    { type: 'text', text: next },
  ];
  return safeDraft(
    { kind: 'bug', identity: identityOf(judged), title: `${name} fails${said[0] ? `: ${said[0]}` : ''}`, body },
    env,
  );
}
