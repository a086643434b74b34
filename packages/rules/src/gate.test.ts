import { expect, test } from 'vitest';
import { COVERED, diagnose, failing, REFUSED, SLOW, WRONG } from '../test/incident.ts';

test.each([
  ['the base fails alike now', REFUSED, 'b- b+', true],
  ['two other branches fail alike', REFUSED, 'u- u- b+', true],
  ['one other branch may have its own bug', REFUSED, 'u- b+', false],
  ['the outage is over', REFUSED, 'b+ b- b-', false],
  ['the base fails in another way', REFUSED, 'b1', false],
  ['it failed alike only with the change', REFUSED, 'w- s- b+', false],
  ['that code may hold the change', REFUSED, 'x- x-', false],
  ['the button is covered on the base too', COVERED, 'b-', true],
  ['a time-out alone is under 0.7', SLOW, 'b-', false],
  ['a flaky test times out as it has before', SLOW, 'b+ b- b+ b1', true],
  ['a wrong value comes and goes on the base', WRONG, 'b+ b- b+ b1 b-', true],
  ['a bug that was fixed is back', WRONG, 'b+ b- b- b+ b1', false],
  ['other branches made the same mistake', WRONG, 'b+ u- b+ u- u1', false],
  ['a bug is on the base too', WRONG, 'b- b-', false],
])('%s', (_, error, past, clears) => {
  expect(diagnose(error, { past }).gate.clears).toBe(clears);
});

test('a rare flake does not excuse a test that now fails every time', () => {
  const past = `b~${' b+'.repeat(19)}`;
  const gates = [{ past }, { past, test: { attempts: 3 } }, { past: `s- w- ${past}` }].map(
    (known) => diagnose(SLOW, known).gate,
  );
  expect(gates.map(({ clears }) => clears)).toEqual([true, false, false]);
  expect(gates[1].why).toBe('It failed in this way in 1 of 20 runs without this change, but 3 times running with it.');
});

test('nor a whole run that fails', () => {
  expect(diagnose(COVERED, { past: 'b+ b~', others: [failing(COVERED), failing(COVERED)] }).gate.clears).toBe(false);
});

test('an edited line in the stack outweighs a failure elsewhere', () => {
  const changedFrames = [{ file: 'db.js', line: 2, code: 'connect(5433)' }];
  expect(diagnose(COVERED, { past: 'b+ b~', changedFrames }).gate).toEqual({
    clears: false,
    why: 'Its stack runs through db.js:2, which this change edits.',
  });
});
