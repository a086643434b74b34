// Replays Mocha's tests through its own retries: a test that is wanted again is made to look failed.
const { Runner, Test } = require(require.resolve('mocha', { paths: [process.cwd(), String(process.argv[1])] }));
const warm = require('./tewip-warm.cjs');

const { replayOf } = warm;

/** @typedef {{ file: string, fullTitle(): string, retriedTest(): Runnable | undefined, retries(count: number): void }} Runnable */

/** @type {Map<Runnable, import('./tewip-warm.cjs').Replay>} */
const replays = new Map();
const [{ hookDown }, { run }] = [Runner.prototype, Test.prototype];

/** @this {{ test: Runnable }} */
Runner.prototype.hookDown = function (/** @type {unknown[]} */ ...values) {
  const test = this.test.retriedTest() ?? this.test;
  replays.set(test, replays.get(test) ?? replayOf(test.fullTitle(), test.file));
  replays.get(test)?.starting();
  return hookDown.apply(this, values);
};

/** @this {Runnable} */
Test.prototype.run = function (/** @type {(error?: unknown) => void} */ done) {
  return run.call(this, (/** @type {unknown} */ error) => {
    const isWanted = replays.get(this.retriedTest() ?? this)?.ended(!error);
    this.retries(isWanted ? Number.POSITIVE_INFINITY : 0);
    done(isWanted ? new Error('again') : undefined);
  });
};
