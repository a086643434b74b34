import { expect, test } from 'vitest';
import { verdict } from '../../test/incident.ts';

test.each([
  `browserType.launch: Executable doesn't exist at /opt/chrome`,
  `session not created: This version of ChromeDriver only supports Chrome version 114`,
  `page.click: Target crashed`,
])('%s', (message) => {
  expect(verdict(message)).toBe('env-browser 0.6');
});
