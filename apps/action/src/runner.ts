import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { type Finding, inert, shorten, withoutCredentials } from '@tewip/core';

/** GitHub shows ten annotations of each level for a step. One is left for the gate. */
const MOST_ANNOTATIONS = 9;
const LEVELS = { blocking: 'error', advice: 'warning', question: 'notice' } as const;

type Level = (typeof LEVELS)[Finding['level']];

const percentEncoded = (text: string, marks: RegExp): string =>
  withoutCredentials(inert(text)).replace(marks, encodeURIComponent);

export function command(level: Level, message: string, properties: Record<string, string | number | undefined>): void {
  const listed = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${percentEncoded(`${value}`, /[%\n:,]/g)}`,
  );
  process.stdout.write(`::${level} ${listed.join(',')}::${percentEncoded(message, /[%\n]/g)}\n`);
}

/** Whatever the text holds, the runner obeys none of it. */
export function log(text: string): void {
  const resume = randomUUID();
  process.stdout.write(`::stop-commands::${resume}\n${withoutCredentials(inert(text)).trimEnd()}\n::${resume}::\n`);
}

export function setOutputs(outputs: Record<string, string | number | boolean | undefined>): void {
  const end = randomUUID();
  const lines = Object.entries(outputs).map(([name, value]) => `${name}<<${end}\n${value ?? ''}\n${end}\n`);
  if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, lines.join(''));
}

export function addToSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

/** Marks the lines of the first findings that nobody has decided on. `warned` warnings have been given already. */
export function annotate(findings: readonly Finding[], isFile: (path: string) => boolean, warned: number): void {
  for (const [level, name] of Object.entries(LEVELS)) {
    const open = findings.filter(
      (each) => each.level === level && (level === 'blocking' || each.decidedBy.layer !== 'person'),
    );
    const room = Math.max(0, MOST_ANNOTATIONS - (name === 'warning' ? warned : 0));
    const placed = open.filter(({ at }) => at && isFile(at.file));
    for (const { at, rule, message, evidence, next } of placed.slice(0, room)) {
      const lines = [message, ...evidence.slice(0, 6), next ?? ''].map((line) => shorten(line, 400)).filter(Boolean);
      command(name, lines.join('\n'), { title: `Tewip: ${rule}`, file: at?.file, line: at?.line });
    }
  }
}
