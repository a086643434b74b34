import { diagnoser, errorShape } from '../src/index.ts';

/** A failed test. `error` is a message or a whole failure, or a list of those. */
export function failing(error, { name = 'checks out', attempts = 1, ...rest } = {}) {
  const failures = [error].flat().map((each) => (typeof each === 'string' ? { message: each } : each));
  return {
    name,
    suite: ['cart'],
    status: 'failed',
    failures,
    attempts: Array.from({ length: attempts }, () => ({ status: 'failed', failures })),
    output: { stdout: '', stderr: '' },
    attachments: [],
    ...rest,
  };
}

export const passing = (count) => Array.from({ length: count }, () => failing([], { status: 'passed' }));

const CODES = { b: 'base', u: 'unrelated', s: 'same', w: 'with-change', x: 'unknown' };

/**
 * Diagnoses one error. `past` is newest first, a word for each result: the code that it ran on (see CODES), then `+`
 * for a pass, `-` for a failure with this error, `~` for a pass on a retry after it, or a digit for another error.
 */
export function diagnose(error, { past, test: about, others = [], ...known } = {}) {
  const test = failing(error, about);
  const results = past?.split(' ').map(([code, mark], index) => ({
    code: CODES[code],
    branch: code === 'b' ? 'main' : `branch-${index}`,
    status: { '+': 'passed', '~': 'flaky' }[mark] ?? 'failed',
    shape: mark === '+' ? undefined : '-~'.includes(mark) ? errorShape(test.failures) : `error ${mark}`,
  }));
  return diagnoser([test, ...others])({ test, past: results, ...known });
}

/** The rule and its confidence, as in `env-network 0.8`. */
export function verdict(error, known) {
  const { rule, confidence } = diagnose(error, known);
  return `${rule} ${confidence}`;
}

export const REFUSED = 'connect ECONNREFUSED 127.0.0.1:5432';
export const SLOW = 'Test timed out in 5000ms.';
export const ODD = 'the cart is in a state of flux';
export const WRONG = { type: 'AssertionError', message: 'expected 3 to be 4', expected: '4', actual: '3' };
export const COVERED = `locator.click: Timeout 900ms exceeded.
Call log:
  - waiting for getByText('Save')
    - locator resolved to <button>Save</button>
      - <div class="veil"></div> intercepts pointer events`;
