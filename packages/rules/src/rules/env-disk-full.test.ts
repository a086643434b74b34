import { expect, test } from 'vitest';
import { diagnose, ODD } from '../../test/incident.ts';

const FULL = 'ENOSPC: no space left on device, write';

test.each([FULL, 'OSError: [Errno 28] No space left on device', 'There is not enough space on the disk.'])(
  '%s clears',
  (message) => {
    expect(diagnose(message)).toMatchObject({ rule: 'env-disk-full', kind: 'environment', gate: { clears: true } });
  },
);

test.each([
  ['the test is about it', FULL, { test: { name: 'keepsTheDraftWhenDiskIsFull' } }],
  ['a mock threw the bare code', 'Error: ENOSPC', {}],
  ['the change stages it', FULL, { changeMentions: (text) => text === 'ENOSPC' }],
  ['the change does the writing', FULL, { changedFrames: [{ file: 'a.js', line: 1, code: 'for (;;) write()' }] }],
  ['another check failed too', [FULL, ODD], {}],
  ['it is the limit on watchers', 'ENOSPC: System limit for number of file watchers reached', {}],
])('blocks when %s', (_, error, known) => {
  expect(diagnose(error, known).gate.clears).toBe(false);
});
