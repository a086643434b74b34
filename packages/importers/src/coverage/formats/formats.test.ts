import { expect, test } from 'vitest';
import { coverageTotalsOf, parseReport } from '../../index.ts';

function outline(content: unknown) {
  const { format, roots, files } = parseReport(
    typeof content === 'string' ? content : JSON.stringify(content),
    'report',
  );
  const totals = Object.values(coverageTotalsOf(files)).map(({ covered, total }) => `${covered}/${total}`);
  const lines = files.map((file) => `${file.path} ${[...file.lines].map((entry) => entry.join(':')).join(' ')}`.trim());
  /** Totals are of lines, functions, branches and statements. */
  return [format, ...roots, ...lines, totals.join(' ')];
}

test('lcov, with a file listed twice', () => {
  const text = `TN:\nSF:src\\a.c\nFN:1,4,f(a,b)\nFNDA:2,f(a,b)\nDA:1,3000000000,checksum\nDA:2,0\nBRDA:1,0,0,1\nBRDA:1,0,1,-\nLF:99\nend_of_record
SF:src/a.c\nFNL:0,5,6\nFNA:0,0,g\nDA:2,1\nend_of_record\n`;
  expect(outline(text)).toEqual(['lcov', 'src/a.c 1:3000000000 2:1', '2/2 1/2 1/2 0/0']);
  expect(() => outline('SF:a.c\nDA:1,1\n')).toThrow('report is cut off: its last file has no end_of_record.');
  expect(() => outline('SF:a.c\nDA:1,x\nend_of_record')).toThrow('a number of DA on line 2 is "x"');
});

test('Cobertura, whose methods add no lines', () => {
  expect(
    outline(`<!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage line-rate="1"><sources><source> C:\\ci </source></sources><packages><package><classes>
      <class filename="a.py"><methods><method name="f"><lines><line number="1" hits="1"/></lines></method></methods>
        <lines><line number="2" hits="1" condition-coverage="50% (1/2)"/><line number="3" hits="0"/></lines></class>
      <class filename="a.py"><lines><line number="3" hits="2"/></lines></class></classes></package></packages></coverage>`),
  ).toEqual(['cobertura', 'C:/ci', 'a.py 2:1 3:2', '2/2 1/1 1/2 0/0']);
});

test('JaCoCo', () => {
  expect(
    outline(`<report name="r"><group name="g"><package name="org/shop">
      <class sourcefilename="A.java"><method name="f" line="3"><counter type="METHOD" missed="0" covered="1"/></method></class>
      <sourcefile name="A.java"><line nr="3" mi="1" ci="4" mb="1" cb="3"/><line nr="4" mi="2" ci="0"/></sourcefile></package></group></report>`),
  ).toEqual(['jacoco', 'org/shop/A.java 3:1 4:0', '1/2 1/1 3/4 0/0']);
});

test("Clover, with Istanbul's conditions and its own", () => {
  expect(
    outline(`<coverage><project><file name="a.js" path="/ci/a.js"><line num="1" type="method" name="f" count="0"/>
      <line num="2" type="cond" count="5" truecount="3" falsecount="1"/><line num="3" type="cond" truecount="7" falsecount="0"/>
      <line num="4" type="stmt" count="0"/></file></project></coverage>`),
  ).toEqual(['clover', '/ci/a.js 2:5 3:7 4:0', '2/3 0/1 4/6 0/0']);
});

test('a Go profile, with a block listed twice and a line in two blocks', () => {
  const text = 'mode: count\nm/a.go:1.9,2.8 2 0\nm/a.go:2.8,3.2 1 0\nm/a.go:1.9,2.8 2 4\nm/a.go:9.1,9.2 0 0\n';
  expect(outline(text)).toEqual(['go-coverprofile', 'm/a.go 1:4 2:4 3:0', '2/3 0/0 0/0 2/3']);
  expect(() => outline(`${text}m/a.go:4.1,`)).toThrow('report is cut off: line 6');
  expect(() => outline('mode: set\nm/a.go:1.1,999999999.1 1 1\n')).toThrow('is over the limit of 10,000,000 lines');
});

test("Istanbul's JSON and its summary", () => {
  const at = (line: number, column: number) => ({ start: { line, column }, end: { line: 9, column: 0 } });
  const file = {
    statementMap: { 0: at(1, 0), 1: at(1, 5), 2: at(2, 0) },
    s: { 0: 2, 1: 0, 2: 0 },
    fnMap: { 0: { name: 'f', decl: at(1, 0) } },
    f: { 0: 2 },
    branchMap: { 0: { loc: at(1, 0) } },
    b: { 0: [0, 2] },
  };
  expect(outline({ 'a.js': file })).toEqual(['istanbul-json', 'a.js 1:2 2:0', '1/2 1/1 1/2 1/3']);
  const ratio = { covered: 1, total: 2 };
  const counts = { lines: ratio, functions: ratio, branches: ratio, statements: ratio };
  expect(outline({ total: counts, 'a.js': counts })).toEqual(['istanbul-summary', 'a.js', '1/2 1/2 1/2 1/2']);
});

test("coverage.py's JSON", () => {
  const file = {
    executed_lines: [1, 2, 7],
    missing_lines: [4],
    excluded_lines: [7],
    executed_branches: [[2, -1]],
    missing_branches: [[2, 4]],
    functions: { f: { executed_lines: [2], missing_lines: [4] }, '': { executed_lines: [1] } },
  };
  expect(outline({ meta: {}, files: { 'a.py': file } })).toEqual([
    'coverage-py-json',
    'a.py 1:1 2:1 4:0',
    '2/3 1/1 1/2 0/0',
  ]);
});
