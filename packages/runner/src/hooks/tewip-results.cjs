// What the reporters share. Each result is written as it comes, so that a run that is cut short keeps them.
const fs = require('node:fs');
const util = require('node:util');

// Taken now, because tests replace them.
const { openSync, writeSync } = fs;

/** @typedef {import('../results/streamed.ts').Result} Result */
/** @typedef {{ name?: string, message?: unknown, stack?: string, expected?: unknown, actual?: unknown }} Thrown */

/** @type {number | undefined} */
let descriptor;

/** @param {import('../results/streamed.ts').Entry} entry */
function report(entry) {
  descriptor ??= openSync(String(process.env.TEWIP_RESULTS), 'a');
  writeSync(descriptor, `${JSON.stringify(entry)}\n`);
}

/** @param {unknown} value */
function shown(value) {
  return typeof value === 'string' ? value : util.inspect(value, { depth: 6 });
}

/**
 * @param {unknown} thrown
 * @returns {Result['failures'][number]}
 */
function failureOf(thrown) {
  if (typeof thrown !== 'object' || thrown === null) return { message: String(thrown) };
  const { name, message, stack, expected, actual } = /** @type {Thrown} */ (thrown);
  const compared = shown(expected) !== shown(actual) && { expected: shown(expected), actual: shown(actual) };
  return { type: name, message: shown(message || name || thrown), stack, ...compared };
}

/**
 * Tests of a command line read process.argv, so the arguments that Tewip added at its end must go.
 * @param {string} first
 */
function hideArgumentsFrom(first) {
  if (process.argv.includes(first)) process.argv.length = process.argv.lastIndexOf(first);
}

module.exports = { hideArgumentsFrom, report, failureOf };
