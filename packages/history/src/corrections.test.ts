import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { addCorrection, CORRECTIONS_FILE, parseCorrections } from './corrections.ts';

const noise = (at, reason) => ({ kind: 'security', at, by: 'lead', place: 'a.js:1', decision: 'noise', reason });
const [early, late] = [noise('2026-01-02T10:00:00+02:00', 'early'), noise('2026-01-02T09:00:00Z', 'late\n"quoted"')];
const lineOf = (correction) => JSON.stringify({ version: 1, ...correction });

test('adds to a file whose last line has no end, and orders by time', () => {
  const root = folder({ [CORRECTIONS_FILE]: `\r\n${lineOf(late)}` });
  addCorrection(root, early);
  expect(parseCorrections(readFileSync(join(root, CORRECTIONS_FILE), 'utf8'))).toEqual([early, late]);
});

test('does not add UTF-8 to a file that was saved as UTF-16', () => {
  const saved = Buffer.from(`\ufeff${lineOf(late)}\n`, 'utf16le');
  const root = folder({ [CORRECTIONS_FILE]: saved });
  expect(() => addCorrection(root, early)).toThrow(/not UTF-8/);
  expect(readFileSync(join(root, CORRECTIONS_FILE))).toEqual(saved);
});

test.each([
  ['<<<<<<< HEAD', /Line 2 .* merge conflict/],
  ['{"version": 1,', /Line 2 .* is not JSON/],
  ['{"version": 2}', /Line 2 .* format 2\. Upgrade/],
  ['null', /Line 2 .* no valid "kind"/],
  [lineOf({ ...early, decision: 'fine' }), /Line 2 .* no valid "decision"/],
])('names the line and the cause for %s', (line, cause) => {
  expect(() => parseCorrections(`${lineOf(early)}\n${line}\n`)).toThrow(cause);
});
