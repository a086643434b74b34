import { expect, test } from 'vitest';
import { diagnose, verdict } from '../../test/incident.ts';

test.each([
  `duplicate key value violates unique constraint "users_email_key"`,
  `sqlite3.IntegrityError: UNIQUE constraint failed: t.a`,
  `Duplicate entry 'ann' for key 'name'`,
  `Validation failed: Email has already been taken`,
])('%s', (message) => {
  expect(verdict(message)).toBe('test-data-collision 0.7');
});

test('never clears, even after a pass on a retry', () => {
  expect(diagnose('duplicate key', { test: { status: 'flaky' } })).toMatchObject({
    category: 'TEST_DATA',
    confidence: 0.6,
    kind: 'data',
    gate: { clears: false },
  });
});

test('is less sure of a file that exists', () => {
  expect(verdict("EEXIST: file already exists, mkdir 'out'")).toBe('test-data-collision 0.5');
});
