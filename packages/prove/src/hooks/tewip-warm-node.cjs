// Replays the tests of node:test, which has no retries. Each test is an async resource, and so can be seen as it is made.
const asyncHooks = require('node:async_hooks');

const { createHook } = asyncHooks;

/** @typedef {(context: unknown) => unknown} Body */
/**
 * @typedef {object} NodeTest
 * @property {string} name
 * @property {unknown[]} subtests
 * @property {{ hooks: Record<string, { fn: Body }[]> } | null} parent
 */

let isBusy = false;

/**
 * @param {NodeTest} test
 * @param {Body} body
 * @returns {Body}
 */
function replayed(test, body) {
  const warm = require('./tewip-warm.cjs');
  const hooks = async (/** @type {string} */ kind, /** @type {unknown} */ context) => {
    for (const { fn } of test.parent?.hooks[kind] ?? []) await fn(context);
  };
  return async (context) => {
    if (isBusy) return body(context);
    isBusy = true;
    const replay = warm.replayOf(test.name, String(process.argv[1]));
    // Node has run the first run's hooks, and will end the last.
    for (let isFirst = true, isWanted = true; isWanted; isFirst = false) {
      let passed = true;
      try {
        if (!isFirst) await hooks('afterEach', context);
        if (!isFirst) Object(context).mock.reset();
        replay.starting();
        if (!isFirst) await hooks('beforeEach', context);
        await body(context);
      } catch {
        passed = false;
      }
      // The failure of a subtest is not thrown.
      isWanted = replay.ended(passed && test.subtests.length === 0);
    }
    isBusy = false;
    return undefined;
  };
}

if (process.env.NODE_TEST_CONTEXT) {
  createHook({
    init(_id, type, _trigger, /** @type {object} */ resource) {
      if (type !== 'Test' || resource.constructor.name !== 'Test') return;
      /** @type {unknown} */
      let held;
      Object.defineProperty(resource, 'fn', {
        configurable: true,
        get: () => held,
        set(/** @type {Body} */ body) {
          // A second parameter is a callback.
          held =
            typeof body === 'function' && body.length < 2 ? replayed(/** @type {NodeTest} */ (resource), body) : body;
        },
      });
    },
  }).enable();
}
