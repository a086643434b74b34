import { expect, test } from 'vitest';
import { verdict } from '../../test/incident.ts';

test.each([
  `stale element reference: stale element not found`,
  `elementHandle.click: Element is not attached to the DOM`,
  `cy.click() failed because the page updated while this command was executing.`,
])('%s', (message) => {
  expect(verdict(message)).toBe('timing-stale-element 0.65');
});
