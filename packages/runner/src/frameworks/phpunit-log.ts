import type { Result } from '../results/streamed.ts';

const ESCAPED: Record<string, string> = { n: '\n', r: '\r' };

function attribute(event: string, name: string): string {
  const written = new RegExp(` ${name}='((?:[^'|]|\\|.)*)'`).exec(event)?.[1] ?? '';
  return written.replace(/\|(.)/g, (_, letter: string) => ESCAPED[letter] ?? letter);
}

/** The tests that have ended, from the log that PHPUnit writes as it goes. Its JUnit report comes only at the end. */
export function resultsInLog(log: string): Result[] {
  const results: Result[] = [];
  let test: Result | undefined;
  for (const [event, kind] of log.matchAll(/^##teamcity\[test(Started|Failed|Ignored|Finished) .*\]$/gm)) {
    if (kind === 'Started') {
      const [, file, className = ''] = /^php_qn:\/\/(.*?)::\\(.*?)::/.exec(attribute(event, 'locationHint')) ?? [];
      test = {
        name: attribute(event, 'name'),
        suite: [className],
        ...(file && { file }),
        status: 'passed',
        failures: [],
      };
    } else if (test && kind === 'Failed') {
      test.status = 'failed';
      test.failures.push({ message: attribute(event, 'message'), stack: attribute(event, 'details') });
    } else if (test && kind === 'Ignored') test.status = 'skipped';
    else if (test) {
      results.push(test);
      test = undefined;
    }
  }
  return results;
}
