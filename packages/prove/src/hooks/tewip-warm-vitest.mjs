// A runner for Vitest that, in place of the one file that it is given, runs all the files of a job in one worker.
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as vitest from 'vitest';

const require = createRequire(import.meta.url);
/** @type {typeof import('./tewip-warm.cjs')} */
const { drive, replayOf } = require('./tewip-warm.cjs');

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {string} mode
 * @property {Task[]} [tasks]
 * @property {{ state: string, errors?: unknown[] | undefined }} [result]
 * @property {boolean} [concurrent]
 * @property {boolean} [fails]
 */

/** @type {new (config: unknown) => Record<string, (...values: unknown[]) => unknown>} */
const Runner = Object(vitest).TestRunner ?? Object(await import('vitest/runners')).VitestTestRunner;
const ofVitest = createRequire(join(dirname(require.resolve('vitest/package.json')), 'index.js'));
const { startTests } = await import(pathToFileURL(ofVitest.resolve('@vitest/runner')).href);
const { vi } = vitest;
const { setImmediate } = globalThis;
const { stringify } = JSON;
/** @type {Set<string | symbol>} */
const QUESTIONS = new Set(['fetch', 'resolve', 'resolveId', 'resolveSnapshotPath']);

/**
 * @param {Task} task
 * @returns {string[]}
 */
function failuresIn({ name, tasks, result }) {
  const own = result?.state === 'fail' && (!tasks || result.errors?.length) ? [name] : [];
  return [...own, ...(tasks ?? []).flatMap(failuresIn)];
}

/**
 * Vitest compares its count of runs with `repeats` before each, which lets a replay decide as it goes.
 * @param {Task} test
 * @param {import('./tewip-warm.cjs').Replay} replay
 */
function repeatFor(test, replay) {
  let isFirst = true;
  const count = () => {
    const goesOn = isFirst || replay.ended(test.result?.state !== 'fail');
    isFirst = false;
    if (test.result) Object.assign(test.result, { state: goesOn ? 'run' : 'pass', errors: undefined });
    if (goesOn) replay.starting();
    return goesOn ? Number.POSITIVE_INFINITY : -1;
  };
  Object.assign(test, { retry: 0, repeats: { valueOf: count } });
}

/**
 * The runner without its reports to the main process, which would cost more than the tests.
 * @param {InstanceType<typeof Runner>} runner
 * @param {string} file
 * @param {Parameters<import('./tewip-warm.cjs').RunFile>[1]} mode
 */
function quiet(runner, file, mode) {
  const own = Runner.prototype;
  let hasFailed = false;
  return Object.assign(Object.create(runner), {
    ...Object.fromEntries(['importFile', 'onCollectStart', 'onAfterRunFiles'].map((name) => [name, own[name]])),
    ...{ onBeforeCollect: own.onBeforeCollect, onCollected: undefined, onTaskUpdate: undefined },
    /** @param {Task} test */
    onBeforeRunTask(test) {
      if (hasFailed) test.mode = 'skip';
      if (mode === 'replay' && !test.concurrent && !test.fails) repeatFor(test, replayOf(test.name, file));
      return own.onBeforeRunTask.call(this, test);
    },
    /** @param {Task} test */
    onAfterRunTask(test) {
      hasFailed ||= mode === 'bail' && test.result?.state === 'fail';
      return own.onAfterRunTask.call(this, test);
    },
  });
}

/**
 * Each run of a file asks the main process the same questions, and no file changes during a job.
 * @param {Record<string | symbol, (...values: unknown[]) => unknown>} rpc
 */
function remembering(rpc) {
  const answers = new Map();
  return new Proxy(rpc, {
    get(_, method) {
      if (method === 'snapshotSaved') return () => undefined;
      if (!QUESTIONS.has(method)) return rpc[method];
      return (/** @type {unknown[]} */ ...values) => {
        const key = stringify([method, values]);
        if (!answers.has(key)) answers.set(key, rpc[method]?.(...values));
        return answers.get(key);
      };
    },
  });
}

export default class extends Runner {
  async onBeforeCollect() {
    const worker = Reflect.get(globalThis, '__vitest_worker__');
    const { mocker } = Object(this.moduleRunner ?? this.__vitest_executor);
    worker.rpc = remembering(worker.rpc);
    let unhandled = 0;
    for (const event of ['uncaughtException', 'unhandledRejection']) process.on(event, () => unhandled++);
    await drive(async (file, mode) => {
      // What a new worker would start with.
      vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs().resetConfig();
      mocker.reset?.();
      vi.resetModules();
      worker.filepath = file.replaceAll(sep, '/');
      unhandled = 0;
      /** @type {Task[]} */
      const results = await startTests([worker.filepath], quiet(this, file, mode));
      await new Promise((resolve) => setImmediate(resolve));
      return [...results.flatMap(failuresIn), ...(unhandled > 0 ? ['Unhandled error'] : [])];
    });
  }

  importFile() {}
}
