import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { folder, memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { mergeCoverage, parseReport, usualCoverageReports } from '../index.ts';

const lcov = parseReport('SF:/ci/src/a.js\nFN:1,f\nFNDA:1,f\nDA:1,1\nDA:2,0\nend_of_record', 'lcov.info');

test('one file from two machines and two formats has its functions once', () => {
  const clover = parseReport(
    String.raw`<coverage><project><file name="D:\a\src\a.js"><line num="1" type="method" name="f()" count="1"/>
      <line num="2" type="stmt" count="3"/></file><file name="D:\a\src\gone.js"/></project></coverage>`,
    'clover.xml',
  );
  expect(mergeCoverage([lcov, clover], memoryTree({ 'src/a.js': '' }))).toEqual({
    files: [
      { path: 'D:/a/src/gone.js', lines: new Map(), functions: [], branches: [], statements: [] },
      {
        path: 'src/a.js',
        lines: new Map([
          [1, 1],
          [2, 3],
        ]),
        functions: [{ name: 'f()', line: 1, hits: 1 }],
        branches: [],
        statements: [],
      },
    ],
    unmapped: ['D:/a/src/gone.js'],
  });
});

test('a summary gives way to lines', () => {
  const ratio = { covered: 1, total: 2 };
  const counts = { lines: ratio, functions: ratio, branches: ratio, statements: ratio };
  const summary = parseReport(JSON.stringify({ total: counts, '/ci/src/a.js': counts }), 'summary.json');
  expect(mergeCoverage([summary, lcov])).toEqual({ files: lcov.files, unmapped: [] });
});

test('finds the usual reports, one for each run', () => {
  const root = folder({
    'coverage/coverage-final.json': '',
    'coverage/lcov.info': '',
    'coverage/clover.xml': '',
    'api/coverage.out': '',
  });
  expect(usualCoverageReports(root, ['', 'api', 'none', ''])).toEqual([
    'coverage/coverage-final.json',
    'api/coverage.out',
  ]);
  utimesSync(join(root, 'coverage/coverage-final.json'), 0, 0);
  expect(usualCoverageReports(root)).toEqual(['coverage/lcov.info']);
});
