import { expect, test } from 'vitest';
import { diagnose, verdict } from '../../test/incident.ts';

const strict = (...names) =>
  [
    `locator.click: Error: strict mode violation: getByRole('button', { name: 'Add' }) resolved to ${names.length} elements:`,
    ...names.map(
      (name, index) => `    ${index + 1}) <button>${name}</button> aka getByRole('button', { name: '${name}' })`,
    ),
  ].join('\n');

test('exactly one has the name as a whole word', () => {
  expect(diagnose(strict('Add', 'Address'))).toMatchObject({
    rule: 'locator-drift-strict',
    confidence: 0.89,
    next: 'Match the name "Add" exactly.',
  });
});

test('two that have it may be an element shown twice', () => {
  expect(verdict(strict('Add', 'Add item'))).toBe('unknown 0');
});

test('Testing Library', () => {
  const dumps = ['Add', 'Address'].map(
    (name) => `Ignored nodes: comments, script, style\n<button>\n  ${name}\n</button>`,
  );
  const message = [
    'Found multiple elements with the text: /add/i',
    'Here are the matching elements:',
    ...dumps,
    '(If this is intentional, then use',
  ];
  expect(verdict(message.join('\n\n'))).toBe('locator-drift-strict 0.89');
});
