import { clover } from './coverage/formats/clover.ts';
import { cobertura } from './coverage/formats/cobertura.ts';
import { coveragePy } from './coverage/formats/coverage-py.ts';
import { goProfile } from './coverage/formats/go-profile.ts';
import { istanbul, istanbulSummary } from './coverage/formats/istanbul.ts';
import { jacoco } from './coverage/formats/jacoco.ts';
import { lcov } from './coverage/formats/lcov.ts';
import type { JsonFormat, LineFormat, XmlFormat } from './format.ts';
import { ctrf } from './tests/formats/ctrf.ts';
import { cucumber } from './tests/formats/cucumber.ts';
import { goTest } from './tests/formats/go-test.ts';
import { jest } from './tests/formats/jest.ts';
import { jmeterCsv, jmeterXml } from './tests/formats/jmeter.ts';
import { junit } from './tests/formats/junit.ts';
import { k6 } from './tests/formats/k6.ts';
import { mocha } from './tests/formats/mocha.ts';
import { nunit } from './tests/formats/nunit.ts';
import { playwrightBlob } from './tests/formats/playwright-blob.ts';
import { playwrightJson } from './tests/formats/playwright-json.ts';
import { robot } from './tests/formats/robot.ts';
import { rspec } from './tests/formats/rspec.ts';
import { tap } from './tests/formats/tap.ts';
import { testng } from './tests/formats/testng.ts';
import { trx } from './tests/formats/trx.ts';
import { xunit } from './tests/formats/xunit.ts';

export const XML_FORMATS: XmlFormat[] = [junit, trx, nunit, xunit, testng, robot, jmeterXml, clover, cobertura, jacoco];

export const JSON_FORMATS: JsonFormat[] = [
  jest,
  mocha,
  rspec,
  playwrightJson,
  cucumber,
  ctrf,
  k6,
  istanbul,
  istanbulSummary,
  coveragePy,
];

export const LINE_FORMATS: LineFormat[] = [lcov, goProfile, playwrightBlob, goTest, jmeterCsv, tap];
