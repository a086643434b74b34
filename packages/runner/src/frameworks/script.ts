import { parseReport } from '@tewip/importers';
import { v8Meter } from '../coverage/v8.ts';
import type { Driver, Invocation, Run } from './framework.ts';
import { isJavaScript } from './node-packages.ts';

/** Runs a command as it stands, and reads the TAP that it prints, as tape, node-tap and `ava --tap` do. */
export function readingTap(run: Run): Invocation {
  const chunks: Buffer[] = [];
  return {
    command: run.program,
    onStdout: (chunk) => chunks.push(chunk),
    results() {
      const output = Buffer.concat(chunks).toString();
      const start = /^1\.\.\d+/m.test(output) ? output.search(/^(TAP version|1\.\.\d|(not )?ok\b)/m) : -1;
      const report = start < 0 ? undefined : parseReport(output.slice(start), 'its output');
      return report?.kind === 'tests'
        ? { tests: report.tests }
        : { tests: [], incomplete: 'ended without reporting any test' };
    },
  };
}

/** A test script that starts no runner that Tewip knows. */
export const script: Driver = {
  name: 'script',
  flags: { valued: [] },
  prepare: readingTap,
  measures: isJavaScript,
  meter: v8Meter,
};
