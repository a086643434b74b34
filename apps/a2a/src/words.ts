import { parseArgs } from 'node:util';
import { shorten, TewipError } from '@tewip/core';
import { type Field, fieldsOf, type Verb } from '@tewip/verbs';

/** Quotes keep spaces. Nothing else is special, so a path of Windows keeps its backslashes. */
export function wordsOf(text: string): string[] {
  return [...text.matchAll(/(?:"[^"]*"|'[^']*'|`[^`]*`|\S)+/g)].map(([word]) => word.replace(/(["'`])(.*?)\1/gs, '$2'));
}

const flagOf = ({ name }: Field): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function unclear(problem: string): TewipError {
  return new TewipError('BAD_INPUT', problem, '');
}

function valueFor({ name, type }: Field, values: string[]): unknown {
  if (type === 'flag') return true;
  if (type === 'list') return values;
  if (values.length !== 1) throw unclear(`\`${name}\` takes one value, and was given ${values.length}.`);
  return type === 'number' ? Number(values[0]) : values[0];
}

/** Reads a verb's input from words, as its command line would. */
export function inputFrom(verb: Verb, args: string[]): Record<string, unknown> {
  const fields = fieldsOf(verb);
  const positional = fields.find((field) => field.positional);
  const given = new Map<Field, string[]>();
  let taker = positional;
  for (const token of parseArgs({ args, strict: false, tokens: true }).tokens) {
    const field = token.kind === 'option' ? fields.find((each) => flagOf(each) === token.name) : taker;
    if (token.kind === 'option-terminator') {
      taker = positional;
      continue;
    }
    if (!field || (field.type === 'flag' && token.value !== undefined))
      throw unclear(`"${shorten(args[token.index] ?? '', 60)}" is nothing that this skill takes.`);
    const values = given.get(field) ?? [];
    if (token.value !== undefined) values.push(token.value);
    given.set(field, values);
    const wantsMore = field.type === 'list' || (field.type !== 'flag' && values.length === 0);
    taker = wantsMore ? field : positional;
  }
  const empty = [...given].find(([{ type }, values]) => type !== 'flag' && values.length === 0);
  if (empty) throw unclear(`\`${empty[0].name}\` needs a value.`);
  return Object.fromEntries([...given].map(([field, values]) => [field.name, valueFor(field, values)]));
}
