import { comparedValues } from './compared-values.ts';
import type { Failure } from './model.ts';
import { plainText } from './plain-text.ts';

const FRAME = /^[ \t]+at \S|^at [\w$.<>/]+ ?\(|^[ \t]*(?:❯ \S|>? *\d+ \|)/m;
const TYPED = /^((?:[\w$]+(?:\.|::|\\))*[\w$]*(?:Error|Exception|Failure))(?: \[\w+\])?(?: ?:\s+|$)/;
const MAX_DERIVED_MESSAGE = 4000;

function messageIn(stack: string): string {
  const head = stack.slice(0, MAX_DERIVED_MESSAGE);
  // Python puts the error after its frames.
  const python = head.startsWith('Traceback (most recent') && /^(?!Traceback)\S[\s\S]*/m.exec(head)?.[0];
  return python || head.slice(0, FRAME.exec(head)?.index).trim() || (head.split('\n')[0] ?? '');
}

/** Fills in what the runner left out from what it gave. */
export function failureOf(given: Partial<Failure>): Failure {
  const stack = plainText(given.stack);
  const stated = plainText(given.message);
  const text = stated || messageIn(stack);
  const typed = TYPED.exec(text.slice(0, 500));
  const type = plainText(given.type) || typed?.[1] || TYPED.exec(stack.slice(0, 500))?.[1];
  const message = stated || text.slice(typed?.[0].length) || type || 'Failed, with no message.';
  const { expected, actual } =
    given.expected !== undefined || given.actual !== undefined
      ? given
      : (comparedValues(message) ?? comparedValues(stack) ?? {});
  return {
    ...(type && { type }),
    message,
    ...(stack && { stack }),
    ...(expected !== undefined && { expected }),
    ...(actual !== undefined && { actual }),
  };
}
