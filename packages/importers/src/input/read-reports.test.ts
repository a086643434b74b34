import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { readReports } from '../index.ts';

const JUNIT = '<testsuite><testcase name="a"/></testsuite>';

test('reads files, folders and globs, each file once, and says what it passed over', async () => {
  const cwd = folder({
    'out/b.xml': JUNIT,
    'out/[a]/results': JUNIT,
    'out/pom.xml': '<project/>',
    'out/tsconfig.json': '{ "a": 1, // why\n}',
    'out/index.html': JUNIT,
    'out/.gitkeep': '',
    'out/node_modules/x/c.xml': JUNIT,
    'more/lcov.info': 'SF:a\nend_of_record',
  });
  const { reports, passedOver } = await readReports(['out', 'out/b.xml', '**/*.info'], { cwd });
  expect(reports.map(({ source, path }) => [source, path])).toEqual(
    ['out/[a]/results', 'out/b.xml', 'more/lcov.info'].map((name) => [name, join(cwd, name)]),
  );
  expect(passedOver).toEqual([
    { file: 'out/.gitkeep', why: 'empty, and not named like a report' },
    ...['index.html', 'pom.xml', 'tsconfig.json'].map((name) => ({
      file: `out/${name}`,
      why: 'not a test or coverage report',
    })),
  ]);
});

test.each([
  ['cut.xml', JUNIT.slice(0, 25), 'is cut off'],
  ['cut.json', '{"numFailedTe', 'is cut off'],
  ['none.XML', '', 'is empty'],
  ['crash.xml', 'Killed', 'is not a test or coverage report'],
])('a broken report in a folder is an error: %s', async (name, content, cause) => {
  const cwd = folder({ 'out/good.xml': JUNIT, [`out/${name}`]: content });
  await expect(readReports(['out'], { cwd })).rejects.toThrow(`out/${name} ${cause}`);
});

test('what is asked for by name has to be there, and be a report', async () => {
  const cwd = folder({ 'pom.xml': '<project/>' });
  await expect(readReports(['pom.xml'], { cwd })).rejects.toMatchObject({ code: 'REPORT_UNRECOGNISED' });
  await expect(readReports(['junit.xml'], { cwd })).rejects.toThrow('junit.xml does not exist.');
  await expect(readReports(['*.trx'], { cwd })).rejects.toThrow('No file matches *.trx');
});

test('warns when a shard is missing', async () => {
  const shard = (current: number) => JSON.stringify({ config: { shard: { current, total: 3 } }, suites: [] });
  const cwd = folder({ '1.json': shard(1), '2.json': shard(2), '3.json': shard(3) });
  const warnings = async (inputs: string[]) =>
    (await readReports(inputs, { cwd })).reports.flatMap((each) => each.warnings);
  expect(await warnings(['.'])).toEqual([]);
  expect(await warnings(['1.json', '3.json'])).toEqual(['The run has 3 shards, and only these were given: 1, 3.']);
});
