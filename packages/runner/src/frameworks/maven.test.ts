import { folder, write } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { JAVA_TESTS, JUNIT, needsJava } from '../../test/java.ts';
import { named, rerun, results, run } from '../../test/project.ts';

beforeEach((context) => needsJava(context, 'maven'));

const plugin = (name: string, version: string) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
const NAME = '<groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>';
const member = (name: string) =>
  `<project><modelVersion>4.0.0</modelVersion><parent>${NAME}</parent><artifactId>${name}</artifactId></project>`;

const PROJECT = {
  'pom.xml': `<project><modelVersion>4.0.0</modelVersion>${NAME}<packaging>pom</packaging>
    <modules><module>core</module><module>web</module></modules>
    <properties><maven.compiler.release>11</maven.compiler.release></properties>
    <dependencies><dependency>
      <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>${JUNIT}</version>
    </dependency></dependencies>
    <build><plugins>${plugin('resources', '3.3.1')}${plugin('compiler', '3.13.0')}${plugin('surefire', '3.5.4')}</plugins></build>
  </project>`,
  // Not marked as a program, as after a commit from Windows.
  mvnw: 'echo through the wrapper; exec mvn "$@"',
  'core/pom.xml': member('core'),
  'web/pom.xml': member('web'),
  'core/src/test/java/shop/CartTest.java': JAVA_TESTS['src/test/java/shop/CartTest.java'],
  'web/src/test/java/shop/TaxTest.java': JAVA_TESTS['src/test/java/shop/TaxTest.java'],
};

test('reports every module, runs chosen tests and files, and never reads an earlier report', async () => {
  const root = folder(PROJECT);
  const result = await run(root, { writes: true });
  expect(result.process.stdout).toContain('through the wrapper');
  expect(results(result).sort()).toEqual([
    'failed core/src/test/java/shop/CartTest.java: shop.CartTest > holds(int)[2]',
    'finished',
    'passed core/src/test/java/shop/CartTest.java: shop.CartTest > adds',
    'passed core/src/test/java/shop/CartTest.java: shop.CartTest > addsTwice',
    'passed core/src/test/java/shop/CartTest.java: shop.CartTest > holds(int)[1]',
    'passed core/src/test/java/shop/CartTest.java: shop.CartTest > shop.CartTest$Empty > costsNothing',
    'passed web/src/test/java/shop/TaxTest.java: shop.TaxTest > rounds',
    'skipped core/src/test/java/shop/CartTest.java: shop.CartTest > shop.CartTest$Empty > later',
  ]);

  const chosen = ['adds', 'holds(int)[2]', 'costsNothing'].map((name) => named(result, name));
  expect(await rerun(PROJECT, [...chosen, named(result, 'rounds')])).toEqual({
    chosen: ['passed', 'failed', 'passed', 'passed'],
    others: ['holds(int)[1]'],
  });

  const files = ['core/src/test/java/shop/CartTest.java'];
  expect(results(await run(root, { writes: true, files, testName: 'Nothing' }))).toEqual([
    'finished',
    expect.stringMatching(/^passed .* > costsNothing$/),
  ]);

  expect(results(await run(root, { writes: true, testName: 'rounds' }))).toEqual([
    'finished',
    'passed web/src/test/java/shop/TaxTest.java: shop.TaxTest > rounds',
  ]);

  write(root, { 'core/src/test/java/shop/CartTest.java': 'class {', 'web/src/test/java/shop/TaxTest.java': null });
  const broken = await run(root, { writes: true });
  expect(results(broken)).toEqual(['finished', 'failed! -: Building and starting the tests']);
  expect(broken.tests[0]?.failures[0]?.message).toContain('CartTest.java:[1,');
});
