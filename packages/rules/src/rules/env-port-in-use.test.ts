import { expect, test } from 'vitest';
import { diagnose, verdict } from '../../test/incident.ts';

test.each([
  `listen EADDRINUSE: address already in use :::3000`,
  `listen tcp 127.0.0.1:43707: bind: address already in use`,
  `Web server failed to start. Port 8080 was already in use.`,
])('%s', (message) => {
  expect(verdict(message)).toBe('env-port-in-use 0.8');
});

test('blocks, as the change may have left a server open', () => {
  expect(diagnose('listen EADDRINUSE :::3000', { changeMentions: () => false }).gate.clears).toBe(false);
});
