// Playwright writes its JSON report at the end. This keeps the results of a run that does not get there.
const shared = require('./tewip-results.cjs');

/**
 * @typedef {object} Test
 * @property {string} title
 * @property {number} retries
 * @property {{ file: string, line: number }} location
 * @property {() => string[]} titlePath
 * @property {() => 'expected' | 'unexpected' | 'flaky' | 'skipped'} outcome
 */

module.exports = class TewipReporter {
  printsToStdio() {
    return false;
  }

  /**
   * @param {Test} test
   * @param {{ retry: number, duration: number, errors: unknown[] }} attempt
   */
  onTestEnd(test, { retry, duration, errors }) {
    const outcome = test.outcome();
    if (outcome === 'unexpected' && retry < test.retries) return;
    shared.report({
      soFar: {
        name: test.title,
        suite: test.titlePath().slice(0, -1).filter(Boolean),
        file: test.location.file,
        line: test.location.line,
        status: outcome === 'unexpected' ? 'failed' : outcome === 'skipped' ? 'skipped' : 'passed',
        durationMs: duration,
        failures: outcome === 'unexpected' ? errors.map(shared.failureOf) : [],
        failedAttempts: Array.from({ length: retry }, () => ({ message: 'The attempt failed' })),
      },
    });
  }
};
