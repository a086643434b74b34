import { type Element, textAt } from '../../syntax/xml.ts';
import type { Failure } from '../model.ts';

type Telling = (stack: string) => Partial<Failure>;

/** Runners whose `message` or `type` says little, and where in the body they say more. */
const VAGUE: [applies: (failure: Partial<Failure>) => boolean, tell: Telling][] = [
  // gotestsum and go-junit-report
  [
    ({ message }) => message === 'Failed',
    (stack) => ({ message: stack.replace(/^[ \t]*(?:===|---) [A-Z]+\b.*$/gm, '').trim() || 'Failed' }),
  ],
  // pytest
  [
    ({ message }) => message === 'collection failure',
    (stack) => ({ message: stack.match(/(?<=^E {3})\S.*/gm)?.at(-1) ?? 'collection failure' }),
  ],
  // Playwright, which gives the test's place and title
  [
    ({ type, message }) => type === 'FAILURE' && /^\S+:\d+:\d+ /.test(message ?? ''),
    (stack) => ({ type: undefined, message: /\n\n[ \t]*(\S.*)/.exec(stack.trim())?.[1] }),
  ],
  // node:test, which takes the line breaks out of the message
  [
    ({ type }) => type === 'testCodeFailure',
    (stack) => {
      const [, type, message] = /^ {2}cause: (\w+)(?: \[\w+\])?: ([\s\S]*?)\n {6}at /m.exec(stack.slice(0, 8000)) ?? [];
      return message ? { type, message: message.replace(/^ {2}/gm, '') } : {};
    },
  ],
];

export function failureIn(element: Element): Partial<Failure> {
  const { type, message } = element.attributes;
  const stack = textAt(element, 'stackTrace') || element.text;
  const given = { type, message, stack };
  return { ...given, ...(stack && VAGUE.find(([applies]) => applies(given))?.[1](stack)) };
}

/** WebdriverIO writes an empty `failure` before the `error` that has the message. */
export function failuresIn(element: Element): Partial<Failure>[] {
  const failures = element.children.filter(({ name }) => name === 'failure' || name === 'error').map(failureIn);
  const telling = failures.filter(({ type, message, stack }) => type || message || stack);
  return telling.length > 0 ? telling : failures;
}
