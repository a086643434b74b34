// Preloaded into every Node process of a run, from a copy in the run's own folder. It notes the project's scripts as
// V8 compiles them, and saves V8's counts for those that hold a wanted file. src/coverage/v8.ts reads what it writes.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const inspector = require('node:inspector');
const modules = require('node:module');
const paths = require('node:path');
const urls = require('node:url');
const threads = require('node:worker_threads');

const JEST = /[\\/]\.?bin[\\/]jest(\.js)?$/;
const HEAP_SHARE_TO_RELEASE_AT = 1 / 10;

// Taken now, because tests replace them.
const { closeSync, openSync, readFileSync, writeSync } = fs;

/** @type {{ root: string, wanted: string[] }} */
const { root, wanted } = JSON.parse(readFileSync(paths.join(__dirname, 'wanted.json'), 'utf8'));
const wantedFiles = new Set(wanted);
const { stringify } = JSON;
const session = new inspector.Session();

/** V8's id of each script that holds a wanted file, to the hash of its text. @type {Map<string, string>} */
const measured = new Map();
const examined = new Map();
let log = -1;

/** @param {import('../coverage/v8.ts').LogEntry} entry */
function note(entry) {
  writeSync(log, `${stringify(entry)}\n`);
}

/** @param {string | URL} url */
function pathOf(url) {
  const text = String(url);
  if (text.startsWith('file:')) return urls.fileURLToPath(text);
  // Vite writes forward slashes on Windows too.
  return paths.isAbsolute(text) ? paths.normalize(text.replace(/\?.*/, '')) : '';
}

/**
 * @param {string} path
 * @param {string | undefined} address
 * @returns {import('../coverage/v8-script.ts').Script['map']}
 */
function sourceMapOf(path, address) {
  if (!address) return undefined;
  try {
    const isInline = address.startsWith('data:');
    const base = new URL(isInline ? '' : address, urls.pathToFileURL(path));
    const bytes = isInline ? Buffer.from(address.slice(address.indexOf(',') + 1), 'base64') : readFileSync(base);
    const { sourceRoot, sources, ...map } = JSON.parse(bytes.toString());
    const prefix = sourceRoot ? sourceRoot.replace(/\/?$/, '/') : '';
    const locate = (/** @type {string} */ source) =>
      paths.isAbsolute(source)
        ? paths.normalize(source)
        : pathOf(new URL(source.startsWith('file:') ? source : prefix + source, base));
    return { ...map, sources: sources.map(locate) };
  } catch {
    // A script whose map is missing or broken has none.
    return undefined;
  }
}

/**
 * Saves the script if it holds wanted files, and returns those.
 * @param {string} path
 * @param {import('node:inspector').Debugger.ScriptParsedEventDataType} script
 */
function examine(path, { scriptId, sourceMapURL, hash }) {
  const map = sourceMapOf(path, sourceMapURL);
  const holds = [...new Set([path, ...(map?.sources ?? [])])].filter((file) => wantedFiles.has(String(file)));
  note({ saw: path, mapped: map?.sources.some((source) => source && source !== path) ?? false });
  if (holds.length === 0) return [];
  session.post('Debugger.getScriptSource', { scriptId }, (_error, answer) => {
    try {
      const file = openSync(paths.join(__dirname, `${keyOf(path, hash)}.script`), 'wx');
      writeSync(file, stringify({ path, text: answer.scriptSource, map }));
      closeSync(file);
    } catch {
      // Another process has saved it. If not, the reader misses it and calls the file unmeasured.
    }
  });
  return holds;
}

/**
 * Two files can have the same text.
 * @param {string} path
 * @param {string} hash
 */
function keyOf(path, hash) {
  return require('node:crypto').createHash('sha1').update(path).update(hash).digest('hex');
}

function start() {
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
}

/** V8 announces the scripts that are alive, and from then on each new one. A second call does nothing. */
function watchScripts() {
  session.post('Debugger.enable', { maxScriptsCacheSize: 0 });
  session.post('Debugger.setSkipAllPauses', { skip: true });
}

function save() {
  watchScripts();
  if (measured.size === 0) return;
  session.post('Profiler.takePreciseCoverage', (error, answer) => {
    if (error) return;
    const counts = answer.result.flatMap(({ scriptId, functions }) => {
      const script = measured.get(scriptId);
      return script ? [{ script, functions }] : [];
    });
    note({ counts });
  });
}

/**
 * V8 keeps every script alive while it counts, and Jest loads them all anew for each file. A restart lets them go, but
 * also drops all optimised code, so it waits until the memory matters.
 */
