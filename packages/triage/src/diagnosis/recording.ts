import { addTo, listSome, type NotChecked, shorten } from '@tewip/core';
import { type Failure, type Recording, recordingReader, type TestCase, type Trace } from '@tewip/importers';
import type { Incident } from '@tewip/rules';
import type { DescribedFailure } from '../failure.ts';
import type { Batch } from './judged.ts';

const MOST_TRACES = 200;
const MOST_SHOWN = 3;
const NOTHING: Recording = { hide: (text) => text, unread: [] };

/** Reads what Playwright saved for each failure, and keeps the reasons for what it could not. */
export function recordingsIn(root: string | undefined): {
  of(test: TestCase, batch: Batch, name: string): Recording;
  notChecked(): NotChecked[];
} {
  const unread = new Map<string, string[]>();
  let reader: { batch: Batch; read: ReturnType<typeof recordingReader> } | undefined;
  let traces = 0;
  return {
    of(test, batch, name) {
      if (test.attachments.length === 0) return NOTHING;
      if (reader?.batch !== batch)
        reader = {
          batch,
          read: recordingReader(batch.report ?? {}, [...(root ? [root] : []), ...(batch.folders ?? [])]),
        };
      const read =
        traces < MOST_TRACES ? reader.read(test) : { ...NOTHING, unread: [`only ${MOST_TRACES} traces are read`] };
      if (read.trace) traces++;
      // A run of Tewip's own leaves no files behind.
      for (const why of batch.report ? read.unread : []) addTo(unread, why, `"${name}"`);
      return read;
    },
    notChecked: () => [...unread].map(([why, names]) => ({ what: `What the browser saw in ${listSome(names)}`, why })),
  };
}

/** Playwright's errors quote what was typed. */
export function withoutSecrets(test: TestCase, { trace, hide }: Recording): TestCase {
  const hidden = (failure: Failure): Failure => ({
    ...failure,
    ...Object.fromEntries(Object.entries(failure).map(([name, text]) => [name, text && hide(text)])),
  });
  return trace ? { ...test, failures: test.failures.map(hidden) } : test;
}

export function factsIn({ trace, errorContext }: Recording): Partial<Incident> {
  return { ...trace, page: trace?.page?.elements, snapshot: errorContext };
}

function evidenceIn({ steps, failedRequests, consoleErrors, page }: Trace): string[] {
  const some = (lines: string[]): string[] => lines.slice(0, MOST_SHOWN).map((line) => shorten(line, 240));
  const last = steps.slice(-MOST_SHOWN).map(({ title }) => shorten(title, 70));
  return [
    ...some(
      failedRequests.map(
        ({ method, url, status }) => `${method} ${url} ${status ? `answered ${status}` : 'got no answer'}`,
      ),
    ),
    ...some(
      consoleErrors.map(({ text, isUncaught }) => `${isUncaught ? 'The page threw' : 'The console says'}: ${text}`),
    ),
    ...(last.length > 0 ? [`Last steps: ${last.join(' → ')}`] : []),
    ...(page && page.url !== 'about:blank' ? [`The page was ${shorten(page.url)}`] : []),
  ];
}

export function withTrace(failure: DescribedFailure, { trace, hide }: Recording): DescribedFailure {
  if (!trace) return failure;
  const { page, ...rest } = trace;
  return {
    ...failure,
    codeContext: failure.codeContext && hide(failure.codeContext),
    evidence: [...failure.evidence.map(hide), ...evidenceIn(trace)],
    trace: { ...rest, url: page?.url },
  };
}
