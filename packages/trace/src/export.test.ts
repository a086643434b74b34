import { folder } from '@tewip/test-kit';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { exportPlan } from './index.ts';

const PLAN = {
  feature: 'Discount codes',
  ticket: 'SHOP-12',
  risks: [{ id: 'R1', text: 'It is taken twice' }],
  scenarios: [
    {
      id: 'S1',
      title: 'FIVE takes 5 off',
      priority: 'high',
      risks: ['R1'],
      steps: ['Add a hat', ' ', 'Type "FIVE",\nand wait'],
      expected: 'The total is 95 €',
    },
    { id: 'S2', title: 'An old code is refused' },
  ],
};

const withPlan = (plan) =>
  folder({ '.tewip/plans/codes.json': typeof plan === 'string' ? plan : JSON.stringify(plan) });
const csvOf = (cwd, tool, plan = 'codes') => exportPlan({ cwd, plan, tool }).data.csv.join('\n');

test('Xray gets an id on each row, and Zephyr a name on the first row of a case', () => {
  const [cwd, about] = [withPlan(PLAN), 'Discount codes · Risk: It is taken twice'];
  expect(parse(csvOf(cwd, 'xray'))).toEqual([
    ['TCID', 'Test Type', 'Test Summary', 'Description', 'Test Priority', 'Action', 'Data', 'Result', 'Requirement'],
    ['1', 'Manual', 'SHOP-12 S1: FIVE takes 5 off', about, 'High', 'Add a hat', '', '', 'SHOP-12'],
    ['1', 'Manual', '', '', '', 'Type "FIVE", and wait', '', 'The total is 95 €', ''],
    [
      '2',
      'Manual',
      'SHOP-12 S2: An old code is refused',
      'Discount codes',
      'Medium',
      'An old code is refused',
      '',
      '',
      'SHOP-12',
    ],
  ]);
  expect(parse(csvOf(cwd, 'zephyr')).slice(1)).toEqual([
    ['SHOP-12 S1: FIVE takes 5 off', about, 'High', 'SHOP-12', 'Add a hat', '', ''],
    ['', '', '', '', 'Type "FIVE", and wait', '', 'The total is 95 €'],
    ['SHOP-12 S2: An old code is refused', 'Discount codes', 'Normal', 'SHOP-12', 'An old code is refused', '', ''],
  ]);
});

test.for(['xray', 'zephyr'])('%s: no cell is a formula, whether commas or semicolons part them', (tool) => {
  const steps = [
    '=1+1',
    '+1',
    '-1',
    '@SUM(A1)',
    '\t=1',
    '\r\n=1',
    '\u200B=1',
    '＝1',
    'a;=1',
    'a; "=1',
    'a\n=1',
    'a",=1',
  ];
  const csv = csvOf(
    withPlan({
      feature: '=1',
      ticket: '=1',
      scenarios: [{ id: 'S1', title: '😀'.repeat(300), steps, expected: '-5' }],
    }),
    tool,
  );
  const cells = [...parse(csv).flat(), ...csv.split(/[;\n]/)];
  expect(cells.filter((cell) => /^[\s"\u200B]*[=+\-@＝]/.test(cell))).toEqual([]);
  expect(parse(csv)).toHaveLength(steps.length + 1);
  expect(cells).toContain("'=1+1");
  expect(
    parse(csv)
      .flat()
      .filter(({ length }) => length > 255),
  ).toEqual([]);
});

test('a plan is named by its name, ticket or file, however it was saved', () => {
  const saved = withPlan(`\uFEFF${JSON.stringify(PLAN, null, 2).replaceAll('\n', '\r\n')}`);
  const names = ['CODES', 'shop-12', '.tewip/plans/codes.json', '.tewip/plans/codes.md'];
  expect(names.map((name) => csvOf(saved, 'xray', name))).toEqual(Array(4).fill(csvOf(withPlan(PLAN), 'xray')));
  expect(() => csvOf(saved, 'xray', 'other')).toThrow('There is no plan other. There are: codes.');
  expect(() => csvOf(withPlan('{'), 'xray')).toThrow('codes.json cannot be read: it is not whole JSON');
  expect(() => csvOf(withPlan({ ...PLAN, scenarios: [] }), 'xray')).toThrow('has no scenario');
});
