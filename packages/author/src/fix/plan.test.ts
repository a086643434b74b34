import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig, workingTree } from '@tewip/core';
import { findSuites } from '@tewip/runner';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { sourcesIn } from './place.ts';
import { planOf } from './plan.ts';
import { textsWith } from './trials.ts';

const SPEC = 'e2e/a.spec.ts';
const HEAD = "import { expect, test } from '@playwright/test';\n";
const OLD = "page.getByRole('button', { name: 'Old' })";
const NEW = "page.getByRole('button', { name: 'New' })";
const CLICK = `await ${OLD}.click(); // here`;
const CHECK = "await expect(page).toHaveTitle('Done');";
const inTest = (...lines) => `${HEAD}test('works', async ({ page }) => {\n${lines.join('\n')}\n});\n`;

/** The first candidate's files, or why there is none. The stack is the lines that end in `// here`, the spec's last. */
async function planned(files, { call, name = 'New', prepare, failure = { file: SPEC }, ...decision } = {}) {
  const all = {
    'playwright.config.ts': '',
    'package.json': '{}',
    ...(typeof files === 'string' ? { [SPEC]: files } : files),
  };
  const root = folder(all);
  prepare?.(root);
  const frames = Object.entries(all)
    .flatMap(([file, text]) =>
      text.split('\n').flatMap((code, at) => (/\/\/ here/.test(code) ? { file, line: at + 1 } : [])),
    )
    .sort((a, b) => Number(a.file === SPEC) - Number(b.file === SPEC));
  const drift = {
    call: call ?? { method: 'getByRole', argument: 'button', name: 'Old' },
    candidates: [{ role: 'button', name }],
  };
  const judged = {
    test: { name: 'works', suite: ['chromium', 'a.spec.ts'] },
    failure: { ...failure, frames },
    decision: { category: 'LOCATOR_DRIFT', confidence: 0.88, decidedBy: { layer: 'rule' }, drift, ...decision },
  };
  const tree = workingTree(root);
  const sources = sourcesIn(tree, [SPEC]);
  const plan = await planOf(judged, tree, findSuites(tree, await readConfig(tree), { onRequest: true }), sources);
  return plan.why ?? Object.fromEntries(textsWith(plan.candidates[0], sources));
}

test.each([
  ['a confidence of just 0.85', { confidence: 0.85 }, 'takes LOCATOR_DRIFT above 0.85'],
  ['another category', { category: 'TIMING', confidence: 0.9 }, 'it is TIMING at 0.9'],
  ['a person’s word', { decidedBy: { layer: 'person', name: 'lead' } }, 'and no rule'],
  ['a model’s word', { decidedBy: { layer: 'model', name: 'any' } }, 'and no rule'],
  ['an element with no role', { drift: { candidates: [] } }, 'no role'],
])('%s permits no edit', async (_, decision, why) => {
  expect(await planned(inTest(CLICK, CHECK), decision)).toContain(why);
});

test.each([
  ['none at all', inTest(CLICK)],
  ['one before it', inTest(CHECK, CLICK)],
  ['one in a comment', inTest(CLICK, `// ${CHECK}`)],
  ['one that cannot fail', inTest(CLICK, 'expect(true).toBe(true);')],
  ['one that is swallowed', inTest(CLICK, `try { ${CHECK} } catch {}`)],
  ['the broken call itself', inTest(`await expect(${OLD}).toBeEnabled(); // here`)],
  ['one in the next test', `${inTest(CLICK)}test('next', async ({ page }) => { ${CHECK} });`],
  ['one in a helper that ran before', `${inTest('await look(page);', CLICK)}async function look(page) { ${CHECK} }`],
  ['none after a hook', `${inTest('')}test.beforeEach(async ({ page }) => {\n${CLICK}\n});`],
])('an assertion must follow the broken call: %s', async (_, spec) => {
  expect(await planned(spec)).toContain('no assertion after the broken call');
});

