import { expect, test } from 'vitest';
import { endOfOutput } from './outcome.ts';

test('the end of a build’s output is its cause, and neither warnings nor standing advice', () => {
  const stdout = `[ERROR] Failed to execute goal npm -> [Help 1]
[ERROR] 
[ERROR] Re-run Maven using the -X switch to enable full debug logging.
[ERROR] [Help 1] http://example.invalid/help
`;
  const stderr = 'WARNING: A terminally deprecated method in sun.misc.Unsafe has been called\n';
  expect(endOfOutput({ outcome: 'exited', stdout, stderr })).toEqual([
    '[ERROR] Failed to execute goal npm -> [Help 1]',
  ]);
});
