import { isWithin, type Tree } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import type { Driver, Run } from '../frameworks/framework.ts';
import { DRIVERS } from '../frameworks/list.ts';
import type { ChosenTest, Suite } from '../suite.ts';
import { type Address, titlesOf } from './address.ts';

export type AddressOf = (test: ChosenTest) => Address;

/** A command that cannot be narrowed writes its own report, so its tests are named the same way each time. */
export function addressesIn(driver: Driver, suite: Suite, read: Tree['read']): AddressOf {
  return (test) => driver.address?.(test, suite, read) ?? { files: [], groups: test.suite, name: test.name };
}

/** What to run so that these tests are among it. A failure outside the tests takes its whole file. */
export function narrowedTo(
  tests: readonly ChosenTest[],
  addressOf: AddressOf,
): { files: string[] | undefined; tests: Address[] | undefined } {
  const addresses = tests.map(addressOf);
  const isPlaced = addresses.every(({ files }) => files.length > 0);
  return {
    files: isPlaced ? [...new Set(addresses.flatMap(({ files }) => files))] : undefined,
    tests: tests.some((test) => test.outsideTest) ? undefined : addresses,
  };
}

/** For each wanted test, the results that are its own. */
export function resultsOfEach(
  wanted: readonly ChosenTest[],
  results: readonly TestCase[],
  addressOf: AddressOf,
): TestCase[][] {
  const placed = results.map((result) => {
    const address = addressOf(result);
    return { result, files: address.files, title: titlesOf(address)[0] };
  });
  return wanted.map((test) => {
    const address = addressOf(test);
    const near = placed.filter(
      ({ files }) => !address.files.length || !files.length || files.some((file) => address.files.includes(file)),
    );
    const own = test.outsideTest
      ? near
      : titlesOf(address)
          .map((title) => near.filter((each) => each.title === title && !each.result.outsideTest))
          .find((found) => found.length > 0);
    return (own ?? []).map(({ result }) => result);
  });
}

/** Some runners list each test that a filter left out as skipped. */
export function wasAskedFor({ tests, testName, suite, read }: Run, driver: Driver): (test: TestCase) => boolean {
  const addressOf = addressesIn(driver, suite, read);
  const titles = tests && new Set(tests.flatMap(titlesOf));
  return (test) => {
    if (test.status !== 'skipped') return true;
    if (titles) return titles.has(titlesOf(addressOf(test))[0] ?? '');
    return [...test.suite, test.name].join(' ').includes(testName ?? '');
  };
}

/** The suites that hold a reported test. Where the report gives no way to tell, those that could. */
export function suitesWith(tree: Tree, suites: readonly Suite[], test: ChosenTest): Suite[] {
  const holders = suites.filter((suite) => {
    const driver = DRIVERS.find(({ name }) => name === suite.framework);
    return driver && addressesIn(driver, suite, tree.read)(test).files.length > 0;
  });
  const { file } = test;
  if (holders.length > 0) return holders;
  return suites.filter(({ dir }) => !file || !tree.has(file) || isWithin(dir, file));
}