test.each([
  ['the next line', inTest(CLICK, CHECK)],
  ['the same line', inTest(`await ${OLD}.click(); ${CHECK} // here`)],
  ['a helper', `${inTest(CLICK, 'await look(page);')}async function look(page) { ${CHECK} }`],
  ['the test, after a hook', `${inTest(CHECK)}test.beforeEach(async ({ page }) => {\n${CLICK}\n});`],
  ['a file with CRLF and a byte order mark', `\ufeff${inTest(CLICK, CHECK).replaceAll('\n', '\r\n')}`],
  [
    'a test that holds the locator in a variable',
    inTest(`const button = ${OLD};`, 'await button.click(); // here', CHECK),
  ],
])('only the locator changes, with an assertion in %s', async (_, spec) => {
  expect(await planned(spec)).toEqual({ [SPEC]: spec.replace(OLD, NEW) });
});

test('a JUnit report, which gives only the end of the path, will do', async () => {
  expect(await planned(inTest(CLICK, CHECK), { failure: { file: 'a.spec.ts' } })).toHaveProperty([SPEC]);
});

test('later uses in the test change too, but not earlier ones or another test’s', async () => {
  const [gone, other] = [`await expect(${OLD}).toBeHidden();`, `test('next', ({ page }) => ${OLD}.click());`];
  expect(await planned(inTest(gone, CLICK, gone) + other)).toEqual({
    [SPEC]: inTest(gone, CLICK.replace(OLD, NEW), gone.replace(OLD, NEW)) + other,
  });
});

test('only test code is edited', async () => {
  const helper = `export async function press(page) {\n${CLICK}\n}\n`;
  const project = (file, text) => ({
    [SPEC]: `import { press } from '../${file}';\n${inTest('await press(page); // here', CHECK)}`,
    [file]: text,
  });
  expect(await planned(project('src/robot.ts', helper))).toBe('src/robot.ts is not test code');
  expect(await planned(project('pages/door.ts', HEAD + helper))).toEqual({
    'pages/door.ts': HEAD + helper.replace(OLD, NEW),
  });
  const prepare = (root) => symlinkSync(join(root, 'src/robot.ts'), join(root, 'e2e/link.ts'));
  const linked = { [SPEC]: inTest('await door.click(); // here', CHECK), 'src/robot.ts': `const door = ${OLD};` };
  expect(await planned(linked, { prepare })).toContain('no test code that Tewip can rewrite');
});

test('a locator that is built from a variable, or kept in two places, is left', async () => {
  expect(await planned(inTest(CLICK.replace("'Old'", 'label'), CHECK))).toContain('built from variables');
  const kept = `export const door = (page) => ${OLD};`;
  const files = { [SPEC]: inTest('await door(page).click(); // here', CHECK), 'e2e/one.ts': kept, 'e2e/two.ts': kept };
  expect(await planned(files)).toBe('the locator is in several places: e2e/one.ts:1 and e2e/two.ts:1');
});

test.each([
  ["locator('#old').click()", '#old', "getByRole('button', { name: 'New' }).click()"],
  [
    'click("form > #old", { force: true })',
    'form > #old',
    'locator("form").getByRole("button", { name: "New" }).click({ force: true })',
  ],
  ["click('nav >> text=Old one')", 'text=Old one', "locator('nav').getByRole('button', { name: 'New' }).click()"],
  [`click('a:has-text("Old one")')`, 'a:has-text("Old one")', "getByRole('button', { name: 'New' }).click()"],
])('a selector keeps its scope and its action: %s', async (was, argument, became) => {
  const spec = (call) => inTest(`await page.${call}; // here`, CHECK);
  expect(await planned(spec(was), { call: { method: 'locator', argument } })).toEqual({ [SPEC]: spec(became) });
});

test('a page’s words stay a string', async () => {
  const name = `it's "new" \\'); $& \u2028`;
  const { [SPEC]: text } = await planned(inTest(CLICK, CHECK), { name });
  expect(new Function(`return ${/\{ name: .* \}/.exec(text)[0]}`)()).toEqual({ name });
});
