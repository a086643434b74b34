import { expect, test } from 'vitest';
import { COVERED, diagnose, verdict } from '../../test/incident.ts';

test.each([
  `element click intercepted: Element <a>...</a> is not clickable at point (19, 18).`,
  `Element <a> is not clickable at point (1,2) because another element <div> obscures it`,
  `cy.click() failed because this element:\n\n<a>\n\nis being covered by another element:`,
])('%s', (message) => {
  expect(verdict(message)).toBe('timing-intercepted 0.65');
});

test('is surer in Playwright, but blocks: the change may have covered the button', () => {
  expect(diagnose(COVERED, { past: 'b+ b+' })).toMatchObject({
    rule: 'timing-intercepted',
    confidence: 0.8,
    gate: { clears: false },
  });
});
