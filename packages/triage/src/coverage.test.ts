import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { coverage } from './coverage.ts';

const record = (file: string, hits: number[], more = '') =>
  `SF:${file}\n${hits.map((count, index) => `DA:${index + 1},${count}\n`).join('')}${more}end_of_record\n`;
const PROJECT = {
  'package.json': '{ "scripts": { "test": "jest" }, "jest": { "coverageDirectory": "<rootDir>/out" } }',
  ...Object.fromEntries(['all', 'none', 'branchy', 'unlisted'].map((name) => [`src/${name}.js`, 'a\nb\nc\n'])),
  'a.test.js': '',
};
const LCOV =
  record('src/all.js', [1, 1, 1]) +
  record('/ci/shop/src/none.js', [0, 0]) +
  record('src/branchy.js', [1], 'BRDA:1,0,0,1\nBRDA:1,0,1,0\n');

function age(root: string, file: string): void {
  utimesSync(join(root, file), 0, new Date(Date.now() - 3_600_000));
}

test('finds the report where the configuration puts it, and ranks by lines and branches', async () => {
  const { summary, data, notChecked } = await coverage({ cwd: folder({ ...PROJECT, 'out/lcov.info': LCOV }) });
  expect(summary).toBe('66.66% of lines ran: 4 of 6 lines in 3 files.');
  expect(data).toMatchObject({
    reportPath: 'out/lcov.info',
    totals: { branches: { pct: 50, covered: 1, total: 2 }, functions: { total: 0 } },
    uncoveredFiles: ['src/none.js'],
    highRiskFiles: ['src/none.js', 'src/branchy.js'],
  });
  expect(notChecked[0]).toEqual({ what: 'src/unlisted.js', why: expect.stringContaining('not in the report') });
});

test('counts only the target, and says that a file changed after the report', async () => {
  const cwd = folder({ ...PROJECT, 'saved.txt': LCOV });
  age(cwd, 'saved.txt');
  const { data, notChecked } = await coverage({ cwd, target: 'src/all.js', reports: ['saved.txt'] });
  expect(data.totals.lines).toEqual({ pct: 100, covered: 3, total: 3 });
  expect(notChecked[0]).toEqual({ what: 'src/all.js', why: 'changed after the report was written' });
  expect((await coverage({ cwd, target: 'src/unlisted.js', reports: ['saved.txt'] })).status).toBe('cannot-tell');
});

test("joins a monorepo's reports, whose paths start at each package", async () => {
  const { data } = await coverage({
    cwd: folder({
      'a/src/index.js': '',
      'b/src/index.js': '',
      'a/coverage/lcov.info': record('src/index.js', [1]),
      'b/coverage/lcov.info': record('src/index.js', [0]),
    }),
  });
  expect([data.files.length, data.uncoveredFiles]).toEqual([2, ['b/src/index.js']]);
});

test("reads the last of .NET's runs", async () => {
  const report = (hits: number) =>
    `<coverage line-rate="1"><packages><package><classes><class filename="A.cs"><lines><line number="1" hits="${hits}"/></lines></class></classes></package></packages></coverage>`;
  const cwd = folder({
    'Shop.csproj': '',
    'A.cs': '[Fact] void A() {}',
    'TestResults/1/coverage.cobertura.xml': report(1),
    'TestResults/2/coverage.cobertura.xml': report(0),
  });
  age(cwd, 'TestResults/1/coverage.cobertura.xml');
  expect((await coverage({ cwd })).data).toMatchObject({
    reports: ['TestResults/2/coverage.cobertura.xml'],
    uncoveredFiles: ['A.cs'],
  });
});

test.for([
  [PROJECT, ['npx jest --coverage --coverageReporters=lcov', 'tewip run --coverage']],
  [
    { 'my api/pom.xml': '', 'my api/mvnw': '', 'my api/src/test/java/ATest.java': '' },
    ["cd 'my api' && ./mvnw org.jacoco:jacoco-maven-plugin:prepare-agent test org.jacoco:jacoco-maven-plugin:report"],
  ],
] as const)('with no report, gives empty data and the commands that work here %#', async ([files, suggestions]) => {
  const { status, data } = await coverage({ cwd: folder(files) });
  expect([status, data.files, data.reportPath, data.suggestions]).toEqual(['cannot-tell', [], null, suggestions]);
});

test.for([
  ['test results', '<testsuite><testcase name="a"/></testsuite>', /holds no coverage/],
  ['an empty file', '', /report\.xml.*empty/],
  ['a report that is cut off', '<coverage line-rate="1"><packages><package>', /report\.xml/],
] as const)('%s is refused', async ([, text, message]) => {
  await expect(coverage({ cwd: folder({ 'report.xml': text }), reports: ['report.xml'] })).rejects.toThrow(message);
});
