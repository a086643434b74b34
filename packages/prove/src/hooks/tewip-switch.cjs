// The switch that instrumented code asks whether a bug is on. Its folder holds all that it reads and writes.
const fs = require('node:fs');
const paths = require('node:path');

const { appendFileSync, readFileSync } = fs;
const { join } = paths;

const NONE = Number.NaN;

const state = {
  /** The bug that is on. Loops and loaded files ask with negative numbers. */
  active: Number.parseInt(readFileSync(join(__dirname, 'active'), 'utf8'), 10),
  /** A warm worker keeps its own account of what is reached. */
  isWarm: false,
  /** @type {Set<number>} */
  reached: new Set(),
  steps: 0,
  mostSteps: Number.POSITIVE_INFINITY,
};

/**
 * The test file that a module was loaded for, where each has modules of its own.
 * @param {object} scope
 * @returns {string}
 */
function testFileOf(scope) {
  const vitest = Reflect.get(scope, '__vitest_worker__');
  if (vitest) {
    const { isolate, pool, poolOptions } = vitest.config;
    return isolate === false || poolOptions?.[pool]?.isolate === false ? '' : vitest.filepath;
  }
  const jest = Reflect.get(scope, Symbol.for('$$jest-matchers-object'))?.state.testPath;
  return jest ?? (process.env.NODE_TEST_CONTEXT ? String(process.argv[1]) : '');
}

/** @param {object} scope The global object of the module that asks. */
function switchFor(scope) {
  /** @type {Set<number>} */
  const noted = new Set();
  return (/** @type {number} */ id) => {
    if (state.isWarm) {
      state.reached.add(id);
      if (++state.steps > state.mostSteps) throw new RangeError('Tewip stopped code that does not end.');
    } else if (!noted.has(id)) {
      noted.add(id);
      if (Number.isNaN(state.active) || id === state.active)
        appendFileSync(join(__dirname, 'reached'), `${id} ${testFileOf(scope)}\n`);
    }
    return id === state.active;
  };
}

// Jest's sandbox has a copy of `process`, but not of the real global object.
Reflect.set(process, Symbol.for('tewip.switch'), switchFor);

module.exports = { NONE, state, switchFor };
