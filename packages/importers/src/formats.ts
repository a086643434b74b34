import { clover } from './coverage/formats/clover.ts';
import { cobertura } from './coverage/formats/cobertura.ts';
import { coveragePy } from './coverage/formats/coverage-py.ts';
import { goProfile } from './coverage/formats/go-profile.ts';
import { istanbul, istanbulSummary } from './coverage/formats/istanbul.ts';
import { jacoco } from './coverage/formats/jacoco.ts';
import { lcov } from './coverage/formats/lcov.ts';
import type { JsonFormat, LineFormat, XmlFormat } from './format.ts';
import { goTest } from './tests/formats/go-test.ts';
import { jest } from './tests/formats/jest.ts';
import { junit } from './tests/formats/junit.ts';
import { mocha } from './tests/formats/mocha.ts';
import { tap } from './tests/formats/tap.ts';

export const XML_FORMATS: XmlFormat[] = [junit, clover, cobertura, jacoco];

export const JSON_FORMATS: JsonFormat[] = [jest, mocha, istanbul, istanbulSummary, coveragePy];

export const LINE_FORMATS: LineFormat[] = [lcov, goProfile, goTest, tap];
