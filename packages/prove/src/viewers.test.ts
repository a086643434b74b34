import Ajv from 'ajv';
import { schema } from 'mutation-testing-report-schema';
import { expect, test } from 'vitest';
import { shop } from '../test/shop.ts';
import { prove } from './prove.ts';
import { listingsOf, mutationTestingReport } from './viewers.ts';

test('the viewers’ report fits its schema, and the listing has the survivor at its line', async () => {
  const cwd = shop(
    'node --test',
    '\ufeff// é\r\nexports.isFree = (sum) => sum >= 100;\r\n',
    "test('is free', () => assert.ok(shop.isFree(150)));",
  );
  const report = await prove({ cwd });
  const written = JSON.parse(mutationTestingReport(report, { cwd }));
  const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  expect([validate(written), validate.errors]).toEqual([true, null]);
  expect(written.files['shop.js'].mutants).toMatchObject([
    {
      status: 'Survived',
      replacement: 'sum > 100',
      location: { start: { line: 2, column: 27 }, end: { line: 2, column: 37 } },
    },
    { status: 'Killed', statusReason: 'is free' },
  ]);
  expect(listingsOf(report, { cwd })).toEqual([
    {
      file: 'shop.js',
      lines: ['// é', 'exports.isFree = (sum) => sum >= 100;'],
      notes: [{ line: 2, text: 'No test fails when `sum >= 100` becomes `sum > 100`.' }],
    },
  ]);
});

test('a bug keeps its place in a source that has lost a credential', async () => {
  const source = `exports.isFree = (sum, key = 'ghp_${'a1'.repeat(18)}') => sum >= 100;\n`;
  const cwd = shop('node --test', source, "test('is free', () => assert.ok(shop.isFree(150)));");
  const written = JSON.parse(mutationTestingReport(await prove({ cwd }), { cwd })).files['shop.js'];
  const { start, end } = written.mutants.find(({ replacement }) => replacement === 'sum > 100').location;
  expect(written.source.slice(start.column - 1, end.column - 1)).toBe('sum >= 100');
});
