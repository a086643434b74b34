const fs = require('node:fs');
const paths = require('node:path');
const urls = require('node:url');
const shared = require('./tewip-results.cjs');

/** @typedef {import('./tewip-results.cjs').Result} Result */
/**
 * @typedef {object} Data
 * @property {string} name
 * @property {number} nesting
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [message]
 * @property {string | boolean} [skip]
 * @property {string | boolean} [todo]
 * @property {{ type?: string, duration_ms: number, error?: { failureType?: string, cause?: unknown } }} details
 */

/**
 * Node counts any file that exits with 0 as a passed test, a helper or an empty file too.
 * @param {string} file
 */
function isPlainTestScript(file) {
  const text = fs.readFileSync(file, 'utf8');
  return /\bassert\b/.test(text) && !text.includes('node:test');
}

/** @param {AsyncIterable<{ type: string, data: Data }>} events */
module.exports = async function* tewipReporter(events) {
  /** @type {Result[]} */
  const all = [];
  /** @type {string[]} */
  const names = [];
  /** @type {Map<string | undefined, string>} */
  const errorOutput = new Map();
  for await (const { type, data } of events) {
    const path = data?.file?.startsWith('file:') ? urls.fileURLToPath(data.file) : data?.file;
    const file = path && paths.resolve(path);
    if (type === 'test:start') names[data.nesting] = data.name;
    if (type === 'test:stderr') errorOutput.set(file, `${errorOutput.get(file) ?? ''}${data.message}`.slice(-8000));
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const { error, duration_ms: durationMs } = data.details;
    const reason = data.skip ?? data.todo;
    const failed = type === 'test:fail' && !reason;
    const isFile = data.nesting === 0 && paths.resolve(data.name) === file;
    const isSuite = data.details.type === 'suite';
    if (failed && error?.failureType === 'subtestsFailed' && (isSuite || isFile)) continue;
    if (!failed && (isFile ? !isPlainTestScript(file) : isSuite && !reason)) continue;

    const stderr = isFile ? errorOutput.get(file) : undefined;
    const crash = stderr && { message: /^\w*Error\b.*/m.exec(stderr)?.[0] ?? 'The file failed', stack: stderr };
    /** @type {Result} */
    const result = {
      name: data.name,
      suite: names.slice(0, data.nesting),
      file,
      // Node gives the line of the compiled code.
      line: isFile || /\.[cm]?tsx?$/.test(file ?? '') ? undefined : data.line,
      status: failed ? 'failed' : reason ? 'skipped' : 'passed',
      durationMs,
      failures: failed ? [crash || shared.failureOf(error?.cause ?? error)] : [],
      outsideTest: failed && (isFile || isSuite),
      skipReason: typeof reason === 'string' ? reason : undefined,
    };
    all.push(result);
    shared.report({ soFar: result });
  }
  shared.report({ all });
  yield '';
};
