import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, listOf, numberOf, recordsOf, stringOf, stringsOf } from '../../syntax/json.ts';
import { lineNumber, milliseconds } from '../../syntax/numbers.ts';
import type { Attempt, Failure, TestCase } from '../model.ts';
import { attemptOf, type Description, namesOf, type Outcome, outcomeReader, sumOf, testCase } from '../test-case.ts';

/** A step with no definition fails the run in today's Cucumber. */
const outcomeOf = outcomeReader({
  passed: ['passed'],
  failed: ['failed', 'undefined', 'ambiguous', 'error', 'hook_error'],
  skipped: ['skipped', 'pending', 'untested', 'unused', 'unknown'],
});

function withHooks(element: Fields): Fields[] {
  const steps = recordsOf(element.steps).flatMap((step) => [...recordsOf(step.before), step, ...recordsOf(step.after)]);
  return [...recordsOf(element.before), ...steps, ...recordsOf(element.after)];
}

function failureIn(step: Fields): Partial<Failure> {
  const { status, error_message: error } = fieldsOf(step.result);
  const stack = stringOf(error) ?? stringsOf(error).join('\n');
  const text = namesOf(stringOf(step.keyword)?.trim(), stringOf(step.name)).join(' ');
  return stack ? { stack } : { message: `The step "${text}" ${status === 'failed' ? 'failed' : `is ${status}`}.` };
}

function attemptIn(steps: readonly Fields[], name: string, unitMs: number): Attempt {
  const outcomes = steps.map((step) => outcomeOf(fieldsOf(step.result).status ?? 'skipped', name));
  const has = (outcome: Outcome): boolean => outcomes.includes(outcome);
  return attemptOf(
    has('failed') ? 'failed' : has('skipped') ? 'skipped' : 'passed',
    sumOf(steps.map((step) => milliseconds(numberOf(fieldsOf(step.result).duration), unitMs))),
    steps.filter((_, index) => outcomes[index] === 'failed').map(failureIn),
  );
}

function casesOf(feature: Fields): TestCase[] {
  // behave gives `location` for `uri` and `line`, and seconds for nanoseconds.
  const isBehave = feature.uri === undefined && typeof feature.location === 'string';
  const file = stringOf(feature.uri) ?? stringOf(feature.location)?.replace(/:\d+$/, '');
  const scenarios: { key: string; description: Description; attempts: Attempt[] }[] = [];
  let background: Fields[] = [];
  for (const element of recordsOf(feature.elements)) {
    // A background is listed before each scenario that it ran for. behave lists it once, without results.
    if (element.type === 'background' || (element.type === undefined && element.keyword === 'Background')) {
      background = withHooks(element).filter((step) => step.result);
      continue;
    }
    if (element.type === 'scenario_outline' && !withHooks(element).some((step) => step.result)) continue;
    const steps = [...background, ...withHooks(element)];
    background = [];
    const name = stringOf(element.name) ?? '';
    const attempt = attemptIn(steps, name, isBehave ? 1000 : 1e-6);
    const key = JSON.stringify([element.id, element.line, element.location, name, steps.map((step) => step.name)]);
    const previous = scenarios.at(-1);
    if (previous?.key === key && previous.attempts.at(-1)?.status === 'failed') {
      previous.attempts.push(attempt);
      continue;
    }
    const description = {
      name,
      suite: namesOf(stringOf(feature.name)),
      file,
      line: lineNumber(element.line ?? stringOf(element.location)?.split(':').at(-1)),
      stdout: steps.flatMap((step) => stringsOf(step.output)).join('\n'),
      attachments: steps
        .flatMap((step) => recordsOf(step.embeddings))
        .map((embedded) => ({
          name: stringOf(embedded.name) ?? 'embedded',
          contentType: stringOf(embedded.mime_type ?? fieldsOf(embedded.media).type),
        })),
    };
    scenarios.push({ key, description, attempts: [attempt] });
  }
  return scenarios.map(({ description, attempts }) => testCase(description, attempts));
}

export const cucumber: JsonFormat = {
  recognises(json) {
    const { elements, keyword, uri } = fieldsOf(listOf(json)[0]);
    if (!Array.isArray(json)) return false;
    return json.length === 0 || [elements, keyword, uri].filter((field) => field !== undefined).length > 1;
  },
  read: (json) => ({ format: 'cucumber-json', tests: recordsOf(json).flatMap(casesOf) }),
};
