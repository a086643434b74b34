import { folder, write } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { JAVA_TESTS, JUNIT, needsJava } from '../../test/java.ts';
import { named, results, run } from '../../test/project.ts';

beforeEach((context) => needsJava(context, 'gradle'));

const PROJECT = {
  ...JAVA_TESTS,
  'settings.gradle': '',
  'gradle.properties': 'org.gradle.caching=true',
  'build.gradle': `plugins { id 'java' }
    repositories { mavenCentral() }
    dependencies {
      testImplementation 'org.junit.jupiter:junit-jupiter:${JUNIT}'
      testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
    }
    test { useJUnitPlatform(); reports.junitXml.required = false }`,
};

test('reports tests, runs chosen ones, and runs them though Gradle has a result from before', async () => {
  const root = folder(PROJECT);
  const result = await run(root, { writes: true });
  expect(results(result).sort()).toEqual([
    'failed src/test/java/shop/CartTest.java: shop.CartTest > [2] 2',
    'finished',
    'passed src/test/java/shop/CartTest.java: shop.CartTest > [1] 1',
    'passed src/test/java/shop/CartTest.java: shop.CartTest > adds()',
    'passed src/test/java/shop/CartTest.java: shop.CartTest > addsTwice()',
    'passed src/test/java/shop/CartTest.java: shop.CartTest$Empty > costsNothing()',
    'passed src/test/java/shop/TaxTest.java: shop.TaxTest > is rounded up',
    'skipped src/test/java/shop/CartTest.java: shop.CartTest$Empty > later()',
  ]);

  const chosen = ['adds()', 'costsNothing()', 'is rounded up'].map((name) => named(result, name));
  for (const _time of [1, 2]) {
    const again = await run(root, { writes: true, tests: chosen });
    expect(again.chosen?.map((own) => own.map(({ status }) => status))).toEqual([['passed'], ['passed'], ['passed']]);
    expect(again.tests).toHaveLength(3);
    expect(again.process.stdout).toMatch(/^> Task :test$/m);
  }

  write(root, { 'src/test/java/shop/CartTest.java': 'class {' });
  expect(results(await run(root, { writes: true }))).toEqual([
    'finished',
    'failed! -: Building and starting the tests',
  ]);
});
