import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, isFields, numberOf } from '../../syntax/json.ts';
import type { TestCase } from '../model.ts';
import { attemptOf, outcomeReader, testCase } from '../test-case.ts';

/** `handleSummary` says whether a threshold is `ok`; `--summary-export` says whether it was crossed. */
const outcomeOfOk = outcomeReader({ passed: ['true'], failed: ['false'], skipped: [] });
const outcomeOfCrossed = outcomeReader({ passed: ['false'], failed: ['true'], skipped: [] });

function casesOf(metric: string, fields: Fields): TestCase[] {
  const values = fieldsOf(fields.values ?? fields);
  return Object.entries(fieldsOf(fields.thresholds)).map(([name, result]) => {
    const statistic = name.split(/[<>=!]/)[0]?.trim() ?? '';
    const actual = numberOf(values[statistic] ?? (statistic === 'rate' ? values.value : undefined))?.toString();
    const message = `${metric} crossed its threshold ${name}${actual ? `: ${statistic} was ${actual}` : ''}.`;
    const outcome = isFields(result) ? outcomeOfOk(result.ok, name) : outcomeOfCrossed(result, name);
    return testCase({ name, suite: [metric] }, [attemptOf(outcome, undefined, [{ message, expected: name, actual }])]);
  });
}

export const k6: JsonFormat = {
  recognises(json) {
    const { metrics, root_group: group } = fieldsOf(json);
    return (
      isFields(metrics) &&
      (isFields(group) || Object.values(metrics).some((metric) => 'thresholds' in fieldsOf(metric)))
    );
  },
  read: (json) => ({
    format: 'k6',
    tests: Object.entries(fieldsOf(fieldsOf(json).metrics)).flatMap(([name, metric]) =>
      casesOf(name, fieldsOf(metric)),
    ),
  }),
};
