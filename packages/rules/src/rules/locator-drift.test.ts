import { expect, test } from 'vitest';
import { diagnose } from '../../test/incident.ts';

const past = 'b+';
const page = [{ role: 'button', name: 'Save changes' }];
const snapshot = '<button id="save-button" class="wide">Save changes</button>';
const waitingFor = (locator) => `locator.click: Timeout 500ms exceeded.\nCall log:\n  - waiting for ${locator}`;
const MISSING = waitingFor("getByRole('button', { name: 'Save all changes' })");

test.each([
  [MISSING, { page }],
  [MISSING, { snapshot: '```yaml\n- main [ref=e1]:\n  - button "Save changes" [ref=e2]\n```' }],
  [waitingFor('get_by_role("button", name="Save all changes")'), { page }],
  [waitingFor("locator('form').getByText(/save all changes/i)"), { page }],
  [
    'Unable to find an accessible element with the role "button" and name "Save all changes"\n\nHere are the accessible roles:\n\n  button:\n\n  Name "Save changes":\n  <button />',
    {},
  ],
  [`Unable to find an element with the text: Save all changes. This could be because\n\n<body>${snapshot}</body>`, {}],
  ["Timed out retrying after 4000ms: Expected to find content: 'Save all changes' but never did.", { page }],
  [`Can't call click on element with selector "button=Save all changes" because element wasn't found`, { page }],
])('finds the new name (%#)', (message, known) => {
  expect(diagnose(message, { past, ...known })).toMatchObject({
    rule: 'locator-drift',
    confidence: 0.55,
    next: 'If the new name is meant, use "Save changes" in the locator.',
  });
});

test.each([
  'no such element: Unable to locate element: {"method":"css selector","selector":"*[id="save-btn"]"}',
  'Expected to find element: `form #save-btn`, but never found it.',
  'Unable to find an element by: [data-testid="save-btn"]',
  'Unable to get #save-btn within: <div></div>',
  'element ("#save-btn") still not existing after 500ms',
])('finds the new id: %s', (message) => {
  expect(diagnose(message, { past, snapshot }).next).toContain('"save-button"');
});

test.each([
  ['not known to have passed', MISSING, { page }],
  ['no name like it', MISSING, { past, page: [{ role: 'link', name: 'Save changes' }] }],
  ['yet the page has it', MISSING, { past, page: [{ role: 'button', name: 'Save all changes' }] }],
  ['nothing shows what the page held', `${MISSING}\n\n  2 | page.setContent('${snapshot}');`, { past }],
  [
    'does not give its name',
    'An element could not be located on the page using the given search parameters.',
    { past, page },
  ],
])('cannot tell: %s', (why, message, known) => {
  const { rule, evidence } = diagnose(message, known);
  expect([rule, evidence[0]]).toEqual(['unknown', expect.stringContaining(why)]);
});
