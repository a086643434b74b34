import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { output } from '../checkouts.ts';

type Files = [path: string, text: string][];

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const lines = (count: number, make: (index: number) => string): string => `${times(count, make).join('\n')}\n`;

/** Letters, as names that differ only in their digits are taken for one by several checks. */
const word = (index: number): string =>
  [...`${index}`].map((digit) => ['ba', 'ce', 'di', 'fo', 'gu', 'ha', 'ki', 'lo', 'mu', 'ne'][Number(digit)]).join('');

function write(root: string, files: Files): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

function repository(root: string, base: Files, change: Files, untracked: Files): void {
  const git = (...args: string[]): string => output(root, 'git', ...args);
  const manifest = JSON.stringify({ type: 'module', scripts: { test: 'node --test' } });
  write(root, [['package.json', manifest], ['.gitignore', '/reports\n'], ...base]);
  git('init', '--quiet', '--initial-branch=main');
  for (const [name, value] of Object.entries({
    'user.name': 'bench',
    'user.email': 'bench@example.invalid',
    'gc.auto': '0',
  }))
    git('config', name, value);
  git('add', '--all');
  git('commit', '--quiet', '--message=Start');
  git('checkout', '--quiet', '-b', 'work');
  write(root, change);
  git('add', '--all');
  git('commit', '--quiet', '--message=Change');
  write(root, untracked);
}

export const sourceAt = (part: number): string => `src/area${part % 25}/${word(part)}.js`;
const testAt = (part: number): string => `test/area${part % 25}/${word(part)}.test.js`;
const titleOf = (part: number, index: number): string => `${word(part)} prices ${word(index)}`;
export const nameOf = (part: number, index: number): string => `${word(part)}Price${index}`;

function source(part: number, functions: number): string {
  const parent = part > 0 ? `import '../../${sourceAt(part >> 3)}';\n` : '';
  const one = (index: number): string =>
    `export function ${nameOf(part, index)}(net) {\n  if (net > 100) return net;\n  return net + ${index + 1};\n}`;
  return parent + lines(functions, one);
}

function tests(part: number, count: number): string {
  const head = `import assert from 'node:assert';\nimport test from 'node:test';\nimport * as code from '../../${sourceAt(part)}';\n`;
  const one = (index: number): string =>
    `test('${titleOf(part, index)}', () => {\n  assert.equal(code.${nameOf(part, index)}(1), ${index + 2});\n});`;
  return head + lines(count, one);
}

const partOf = (part: number, size: number): Files => [
  [sourceAt(part), source(part, size)],
  [testAt(part), tests(part, size)],
];

const parts = (count: number, size: number): Files => times(count, (part) => partOf(part, size)).flat();

/** One test in a hundred fails, and as many others are flaky. */
export function junitOf(count: number, run: number): string {
  const one = (part: number, index: number): string => {
    const stack = `AssertionError: expected ${word(part)}\n    at ${nameOf(part, index)} (${sourceAt(part)}:3:3)`;
    const marks = [
      `<failure message="expected ${word(part)}">${stack}</failure>`,
      '<flakyFailure message="Timeout of 2000ms exceeded"/>',
    ];
    const body = index === 0 ? (marks[part % 10] ?? '') : '';
    return `<testcase name="${titleOf(part, index)}" file="${testAt(part)}" time="0.${run + 1}">${body}</testcase>`;
  };
  return `<testsuite>${lines(count, (part) => lines(10, (index) => one(part, index)))}</testsuite>`;
}

function planOf(part: number, count = 10): string {
  const scenarios = times(count, (index) => ({
    id: `S${index + 1}`,
    title: titleOf(part, index),
    priority: 'high',
    steps: ['Fill the cart', 'Pay'],
    expected: 'The price is right',
    tests: [{ file: testAt(part), name: titleOf(part, index) }],
  }));
  return JSON.stringify({ version: 1, feature: `Prices of ${word(part)}`, ticket: `SHOP-${part + 1}`, scenarios });
}

const migrationAt = (index: number): string => `migrations/${`${index}`.padStart(5, '0')}_${word(index)}.sql`;
const view = (index: number): string =>
  lines(20, (row) => `<label>Row ${row} <input name="r${row}"></label>`) + (index % 10 ? '' : '<img src="a.png">\n');

/** A project to be read, with `scale` times the usual number of each thing. */
export function wideProject(root: string, scale: number): void {
  const count = 500 * scale;
  const correction = (index: number): string =>
    JSON.stringify({
      version: 1,
      kind: 'security',
      at: '2026-01-01T00:00:00Z',
      by: 'bench',
      reason: `the key of ${word(index)} is made up`,
      place: `${sourceAt(index)}:1`,
      decision: 'noise',
    });
  const base: Files = [
    ...parts(count, 10),
    ...times(100 * scale, (index): Files[number] => [
      migrationAt(index),
      `CREATE TABLE ${word(index)}s (id int, note_${word(index)} text);\n`,
    ]),
    ...times(200 * scale, (index): Files[number] => [`views/${word(index)}.html`, view(index)]),
    ...times(20 * scale, (part): Files[number] => [`.tewip/plans/${word(part)}.json`, planOf(part)]),
    ...times(10 * scale, (index): Files[number] => [
      `scenarios/${word(index)}.yaml`,
      `host: cli\nsteps: [echo ${word(index)}]\n`,
    ]),
    ['.tewip/standards/prices.md', '---\nforbid: /net \\+ 10;/ because postage is named\n---\n'],
    ['.tewip/corrections.jsonl', lines(50 * scale, correction)],
  ];
  const change: Files = [
    ...parts(10 * scale, 11),
    ...times(2 * scale, (index): Files[number] => [
      migrationAt(100 * scale + index),
      `ALTER TABLE ${word(index)}s DROP note_${word(index)};\n`,
    ]),
  ];
  const frame = {
    type: 'FRAME',
    name: 'Page',
    children: textsOf(scale).map((characters) => ({ type: 'TEXT', name: 'Text', characters })),
  };
  repository(root, base, change, [
    ['reports/junit.xml', junitOf(count, 0)],
    ['reports/no-files.xml', junitOf(count, 0).replace(/ file="[^"]*"/g, '')],
    [
      'reports/lcov.info',
      lines(count, (part) => `SF:${sourceAt(part)}\n${lines(44, (line) => `DA:${line + 1},1`)}end_of_record`),
    ],
    [
      'reports/load.jtl',
      lines(100_000 * scale, (row) => `${1.7e12 + row},${40 + (row % 50)},${word(row % 20)},200,OK,a,text,true`),
    ],
    ['reports/frame.json', JSON.stringify(frame)],
    ['reports/plan.json', planOf(0, 100 * scale)],
  ]);
}

export const textsOf = (scale: number): string[] =>
  times(100 * scale, (index) => `Order ${word(index)} ${word(index * 7)} today`);

/** It does not grow, so that it can be shown to a model. */
export const SMALL_PART = 4;

/** A project to be run. It has few test files, as Node starts a process for each. */
export function deepProject(root: string, scale: number): void {
  const stack = `TypeError: no net\n    at ${nameOf(0, 0)} (/srv/${sourceAt(0)}:3:3)\n`;
  const plan = {
    feature: 'Large orders',
    scenarios: [{ id: 'S1', title: `${nameOf(SMALL_PART, 0)} adds nothing above 100` }],
  };
  const base: Files = [
    ...parts(SMALL_PART, 100 * scale),
    ...partOf(SMALL_PART, 10),
    ['.tewip/plans/large.json', JSON.stringify(plan)],
  ];
  repository(root, base, parts(1, 101 * scale), [['reports/stack.txt', stack]]);
}
