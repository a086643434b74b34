// Tries many bugs in one worker. A bug is caught only if the same tests fail with it, pass without it, and fail again.
const fs = require('node:fs');
const paths = require('node:path');
const switcher = require('./tewip-switch.cjs');

const { appendFileSync, openSync, readFileSync, writeSync } = fs;
const { join } = paths;
const { NONE, state } = switcher;

/** @typedef {import('../routes/warm.ts').Note} Note */
/** @typedef {{ starting(): void, ended(passed: boolean): boolean }} Replay */
/** @typedef {(file: string, mode: 'replay' | 'whole' | 'bail') => Promise<string[]>} RunFile Returns what failed. */

/** @type {import('../routes/warm.ts').Job} */
const job = JSON.parse(readFileSync(join(__dirname, 'job.json'), 'utf8'));
// Taken now, because tests replace them.
const { now } = Date;
const { stringify } = JSON;

/** After so many tests of a file have missed a bug, running that file whole is the quicker way to find out. */
const MOST_MISSES = 40;
const [STEPS_FACTOR, STEPS_FLOOR] = [100, 2_000_000];

const open = new Set(job.bugs);
const misses = new Map();
/** Bugs that were reached outside any test, as at import. A replay would have them on for only a part of their effect. */
const reachedOutside = new Set();
const pulse = openSync(join(__dirname, `pulse-${process.pid}`), 'w');
let beats = 0;
let isInTest = false;
state.isWarm = true;

for (const line of readFileSync(join(__dirname, 'notes'), 'utf8').split('\n').slice(0, -1))
  open.delete(JSON.parse(line).bug);

/** @param {Note} note */
function write(note) {
  if ('bug' in note) open.delete(note.bug);
  appendFileSync(join(__dirname, 'notes'), `${stringify(note)}\n`);
}

/** The pulse tells Tewip, outside, which bug was on if this process hangs or dies. */
function turnOn(id = NONE, mostSteps = Number.POSITIVE_INFINITY) {
  if (!isInTest) for (const each of state.reached) reachedOutside.add(each);
  Object.assign(state, { active: id, mostSteps, steps: 0, reached: new Set() });
  writeSync(pulse, `${id} ${++beats}`.padEnd(24), 0);
}

/** @typedef {'passed' | 'caught' | 'timeout'} Result */

/**
 * Yields the bug to turn on for each further run of one test, and is told how that run went.
 * @param {number[]} reached
 * @param {{ name: string, file: string }} by
 * @returns {Generator<number, void, Result>}
 */
function* replays(reached, by) {
  for (const bug of reached) {
    if (!open.has(bug) || reachedOutside.has(bug) || misses.get(bug) >= MOST_MISSES || now() > job.deadline) continue;
    const status = yield bug;
    if (status === 'passed') {
      misses.set(bug, (misses.get(bug) ?? 0) + 1);
      continue;
    }
    // Twice, or a test that fails every other time would seem to catch every bug.
    if ((yield NONE) !== 'passed' || (yield NONE) !== 'passed') return;
    if (status === 'timeout' || (yield bug) === status) write({ bug, status, by });
  }
}

/**
 * Call `starting` before each run of the test with its hooks, and `ended` after. That says whether to run it again.
 * @param {string} name
 * @param {string} file
 * @returns {Replay}
 */
function replayOf(name, file) {
  /** @type {Generator<number, void, Result> | undefined} */
  let plan;
  let [next, mostSteps] = [NONE, Number.POSITIVE_INFINITY];
  return {
    starting() {
      turnOn(next, mostSteps);
      isInTest = true;
    },
    ended(passed) {
      const { reached, steps } = state;
      const result = steps > mostSteps ? 'timeout' : passed ? 'passed' : 'caught';
      turnOn();
      isInTest = false;
      if (!plan) mostSteps = steps * STEPS_FACTOR + STEPS_FLOOR;
      plan ??= replays(passed ? [...reached] : [], { name, file });
      const step = plan.next(result);
      next = step.done ? NONE : step.value;
      return !step.done;
    },
  };
}

/**
 * Runs each file that reaches the bug from the start, with new modules. Returns false if this worker is spoilt.
 * @param {number} bug
 * @param {RunFile} runFile
 * @returns {Promise<boolean>}
 */
async function tryInFull(bug, runFile) {
  for (const { file, failing, bugs } of job.files) {
    if (!bugs.includes(bug)) continue;
    /** @param {number} id */
    const run = async (id) => {
      turnOn(id, Number.isNaN(id) ? undefined : job.mostSteps);
      const failed = await runFile(file, failing === 0 ? 'bail' : 'whole');
      return { failed, isEndless: state.steps > state.mostSteps, isReached: state.reached.has(bug) };
    };
    const first = await run(bug);
    if (first.isReached && !first.isEndless && first.failed.length + failing === 0) continue;
    const { failed: anyway } = await run(NONE);
    if (anyway.length > failing || !first.isReached) {
      write({ bug, left: file });
      return anyway.length <= failing;
    }
    const name = first.failed.find((each) => !anyway.includes(each));
    if (name === undefined && !first.isEndless) continue;
    const isSure = first.isEndless || (name !== undefined && (await run(bug)).failed.includes(name));
    write(
      isSure
        ? { bug, status: first.isEndless ? 'timeout' : 'caught', by: { name: name ?? file, file } }
        : { bug, left: file },
    );
    return true;
  }
  write({ bug, status: 'survived', hasPage: 'document' in globalThis });
  return true;
}

/**
 * Replays catch most bugs in no time, but never prove that one survives: state may pass from one test to another.
 * @param {RunFile} runFile
 */
async function drive(runFile) {
  for (const { file, bugs, isSwept } of job.files) {
    if (isSwept || now() > job.deadline || !bugs.some((bug) => open.has(bug))) continue;
    misses.clear();
    await runFile(file, 'replay');
    write({ swept: file });
  }
  for (const bug of open) if (now() > job.deadline || !(await tryInFull(bug, runFile))) break;
  turnOn();
}

module.exports = { drive, replayOf };
