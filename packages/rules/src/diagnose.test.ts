import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COVERED, diagnose, ODD, REFUSED, SLOW, WRONG } from '../test/incident.ts';
import { RULES } from './rules.ts';

test('a later rule that disagrees takes 0.1 off, and says so', () => {
  expect(diagnose(REFUSED, { test: { status: 'flaky' } })).toMatchObject({
    rule: 'env-network',
    confidence: 0.7,
    evidence: [REFUSED, 'But timing-retry-pass suggests that its result varies on the same code.'],
  });
});

test('UNKNOWN says what each rule looked for', () => {
  const { category, confidence, evidence } = diagnose(ODD);
  expect([category, confidence]).toEqual(['UNKNOWN', 0]);
  expect(RULES.filter(({ looks }) => !evidence.join().includes(looks[1]))).toEqual([]);
});

test.each([
  [WRONG, 'logic_error'],
  [REFUSED, 'environment'],
  ['duplicate key', 'data'],
  [SLOW, 'concurrency'],
  [ODD, 'unknown'],
])('the kind comes from the error alone (%#)', (error, kind) => {
  expect([diagnose(error).kind, diagnose(error, { past: 's+ b~ b1' }).kind]).toEqual([kind, kind]);
});

test('colour and CRLF change nothing', () => {
  expect(diagnose(`\x1b[31m${COVERED.replaceAll('\n', '\x1b[39m\r\n')}`)).toEqual(diagnose(COVERED));
});

test('a failure that only this change has shown never clears', () => {
  const errors = fc.subarray([REFUSED, SLOW, ODD, WRONG, COVERED, 'deadlock detected', 'EADDRINUSE'], { minLength: 1 });
  const results = fc.array(fc.constantFrom(...'b+ b1 b2 u+ u1 w+ w- w~ s- x- x~ x+'.split(' ')), { minLength: 1 });
  fc.assert(
    fc.property(errors, results, (error, past) => !diagnose(error, { past: past.join(' ') }).gate.clears),
    { seed: 1, numRuns: 500 },
  );
});

test('the manual lists each rule, in order', () => {
  const manual = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
  const listed = [...manual.matchAll(/^\| `([\w-]+)` \| ([A-Z_]+) \|/gm)].map(([, name, category]) => [name, category]);
  expect(listed).toEqual(RULES.map(({ name, category }) => [name, category]));
});
