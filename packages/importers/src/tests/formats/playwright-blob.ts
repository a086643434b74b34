import { addTo } from '@tewip/core';
import type { LineFormat } from '../../format.ts';
import { cutOff, malformed, Refusal } from '../../refusal.ts';
import { type Fields, fieldsOf, listOf, parseJson, recordsOf, stringOf } from '../../syntax/json.ts';
import { linesOf } from '../../syntax/lines.ts';
import { anyFailed, failedRun, namesOf } from '../test-case.ts';
import { INTERRUPTED, type PlaywrightTest, readRunError, readTest, shardIn } from './playwright-test.ts';

const NEWEST_VERSION = 2;

/** Version 1 has `suites` and `tests` where version 2 has `entries`. */
function addTests(tests: Map<unknown, PlaywrightTest>, suite: Fields, titles: string[]): void {
  for (const entry of [suite.entries, suite.tests, suite.suites].flatMap(recordsOf)) {
    const title = stringOf(entry.title) ?? '';
    if (entry.testId === undefined) addTests(tests, entry, namesOf(...titles, title));
    else
      tests.set(entry.testId, {
        title,
        suite: titles,
        location: fieldsOf(entry.location),
        test: entry,
        results: [],
      });
  }
}

/** The events of one kind at a time. Steps, which are most of a report, are not parsed. */
function eventsByMethod(text: string): (method: string) => Fields[] {
  const events = new Map<unknown, Fields[]>();
  for (const { line } of linesOf(text)) {
    if (line.trim() === '' || line.startsWith('{"method":"onStep')) continue;
    const { method, params } = fieldsOf(parseJson(line).json);
    addTo(events, method, fieldsOf(params));
  }
  return (method) => events.get(method) ?? [];
}

/** The `report.jsonl` in a blob report's zip. */
export const playwrightBlob: LineFormat = {
  recognises: (head) => /^\{\s*"method":\s*"onBlobReportMetadata"/.test(head),
  read(text) {
    const events = eventsByMethod(text);
    const [metadata = {}] = events('onBlobReportMetadata');
    if (Number(metadata.version) > NEWEST_VERSION)
      throw new Refusal('REPORT_TOO_NEW', `is a Playwright blob report of version ${metadata.version}`);
    const [end] = events('onEnd');
    if (!end) throw cutOff('the blob report has no final event');

    const found = new Map<unknown, PlaywrightTest>();
    const projects = [
      ...events('onProject').map(({ project }) => fieldsOf(project)),
      ...events('onBegin').flatMap(({ projects }) => recordsOf(projects)),
    ];
    for (const project of projects) addTests(found, project, namesOf(stringOf(project.name)));
    const extras = new Map<unknown, Record<'stdout' | 'stderr' | 'attachments', unknown[]>>();
    for (const { resultId, type, data, isBase64, attachments } of [...events('onStdIO'), ...events('onAttach')]) {
      const extra = extras.get(resultId) ?? { stdout: [], stderr: [], attachments: [] };
      extras.set(resultId, extra);
      if (type === 'stdout' || type === 'stderr') extra[type].push(isBase64 ? { buffer: data } : { text: data });
      extra.attachments.push(...listOf(attachments));
    }
    for (const event of events('onTestEnd')) {
      const [test, result] = [fieldsOf(event.test), fieldsOf(event.result)];
      const owner = found.get(test.testId);
      if (!owner) throw malformed('it has a result for a test that it does not list');
      const extra = extras.get(result.id);
      owner.test = { ...test, annotations: [...listOf(test.annotations), ...listOf(result.annotations)] };
      owner.results.push({
        ...result,
        ...extra,
        attachments: [...listOf(result.attachments), ...(extra?.attachments ?? [])],
      });
    }

    const { rootDir } = fieldsOf(events('onConfigure')[0]?.config);
    const tests = [
      ...[...found.values()].map((test) => readTest(test, rootDir)),
      ...events('onError').map(({ error }) => readRunError(fieldsOf(error))),
    ];
    const { status } = fieldsOf(end.result);
    if (status === 'timedout' && !anyFailed(tests)) tests.push(failedRun('The run reached its global time limit.'));
    return {
      format: 'playwright-blob',
      tests,
      warnings: status === 'interrupted' ? [INTERRUPTED] : [],
      shard: shardIn(metadata),
    };
  },
};
