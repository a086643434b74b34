import { shorten, TewipError } from '@tewip/core';
import type * as z from 'zod';
import { type Field, fieldsOf, type Verb } from '../verb.ts';
import type { Roots } from './roots.ts';

/** They choose an exit code or a form of output, and an agent's call has neither. */
const FOR_A_SHELL = ['strict', 'gate', 'list'];

/** Any other text in an input is taken for files to read, so that a verb's new field is held to the roots unasked. */
const TEXTS: Record<string, 'words' | 'range' | 'place'> = {
  branch: 'words',
  diff: 'range',
  engine: 'words',
  feature: 'words',
  files: 'place',
  goal: 'words',
  label: 'words',
  paths: 'place',
  repository: 'words',
  target: 'place',
  view: 'words',
  words: 'words',
};

function forAnAgent(description: string): string {
  return description
    .replace('; - is stdin', '')
    .replace(
      /--([a-z][a-z-]*)/g,
      (_, flag: string) => `\`${flag.replace(/-(.)/g, (__, next: string) => next.toUpperCase())}\``,
    );
}

/** The fields that may be offered to an agent, described without a command line's terms. */
export function fieldsForAgents(verb: Verb, without: readonly string[] = []): Field[] {
  return fieldsOf(verb)
    .filter(({ name, personOnly }) => !personOnly && ![...FOR_A_SHELL, ...without].includes(name))
    .map((field) => ({ ...field, description: forAnAgent(field.description) }));
}

/** Models write `null` or `""` for what they leave out, and one path for a list of one. */
export function inputMeant(wanted: z.ZodObject, given: Record<string, unknown>): Record<string, unknown> {
  const shape: Record<string, z.ZodType> = wanted.shape;
  const isList = (name: string): boolean =>
    Object.hasOwn(shape, name) && shape[name]?.safeParse(['a']).success === true;
  return Object.fromEntries(
    Object.entries(given)
      .filter(([, value]) => value !== null && value !== '')
      .map(([name, value]) => [name, typeof value === 'string' && isList(name) ? [value] : value]),
  );
}

function holdRange(range: string): void {
  if (!/(^|\.\.)\s*-|\p{Cc}/u.test(range)) return;
  throw new TewipError('BAD_INPUT', `"${shorten(range)}" is no range of commits.`, 'One looks like main...HEAD.');
}

/** Refuses an agent's input if it makes a person's decision, or leads outside the roots. */
export async function holdInput(
  verb: Verb,
  input: Record<string, unknown>,
  { roots, cwd, signal }: { roots: Roots; cwd: string; signal: AbortSignal },
): Promise<void> {
  for (const { name, personOnly } of fieldsOf(verb)) {
    if (personOnly && input[name] !== undefined)
      throw new TewipError(
        'NOT_OFFERED',
        `\`${name}\` is a person’s decision.`,
        `A person can give it to \`tewip ${verb.name}\`.`,
      );
    const kind = TEXTS[name];
    for (const text of [input[name]].flat().filter((value) => typeof value === 'string')) {
      if (kind === 'range') holdRange(text);
      else if (kind === 'place') roots.holdPlace(cwd, text);
      else if (kind === undefined) await roots.holdFiles(cwd, text, signal);
    }
  }
}
