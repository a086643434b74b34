import { createRequire } from 'node:module';

/** @type {typeof import('./tewip-results.cjs')} */
const { failureOf, report } = createRequire(import.meta.url)('./tewip-results.cjs');

/** @typedef {import('./tewip-results.cjs').Result} Result */
/**
 * @typedef {object} Task
 * @property {string} id
 * @property {string} name
 * @property {string} mode
 * @property {string} [filepath]
 * @property {Task} [file]
 * @property {Task} [suite]
 * @property {Task[]} [tasks]
 * @property {{ line: number }} [location]
 * @property {{ state: string, duration?: number, errors?: unknown[], retryCount?: number, note?: string }} [result]
 */
/**
 * @typedef {object} Vitest
 * @property {{ config: { runner?: string } }[]} projects
 * @property {{ maxWorkers?: number, snapshotOptions: { updateSnapshot: string } }} config
 * @property {{ idMap: Map<string, Task>, getFiles(): Task[], getUnhandledErrors(): unknown[] }} state
 */

/**
 * @param {Task | undefined} suite
 * @returns {string[]}
 */
function namesOf(suite) {
  return suite?.name && !suite.filepath ? [...namesOf(suite.suite), suite.name] : [];
}

/**
 * @param {Task} task
 * @returns {Result}
 */
function resultOf(task) {
  const { state, duration, errors = [], note } = task.result ?? {};
  const failures = errors.map(failureOf);
  return {
    name: task.filepath ?? task.name,
    suite: namesOf(task.suite),
    file: task.filepath ?? task.file?.filepath,
    line: task.location?.line,
    status: state === 'pass' ? 'passed' : state === 'fail' ? 'failed' : 'skipped',
    durationMs: duration,
    failures: state === 'fail' ? failures : [],
    failedAttempts: state === 'pass' && task.result?.retryCount ? failures : [],
    outsideTest: task.tasks !== undefined,
    skipReason: note,
  };
}

/**
 * @param {Task} task
 * @returns {Result[]}
 */
function resultsUnder(task) {
  if (!task.tasks) return [resultOf(task)];
  const failedItself = task.result?.state === 'fail' && task.result.errors?.length;
  return [...(failedItself ? [resultOf(task)] : []), ...task.tasks.flatMap(resultsUnder)];
}

export default class TewipReporter {
  /** @type {Vitest['state'] | undefined} */
  state;
  /** @type {Set<string>} */
  reported = new Set();

  /** @param {Vitest} vitest */
  onInit(vitest) {
    this.state = vitest.state;
    // No flag does this before Vitest 4.1, and setting CI would change what the tests themselves do.
    vitest.config.snapshotOptions.updateSnapshot = 'none';
    // Nor does a flag set the runner.
    const runner = process.env.TEWIP_VITEST_RUNNER;
    if (runner) for (const { config } of vitest.projects) config.runner ??= runner;
    // A flag would override the project's own limit.
    const workers = Number(process.env.TEWIP_VITEST_WORKERS);
    if (workers) vitest.config.maxWorkers ??= workers;
  }

  /** @param {[string, ...unknown[]][]} updates */
  onTaskUpdate(updates) {
    for (const [id] of updates) {
      const task = this.state?.idMap.get(id);
      if (!task || task.tasks || this.reported.has(id) || !/^(pass|fail)$/.test(task.result?.state ?? '')) continue;
      this.reported.add(id);
      report({ soFar: resultOf(task) });
    }
  }

  onTestRunEnd() {
    const unhandled = (this.state?.getUnhandledErrors() ?? []).map(
      /** @returns {Result} */
      (error) => ({
        name: 'Unhandled error',
        suite: [],
        status: 'failed',
        failures: [failureOf(error)],
        outsideTest: true,
      }),
    );
    report({ all: [...(this.state?.getFiles() ?? []).flatMap(resultsUnder), ...unhandled] });
  }

  /** The name of onTestRunEnd before Vitest 3. */
  onFinished() {
    this.onTestRunEnd();
  }
}
