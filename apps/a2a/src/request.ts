import type { Message } from '@a2a-js/sdk';
import { TewipError } from '@tewip/core';
import { inputMeant } from '@tewip/verbs/agents';
import { type Skill, skills } from './skills.ts';
import { inputFrom, wordsOf } from './words.ts';

/** The input is read only when it is asked for, as it may be unclear where the skill is not. */
export type Asked = { skill: Skill; input(): Record<string, unknown> };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

function skillNamed(name: unknown): Skill | undefined {
  const wanted = typeof name === 'string' ? name.trim().toLowerCase().replace(/[:.]$/, '') : undefined;
  return skills.find(({ id, verb }) => wanted === id || wanted === verb.name);
}

function fromData(data: unknown, usual: Skill | undefined): Asked | undefined {
  if (!isRecord(data)) return undefined;
  const { skill: name, input: inner, ...beside } = data;
  const skill = name === undefined ? usual : skillNamed(name);
  return (
    skill && {
      skill,
      input() {
        const given = inner ?? {};
        if (isRecord(given)) return inputMeant(skill.verb.input, { ...beside, ...given });
        throw new TewipError('BAD_INPUT', '`input` must be an object.', '');
      },
    }
  );
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^```(json)?|```$/g, ''));
  } catch {
    return undefined;
  }
}

function fromText(text: string, usual: Skill | undefined): Asked | undefined {
  const data = jsonIn(text);
  if (isRecord(data)) return fromData(data, usual);
  const [question = '', ...rest] = text.split('?');
  const questioned = skills.find((skill) => lettersOf(skill.question) === lettersOf(question));
  if (questioned) return { skill: questioned, input: () => inputFrom(questioned.verb, wordsOf(rest.join('?'))) };
  const words = wordsOf(text.replace(/^`([^`]*)`$/, '$1').replace(/^tewip\s+/i, ''));
  const named = skillNamed(words[0]);
  const skill = named ?? usual;
  return skill && { skill, input: () => inputFrom(skill.verb, named ? words.slice(1) : words) };
}

/**
 * What a message asks, where that is certain. Prose is never guessed at: a verdict on another question than the one that
 * was meant would pass for its answer. `earlier` is the skill that the task has asked the input of.
 */
export function askedIn({ parts }: Message, earlier: unknown): Asked | undefined {
  const contents = parts.flatMap(({ content }) => content ?? []);
  const data = contents.filter((content) => content.$case === 'data');
  const texts = contents.flatMap((content) => (content.$case === 'text' ? content.value : []));
  if (data.length === 0) return fromText(texts.join(' ').trim(), skillNamed(earlier));
  return data.length === 1 ? fromData(data[0]?.value, skillNamed(texts[0] ?? earlier)) : undefined;
}
