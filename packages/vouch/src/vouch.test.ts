import { folder, repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { vouch } from './vouch.ts';

const HOLLOW = "test('hollow', () => {\n  expect(true).toBe(true);\n});\n";
const SOUND = "test('sound', () => {\n  expect(price(2)).toBe(6);\n});\n";

test('quotes the line that keeps a test from failing', async () => {
  const report = await vouch({ cwd: folder({ 'a.test.js': SOUND + HOLLOW, 'a.js': HOLLOW }) });
  expect(report).toMatchObject({ status: 'fail', summary: '1 of 2 tests cannot fail; 1 is sound.' });
  expect(report.data.tests).toEqual([
    { file: 'a.test.js', line: 1, name: 'sound', verdict: 'sound' },
    { file: 'a.test.js', line: 4, name: 'hollow', verdict: 'cannot-fail', reason: 'constant-check' },
  ]);
  expect(report.findings).toMatchObject([
    { level: 'blocking', at: { file: 'a.test.js', line: 5 }, evidence: ['line 5: expect(true).toBe(true)'] },
  ]);
});

test('a dead check beside a live one is advice', async () => {
  const source = "test('mixed', () => {\n  expect(price(1));\n  expect(price(2)).toBe(6);\n});\n";
  const { status, findings } = await vouch({ cwd: folder({ 'a.test.js': source }) });
  expect(status).toBe('pass');
  expect(findings).toMatchObject([{ rule: 'unfinished-expectation', level: 'advice', at: { line: 2 } }]);
});

test('a comment sets a finding aside only if it gives a reason', async () => {
  const levelWith = async (comment: string) =>
    (await vouch({ cwd: folder({ 'a.test.js': `${comment}\n${HOLLOW}` }) })).findings.map(({ level, decidedBy }) => [
      level,
      decidedBy.layer,
    ]);
  expect(await levelWith('// tewip-ignore: proves that the runner starts')).toEqual([['advice', 'person']]);
  expect(await levelWith('// tewip-ignore:')).toEqual([['blocking', 'rule']]);
});

test('names a file that it cannot read, and does not pass', async () => {
  const { status, notChecked } = await vouch({
    cwd: folder({ 'a.test.js': SOUND, 'b.test.js': 'test(', 'price_test.dart': 'void main() {}' }),
  });
  expect(status).toBe('cannot-tell');
  expect(notChecked.map(({ what }) => what).slice(0, 2)).toEqual(['b.test.js', 'price_test.dart']);
});

test('a helper that skips the test outweighs its checks', async () => {
  const source = 'import pytest\ndef retired():\n  pytest.skip()\ndef test_a():\n  retired()\n  assert price(2) == 6\n';
  expect((await vouch({ cwd: folder({ 'test_a.py': source }) })).data.tests).toMatchObject([{ verdict: 'skipped' }]);
});

test('has nothing to check in a project without tests', async () => {
  expect((await vouch({ cwd: folder({ 'a.js': '' }) })).status).toBe('nothing-to-check');
});

test('gives the same report for a file saved on Windows, and keeps ids when lines move', async () => {
  const findingsIn = async (text: string) => (await vouch({ cwd: folder({ 'a.test.js': text }) })).findings;
  const clean = await findingsIn(HOLLOW);
  expect(await findingsIn(`\uFEFF${HOLLOW.replaceAll('\n', '\r\n')}`)).toEqual(clean);
  expect((await findingsIn(`\n\n${HOLLOW}`))[0]?.id).toBe(clean[0]?.id);
});

test('with a range, judges only the tests that the change wrote to', async () => {
  const old = HOLLOW.replace('hollow', 'old');
  const cut = "test('cut', () => {\n  shop.open();\n  expect(price(2)).toBe(6);\n});\n";
  const cwd = repository(
    { 'a.test.js': old + cut, 'b.test.js': old, 'gone.test.js': SOUND },
    { 'a.test.js': old + cut.replace(/ +expect.*\n/, '') + HOLLOW, 'gone.test.js': null },
  );
  write(cwd, { 'a.test.js': '' });
  const { data } = await vouch({ cwd, diff: 'main...HEAD' });
  expect(data.tests.map(({ name, verdict }) => [name, verdict])).toEqual([
    ['cut', 'no-comparison'],
    ['hollow', 'cannot-fail'],
  ]);
});
