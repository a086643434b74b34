import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { folder, needs } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { named, rerun, results, run } from '../../test/project.ts';

beforeEach((context) => needs(context, 'phpunit'));

const testClass = (name: string, body: string) =>
  `<?php\nnamespace Shop\\Tests;\nclass ${name} extends \\PHPUnit\\Framework\\TestCase {\n${body}\n}`;
const PASSES = 'function testAdds() { $this->assertTrue(true); }';
const PROJECT = {
  'phpunit.xml.dist':
    '<phpunit cacheResult="false"><testsuites><testsuite name="unit"><directory>./tests/</directory></testsuite></testsuites></phpunit>',
  'tests/CartTest.php': testClass(
    'CartTest',
    `${PASSES}
    function testAddsLater() { $this->markTestSkipped(); }
    static function counts() { return [[1], 'a/b (c)' => [2]]; }
    /** @dataProvider counts */
    #[\\PHPUnit\\Framework\\Attributes\\DataProvider('counts')]
    function testHolds($count) { $this->assertSame(1, $count); }`,
  ),
  'tests/TaxTest.php': testClass('TaxTest', PASSES),
  'tests/FeeTest.php': testClass('FeeTest', PASSES),
};

test('reports tests, and runs one row of a data provider again', async () => {
  const result = await run(PROJECT);
  expect(results(result)).toEqual([
    'finished',
    'passed tests/CartTest.php: Shop\\Tests\\CartTest > testAdds',
    'skipped tests/CartTest.php: Shop\\Tests\\CartTest > testAddsLater',
    'passed tests/CartTest.php: Shop\\Tests\\CartTest > testHolds with data set #0',
    'failed tests/CartTest.php: Shop\\Tests\\CartTest > testHolds with data set "a/b (c)"',
    'passed tests/FeeTest.php: Shop\\Tests\\FeeTest > testAdds',
    'passed tests/TaxTest.php: Shop\\Tests\\TaxTest > testAdds',
  ]);
  const chosen = [named(result, 'testAdds'), named(result, 'testHolds with data set "a/b (c)"')];
  expect(await rerun(PROJECT, chosen)).toEqual({ chosen: ['passed', 'failed'], others: [] });
});

test('runs chosen files', async () => {
  expect(results(await run(PROJECT, { files: ['tests/FeeTest.php', 'tests/TaxTest.php'] }))).toEqual([
    'finished',
    'passed tests/FeeTest.php: Shop\\Tests\\FeeTest > testAdds',
    'passed tests/TaxTest.php: Shop\\Tests\\TaxTest > testAdds',
  ]);
});

test.for([
  ['a file that does not load', '(', ['finished', 'failed! -: Building and starting the tests']],
  [
    'exit',
    `${PASSES} function testFails() { $this->fail(); } function testLeaves() { exit(0); }`,
    [
      'no-report',
      'passed tests/CartTest.php: Shop\\Tests\\CartTest > testAdds',
      'failed tests/CartTest.php: Shop\\Tests\\CartTest > testFails',
    ],
  ],
] as const)('%s', async ([, body, expected]) => {
  expect(results(await run({ ...PROJECT, 'tests/CartTest.php': testClass('CartTest', body) }))).toEqual(expected);
});

test("uses Composer's copy, and says when it is not installed", async () => {
  const project = { ...PROJECT, 'composer.json': '{"require-dev":{"phpunit/phpunit":"*"}}' };
  expect((await run(project)).problem).toBe(
    'vendor/bin/phpunit is not installed. Run `composer install`, then try again.',
  );
  const root = folder({ ...project, 'vendor/bin/phpunit': '#!/bin/sh\nexec phpunit "$@"' });
  chmodSync(join(root, 'vendor/bin/phpunit'), 0o755);
  expect(await run(root)).toMatchObject({ outcome: 'finished', command: 'vendor/bin/phpunit' });
});