function releaseScripts() {
  const heap = require('node:v8').getHeapStatistics();
  if (heap.used_heap_size < heap.heap_size_limit * HEAP_SHARE_TO_RELEASE_AT) return;
  save();
  session.post('Profiler.stopPreciseCoverage');
  start();
}

/**
 * @param {object} owner
 * @param {string} name
 * @param {(call: () => unknown, args: unknown[]) => unknown} around
 */
function wrap(owner, name, around) {
  const apply = (/** @type {() => unknown} */ original, /** @type {unknown} */ self, /** @type {unknown[]} */ args) =>
    around(() => Reflect.apply(original, self, args), args);
  if (Reflect.get(owner, name)) Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}

function saveBeforeTheEnd() {
  Reflect.set(process, Symbol.for('tewip.saveCoverage'), save);
  Reflect.set(process, Symbol.for('tewip.releaseScripts'), releaseScripts);
  // After the project's own exit listeners, which may run its code or exit at once.
  wrap(process, 'emit', (call, [event]) => {
    const result = call();
    if (event === 'exit') save();
    return result;
  });
  process.on('exit', () => {
    wrap(process, 'reallyExit', (call) => {
      save();
      return call();
    });
  });
  // Jest may kill a worker once it has sent a file's results.
  if (!process.env.JEST_WORKER_ID) return;
  wrap(process, 'send', (call, [message]) => {
    if (Array.isArray(message) && message[1]?.testResults) {
      save();
      releaseScripts();
    }
    return call();
  });
}

/** A test that starts Node with an environment of its own would leave this file behind. */
function followChildren() {
  const preload = `--require ${stringify(__filename)}`;
  const startsNode = (/** @type {unknown} */ command) => /\b(node|npx|tsx)\b|\.[cm]?[jt]s\b/.test(String(command));
  const withPreload = (/** @type {string | undefined} */ options = '') =>
    options.includes('tewip-v8') ? options : `${preload} ${options}`.trim();
  wrap(childProcess.ChildProcess.prototype, 'spawn', (call, [given]) => {
    const options = /** @type {{ args?: string[], envPairs?: string[] }} */ (given);
    if (options?.envPairs && startsNode(options.args)) {
      const set = options.envPairs.find((pair) => pair.startsWith('NODE_OPTIONS='));
      const others = options.envPairs.filter((pair) => pair !== set);
      options.envPairs = [...others, `NODE_OPTIONS=${withPreload(set?.slice('NODE_OPTIONS='.length))}`];
    }
    return call();
  });
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrap(childProcess, name, (call, args) => {
      const options = /** @type {{ env?: NodeJS.ProcessEnv } | undefined} */ (args.at(-1));
      if (options?.env && startsNode(args.slice(0, -1))) {
        args[args.length - 1] = {
          ...options,
          env: { ...options.env, NODE_OPTIONS: withPreload(options.env.NODE_OPTIONS) },
        };
      }
      return call();
    });
  }
  modules.syncBuiltinESMExports();
}

function measure() {
  log = openSync(paths.join(__dirname, `${process.pid}-${threads.threadId}-${process.hrtime.bigint()}.log`), 'a');
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => {
    const path = pathOf(params.url);
    if (!path.startsWith(root + paths.sep) || path.includes(`${paths.sep}node_modules${paths.sep}`, root.length))
      return;
    const name = path + params.hash;
    if (!examined.has(name)) examined.set(name, examine(path, params));
    const holds = examined.get(name);
    if (holds.length === 0) return;
    const script = keyOf(path, params.hash);
    measured.set(params.scriptId, script);
    note({ loaded: script, holds });
  });
  // The debugger switches off V8's cache of compiled scripts, which Jest needs for each test file. Its own process can
  // wait until it saves: if it is killed before, the run is unfinished, and no count is trusted.
  if (!JEST.test(process.argv[1] ?? '')) watchScripts();
  session.post('Profiler.enable');
  start();
  saveBeforeTheEnd();
  followChildren();
}

// These run none of the project's code, and counting would slow them.
const TOOLS = /[\\/]((vue-)?tsc|npm|npx|np[mx]-cli|pnpm|yarn)(\.c?js)?$/;
// The process of `node --test` that starts the others has no inspector.
const startsTheTests =
  process.execArgv.includes('--test') && !process.execArgv.some((flag) => flag.includes('test-isolation'));
if (!TOOLS.test(process.argv[1] ?? '') && !startsTheTests) measure();
