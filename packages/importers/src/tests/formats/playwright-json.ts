import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, isFields, recordsOf, stringOf } from '../../syntax/json.ts';
import { namesOf } from '../test-case.ts';
import { INTERRUPTED, type PlaywrightTest, readRunError, readTest, shardIn } from './playwright-test.ts';

function testsIn(suite: Fields, outer: string[]): PlaywrightTest[] {
  const titles = namesOf(...outer, stringOf(suite.title));
  const own = recordsOf(suite.specs).flatMap((spec) =>
    recordsOf(spec.tests).map((test) => ({
      title: stringOf(spec.title) ?? '',
      suite: namesOf(stringOf(test.projectName), ...titles),
      location: spec,
      test,
      results: recordsOf(test.results),
    })),
  );
  return [...own, ...recordsOf(suite.suites).flatMap((inner) => testsIn(inner, titles))];
}

export const playwrightJson: JsonFormat = {
  recognises: (json) => isFields(fieldsOf(json).config) && Array.isArray(fieldsOf(json).suites),
  read(json) {
    const run = fieldsOf(json);
    const config = fieldsOf(run.config);
    const found = testsIn(run, []);
    const interrupted = found.some(({ results }) => results.some((result) => result.status === 'interrupted'));
    return {
      format: 'playwright-json',
      tests: [...found.map((test) => readTest(test, config.rootDir)), ...recordsOf(run.errors).map(readRunError)],
      warnings: interrupted ? [INTERRUPTED] : [],
      shard: shardIn(config),
    };
  },
};
