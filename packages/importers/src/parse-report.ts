import type { CoverageReport } from './coverage/model.ts';
import type { Reading } from './format.ts';
import { decode } from './input/decode.ts';
import { eventsInZip, isZip } from './input/zip.ts';
import { MAX_BYTES, MAX_BYTES_TEXT } from './limits.ts';
import { readText } from './recognise.ts';
import { cutOff, overLimit, Refusal } from './refusal.ts';
import { withPlainNewlines } from './syntax/lines.ts';
import type { TestReport } from './tests/model.ts';
import { anyFailed } from './tests/test-case.ts';

export type ParsedReport = TestReport | CoverageReport;

type ParseOptions = {
  /** Accept a TAP or `go test -json` stream that stops early, as after a time-out, and say so in `warnings`. */
  partial?: boolean;
};

function textOf(content: string | Uint8Array): string {
  if (typeof content === 'string') return content.replace(/^\ufeff/, '');
  return decode(isZip(content) ? eventsInZip(content) : content);
}

function toReport(
  reading: Reading,
  source: string,
  mayStopEarly: (tests: TestReport['tests']) => boolean,
): ParsedReport {
  if ('files' in reading)
    return { kind: 'coverage', format: reading.format, source, roots: reading.roots ?? [], files: reading.files };
  const { format, tests, shard, unfinished, warnings = [] } = reading;
  if (unfinished && !mayStopEarly(tests)) throw cutOff(unfinished);
  if (unfinished) warnings.push(`The run did not finish: ${unfinished}.`);
  return { kind: 'tests', format, source, tests, warnings, ...(shard && { shard }) };
}

/**
 * Recognises a report by its content; `name` is only for messages and `source`. Throws a `TewipError` if it is empty,
 * cut off, malformed, over a limit or no report.
 */
export function parseReport(content: string | Uint8Array, name: string, options: ParseOptions = {}): ParsedReport {
  try {
    if (content.length > MAX_BYTES) throw overLimit(MAX_BYTES_TEXT);
    const text = withPlainNewlines(textOf(content));
    if (!/[^\s\0]/.test(text)) throw new Refusal('REPORT_EMPTY', 'is empty');
    // A runner that dies after a failure leaves whole lines, and that failure is worth more than a refusal.
    return toReport(readText(text), name, (tests) => options.partial || (text.endsWith('\n') && anyFailed(tests)));
  } catch (error) {
    throw error instanceof Refusal ? error.naming(name) : error;
  }
}
