const shared = require('./tewip-results.cjs');

/** @typedef {import('./tewip-results.cjs').Result} Result */
/**
 * @typedef {object} Runnable
 * @property {string} title
 * @property {string} [type]
 * @property {string} [file]
 * @property {number} [duration]
 * @property {{ file?: string }} [parent]
 * @property {() => string[]} titlePath
 */

// Mocha loads its reporter before the tests.
shared.hideArgumentsFrom('--reporter');

/**
 * @param {import('node:events').EventEmitter} runner
 * @param {unknown} options
 */
module.exports = function TewipReporter(runner, options) {
  // Mocha takes one reporter, so this one starts the usual one too.
  new (require(require.resolve('mocha', { paths: [process.cwd(), String(process.argv[1])] })).reporters.Spec)(
    runner,
    options,
  );
  /** @type {Result[]} */
  const all = [];
  /** @type {Result['failures']} */
  let failedAttempts = [];

  /** @param {Result['status']} status */
  const record = (status) => (/** @type {Runnable} */ test, /** @type {unknown} */ error) => {
    /** @type {Result} */
    const result = {
      name: test.title,
      suite: test.titlePath().slice(0, -1),
      file: test.file ?? test.parent?.file,
      status,
      durationMs: test.duration,
      failures: status === 'failed' ? [shared.failureOf(error)] : [],
      failedAttempts,
      outsideTest: status === 'failed' && test.type !== 'test',
    };
    failedAttempts = [];
    all.push(result);
    shared.report({ soFar: result });
  };
  runner.on('retry', (_test, error) => failedAttempts.push(shared.failureOf(error)));
  runner.on('pass', record('passed'));
  runner.on('fail', record('failed'));
  runner.on('pending', record('skipped'));
  runner.once('end', () => shared.report({ all }));
};
