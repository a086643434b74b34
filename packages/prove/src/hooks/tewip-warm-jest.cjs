// A runner for Jest that runs all the files of a job in this process, each time in a new sandbox.
const fs = require('node:fs');
const warm = require('./tewip-warm.cjs');

const { realpathSync } = fs;
const { drive, replayOf } = warm;

/** @typedef {{ name: string, errors: unknown[], concurrent?: boolean, mode?: string }} CircusTest */
/** @typedef {{ path: string, context: { config: { testRunner: string } } }} File */
/** @typedef {{ global: object, handleTestEvent?: ((event: Event, state: unknown) => unknown) | undefined }} Environment */
/** @typedef {{ name: string, test?: CircusTest }} Event */

const current = { file: '', mode: '', testRunner: '' };

/** Jest runs a test again for as long as it fails, so a replay that wants another run makes it look failed. */
function listenerFor(/** @type {Environment} */ { global }) {
  /** @type {Map<CircusTest, import('./tewip-warm.cjs').Replay>} */
  const replays = new Map();
  let hasFailed = false;
  return (/** @type {Event} */ { name, test }) => {
    const isReplay = current.mode === 'replay';
    if (name === 'run_start' && isReplay) Reflect.set(global, Symbol.for('RETRY_TIMES'), 1e9);
    if (!test) return;
    if (name === 'test_start' && hasFailed) test.mode = 'skip';
    if (name === 'test_started' && isReplay && !test.concurrent) {
      replays.set(test, replays.get(test) ?? replayOf(test.name, current.file));
      replays.get(test)?.starting();
    }
    if (name !== 'test_done') return;
    hasFailed ||= current.mode === 'bail' && test.errors.length > 0 && !Reflect.get(global, Symbol.for('RETRY_TIMES'));
    if (isReplay) test.errors = replays.get(test)?.ended(test.errors.length === 0) ? ['again'] : [];
  };
}

/** Stands in for jest-circus, to hear its events in whichever environment a file has. */
function testRunner(/** @type {[unknown, unknown, Environment, ...unknown[]]} */ ...values) {
  const environment = values[2];
  const [own, listen] = [environment.handleTestEvent?.bind(environment), listenerFor(environment)];
  environment.handleTestEvent = (event, state) => {
    listen(event);
    return own?.(event, state);
  };
  const circus = require(current.testRunner);
  return (circus.default ?? circus)(...values);
}

/** @param {string[]} names Each is found from the one before it. */
const resolveThrough = (names) =>
  names.reduce((from, name) => require.resolve(name, { paths: [from] }), realpathSync(String(process.argv[1])));

class WarmRunner {
  supportsEventEmitters = true;

  constructor(/** @type {unknown[]} */ ...settings) {
    const { default: JestRunner } = require(resolveThrough(['jest-cli', '@jest/core', 'jest-runner']));
    this.runner = new JestRunner(...settings);
  }

  on() {
    return () => {};
  }

  async runTests(/** @type {File[]} */ files, /** @type {unknown} */ watcher) {
    /** @type {string[]} */
    let failed = [];
    this.runner.on('test-file-failure', (/** @type {[File]} */ [{ path }]) => failed.push(path));
    this.runner.on(
      'test-file-success',
      (
        /** @type {[File, { testExecError?: unknown, testResults: { fullName: string, status: string }[] }]} */ [
          { path },
          result,
        ],
      ) => {
        failed = result.testResults.filter(({ status }) => status === 'failed').map(({ fullName }) => fullName);
        if (result.testExecError) failed.push(path);
      },
    );
    await drive(async (file, mode) => {
      const context = files.find(({ path }) => path === file)?.context;
      failed = [];
      if (!context) return [file];
      Object.assign(current, { file, mode, testRunner: context.config.testRunner });
      const config = { ...context.config, testRunner: `${__dirname}/tewip-warm-jest-circus.cjs` };
      await this.runner.runTests([{ path: file, context: { ...context, config } }], watcher, { serial: true });
      return failed;
    });
  }
}

module.exports = Object.assign(WarmRunner, { testRunner });
