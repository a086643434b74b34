import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { holdInput, Roots, refusalOf, verbNamed } from './index.ts';

function held(verb, input) {
  const cwd = folder();
  const place = { roots: new Roots([cwd], () => ''), cwd, signal: new AbortController().signal };
  return holdInput(verbNamed(verb), input, place).then(
    () => 'allowed',
    ({ code }) => code,
  );
}

test.for([
  ['plan', { feature: 'The login page (/login) locks an account' }, 'allowed'],
  ['pursue', { goal: '/checkout takes a voucher' }, 'allowed'],
  ['perf', { report: 'summary.json', label: '/checkout' }, 'allowed'],
  ['pursue', { goal: 'vouchers', report: ['../junit.xml'] }, 'FS_SANDBOX_DENIED'],
])('words that name a route are no path: %s %j', async ([verb, input, outcome]) => {
  expect(await held(verb, input)).toBe(outcome);
});

test('a refusal holds no credential, though a colour stood before it', () => {
  const { message } = refusalOf(new Error(`it printed \u001B[31mghp_${'a'.repeat(36)}\u001B[0m`));
  expect(message).toMatch(/it printed \[credential]$/);
});
