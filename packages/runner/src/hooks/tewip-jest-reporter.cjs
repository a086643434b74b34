const util = require('node:util');
const shared = require('./tewip-results.cjs');

/** @typedef {import('./tewip-results.cjs').Result} Result */
/**
 * @typedef {object} Assertion
 * @property {string} title
 * @property {string[]} ancestorTitles
 * @property {string} status
 * @property {number | null} [duration]
 * @property {{ line: number } | null} [location]
 * @property {string[]} failureMessages
 * @property {{ matcherResult?: object }[]} [failureDetails]
 * @property {number} [invocations]
 * @property {string[]} [retryReasons]
 */
/** @typedef {{ testFilePath: string, testResults: Assertion[], testExecError?: object, failureMessage?: string }} FileResult */

/** @param {string} account */
function failureIn(account) {
  const stack = util.stripVTControlCharacters(account);
  const message = stack.replace(/^\s*● Test suite failed to run/, '').split(/\n\s+at /)[0] ?? '';
  return { message: message.trim(), stack };
}

/**
 * @param {string} file
 * @param {Assertion} test
 * @returns {Result}
 */
function resultOf(file, test) {
  return {
    name: test.title,
    suite: test.ancestorTitles,
    file,
    line: test.location?.line,
    status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
    durationMs: test.duration ?? undefined,
    failures: test.failureMessages.map((account, index) => {
      const { expected, actual } = shared.failureOf(test.failureDetails?.[index]?.matcherResult);
      return { ...failureIn(account), expected, actual };
    }),
    failedAttempts: Array.from({ length: (test.invocations ?? 1) - 1 }, (_, index) =>
      failureIn(test.retryReasons?.[index] ?? 'The attempt failed'),
    ),
  };
}

/**
 * @param {FileResult} result
 * @returns {Result[]}
 */
function resultsOf({ testFilePath: file, testResults, testExecError, failureMessage }) {
  const results = testResults.map((test) => resultOf(file, test));
  if (!testExecError) return results;
  const failures = [failureMessage ? failureIn(failureMessage) : shared.failureOf(testExecError)];
  return [...results, { name: file, suite: [], file, status: 'failed', failures, outsideTest: true }];
}

shared.hideArgumentsFrom('--ci');

module.exports = class TewipReporter {
  /**
   * @param {{ path: string }} file
   * @param {Assertion} test
   */
  onTestCaseResult(file, test) {
    shared.report({ soFar: resultOf(file.path, test) });
  }

  onTestResult() {
    Reflect.get(process, Symbol.for('tewip.releaseScripts'))?.();
  }

  /**
   * @param {unknown} _contexts
   * @param {{ testResults: FileResult[] }} run
   */
  onRunComplete(_contexts, run) {
    shared.report({ all: run.testResults.flatMap(resultsOf) });
  }
};
