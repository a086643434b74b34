import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folder, needs } from '@tewip/test-kit';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { dashboard, everywhere, finding, report } from '../../../test/reports.ts';
import { renderReport } from '../render.ts';

let browser: Browser | undefined;

beforeEach(async (context) => {
  needs(context, 'chromium');
  const executablePath = process.env.PATH.split(delimiter)
    .map((each) => join(each, 'chromium'))
    .find(existsSync);
  browser ??= await chromium.launch({ executablePath });
});

afterAll(() => browser?.close());

async function open(shown, view, options = {}) {
  const root = folder({ 'report.html': renderReport(shown, { format: 'html', view }) });
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const requests = [];
  page.on('request', (request) => requests.push(request.url().split('/').at(-1)));
  await page.goto(pathToFileURL(join(root, 'report.html')).href);
  return { page, requests };
}

async function barriersOn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > window.innerWidth);
const levels = ['blocking', 'question', 'advice'].map((level) => finding(level, { level }));

test.for([
  ['light', 1280, 'fail'],
  ['dark', 1280, 'cannot-tell'],
  ['light', 320, 'pass'],
  ['dark', 320, 'nothing-to-check'],
])('has no barrier: %s, %i wide, %s', async ([colorScheme, width, status]) => {
  const listings = [{ file: 'a.js', lines: ['', 'return a >= 1;'], notes: [{ line: 2, text: 'No test fails.' }] }];
  const { page } = await open(
    report(levels, { status }),
    { ...dashboard, listings },
    { colorScheme, viewport: { width, height: 800 } },
  );
  await page.getByText('Values').click();
  expect(await barriersOn(page)).toEqual([]);
  expect(await overflows(page)).toBe(false);
  const red = await page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(red > 128 ? 'light' : 'dark').toBe(colorScheme);
});

test('says in words what it draws, with scripts off', async () => {
  const { page } = await open(report(levels), dashboard, { javaScriptEnabled: false });
  const spoken = await page.locator('body').ariaSnapshot();
  expect(spoken).toContain('Fail tewip done');
  expect(spoken).toContain('Pass rate: From 0% (May 1) to 97.46% (May 4); lowest 0%, highest 97.46%.');
  expect(spoken).toContain('row "pays passed failed flaky"');
  expect(spoken).toContain('row "ships not run skipped not run"');
});

test('a stranger’s text stays text in every field, and nothing is fetched', async () => {
  const text = `"'></title></style></pre></svg><img src=x.png><script>document.title=1</script>&amp;${'W'.repeat(200)}`;
  const { page, requests } = await open(...everywhere(text), { viewport: { width: 320, height: 800 } });
  expect(await page.locator('img, script').count()).toBe(0);
  expect([await page.locator('h1').textContent(), await page.locator('pre').textContent()]).toEqual([text, text]);
  expect(requests).toEqual(['report.html']);
  expect(await overflows(page)).toBe(false);
});

test('holds thousands of findings, folded by the hundred', async () => {
  const { page } = await open(report(Array.from({ length: 5000 }, (_, id) => finding(`f${id}`))));
  expect(await page.locator('.finding').count()).toBe(5000);
  const last = page.locator('#finding-f4999');
  expect(await last.isVisible()).toBe(false);
  await page.locator('summary', { hasText: '4,901 to 5,000' }).press('Enter');
  expect(await last.isVisible()).toBe(true);
});

test('on a phone, a wide grid opens at its latest run, beside the test’s name', async () => {
  const runs = Array.from({ length: 60 }, (_, run) => `run ${run}`);
  const grid = { title: 'Runs', runs, rows: [{ test: 'pays', cells: runs.map(() => 'passed') }] };
  const { page } = await open(report([]), { grid }, { viewport: { width: 360, height: 800 } });
  for (const part of [page.getByRole('rowheader'), page.getByRole('cell').last()]) {
    const { x, width } = await part.boundingBox();
    expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  }
});
