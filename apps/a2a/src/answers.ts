import { TaskState } from '@a2a-js/sdk';
import { inert, renderReport } from '@tewip/core';
import { refusalOf, type Shown } from '@tewip/verbs/agents';
import { inputOffered, type Skill, skills } from './skills.ts';

const LONGEST_TEXT_BYTES = 24_000;
/** Words that name no file may be prose, as in "pick something for me". */
const UNCLEAR = ['BAD_INPUT', 'PATH_NOT_FOUND', 'REPORT_NOT_FOUND'];
const REJECTIONS = ['NOT_OFFERED', 'FS_SANDBOX_DENIED', 'BUSY'];

/** As the protocol's JSON has it. */
type Part = ({ text: string } | { data: unknown }) & { mediaType: string };

/** How a task ends, or waits. `facts` go into its metadata and the log. */
export type Answer = { state: TaskState; parts: Part[]; report?: Part[]; facts?: { status?: string; code?: string } };

const text = (words: string): Part => ({ text: words, mediaType: 'text/markdown' });
const data = (value: unknown): Part => ({ data: value, mediaType: 'application/json' });

export const cancelled: Answer = { state: TaskState.TASK_STATE_CANCELED, parts: [text('Nothing was judged.')] };

export function choices(problem: string, offered: readonly Skill[] = skills): Answer {
  const lines = offered.map(
    (skill) => `- ${skill.id}: ${skill.question} For example \`${skill.example}\`. ${inputOffered(skill)}`,
  );
  const how = 'Answer with a skill and its arguments, or with the data {"skill": ID, "input": {...}}.';
  const listed = offered.map(({ id, question, example, fields }) => ({
    skill: id,
    question,
    example,
    input: fields.map(({ name, type, description }) => ({ name, type, description })),
  }));
  return {
    state: TaskState.TASK_STATE_INPUT_REQUIRED,
    parts: [text(`${problem} ${how}\n\n${lines.join('\n')}`), data({ choices: listed })],
  };
}

/** The data is the whole report. The text is for a model, and keeps the most urgent findings that fit. */
export function reported({ report, view }: Shown): Answer {
  const { status, summary } = report;
  return {
    state: TaskState.TASK_STATE_COMPLETED,
    parts: [{ text: `${status}: ${inert(summary)}`, mediaType: 'text/plain' }],
    report: [text(renderReport(report, { format: 'markdown', view, limit: LONGEST_TEXT_BYTES })), data(report)],
    facts: { status },
  };
}

export function refused(error: unknown, skill: Skill): Answer {
  const { code, message } = refusalOf(error);
  const facts = { code };
  if (UNCLEAR.includes(code)) return { ...choices(message.replace(/ See `tewip \w+ --help`\.$/, ''), [skill]), facts };
  return {
    state: REJECTIONS.includes(code) ? TaskState.TASK_STATE_REJECTED : TaskState.TASK_STATE_FAILED,
    parts: [{ text: `${code}: ${message}`, mediaType: 'text/plain' }, data({ code, message })],
    facts,
  };
}
