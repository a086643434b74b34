import { expect, test } from 'vitest';
import { manifest, reached, results, run } from '../../test/project.ts';

const LINES = `export const called = (sum) => sum + 1; // ran
export const uncalled = (sum) => sum + 2; // not
export function oneLine() { return 1; } // not
export const block = function () { return 1; }; // not
export const none = [].map((item) => item * 2); // ran
export const blocks = [].map((item) => { return item; }); // ran
export const options = Object.freeze({ onError: () => 1 }); // ran
export const curried = (a) => (b) => a + b; // ran
export const chain = Promise.resolve('é😀') // ran
  .catch((error) => error.message); // ran
export class Cart {
  items = []; // not
  static count = 0; // ran
  size() { return this.items.length; } // not
}
export async function pay(sum) {
  await null; // ran
  if (sum > 9) { // ran
    return 0; // not
  }
  try { // ran
    return sum // ran
      ? () => 'some' // ran
      : 'none'; // not
  } catch {
    return -1; // not
  }
}
`;
const marked = (mark: string) => LINES.split('\n').flatMap((line, index) => (line.endsWith(mark) ? index + 1 : []));
const CALLS = "test('calls', async () => { a.called(1); a.curried(1); await a.pay(1); });";
const COMMON = `${LINES.replaceAll('export ', '')}module.exports = { called, curried, pay }; // ran`;
const expected = (...more: number[]) => `ran ${[...marked('// ran'), ...more]}; not ${marked('// not')}`;

test.for([
  [
    'node --test',
    'a.mjs',
    `\uFEFF${LINES.replaceAll('\n', '\r\n')}`,
    "import { test } from 'node:test'; import * as a from './a.mjs';",
    expected(),
  ],
  [
    'vitest',
    'a.ts',
    LINES.replace('(sum)', '(sum: number)'),
    "import { test } from 'vitest'; import * as a from './a.ts';",
    expected(),
  ],
  ['jest', 'a.js', COMMON, "const a = require('./a.js');", expected(29)],
  ['mocha --ui tdd a.test.js', 'a.js', COMMON, "const a = require('./a.js');", expected(29)],
] as const)(
  '%s: a named function must be called, an inline callback need not be',
  async ([script, file, text, head, lines]) => {
    const result = await run(
      {
        'package.json': manifest(script),
        [file]: text,
        [file.replace('.', '.test.')]: head + CALLS,
        'unused.js': 'run();',
        'b.py': '',
      },
      { coverage: [file, 'unused.js', 'b.py'] },
    );
    expect(reached(result)).toEqual({ [file]: lines, 'unused.js': 'never loaded' });
  },
);

const nodeProject = (body: string) => ({
  'package.json': manifest('node --test'),
  'a.test.js': `const { test } = require('node:test'); const child = require('node:child_process');
    test('it', async () => { ${body} });`,
});

test('follows child processes, also with an environment of their own, and exit listeners', async () => {
  const result = await run(
    {
      ...nodeProject(`child.execFileSync(process.execPath, ['cli.js', 'a'], { env: {} });
        await new Promise((done) => child.fork('cli.js', ['b'], { env: {} }).on('exit', done));`),
      'cli.js': `#!/usr/bin/env node\nconst [, , verb] = process.argv;\nif (verb === 'a')\n  process.exit(0);\nif (verb === 'c')\n  process.exit(1);\nprocess.on('exit', () => {\n  verb.trim();\n});`,
    },
    { coverage: ['cli.js'] },
  );
  expect(reached(result)).toEqual({ 'cli.js': 'ran 2,3,4,5,7,8; not 6' });
});

test('a file that a killed process loaded is unmeasured', async () => {
  const result = await run(
    {
      ...nodeProject(`const server = child.fork('server.js');
        await new Promise((done) => server.on('message', done));
        server.kill('SIGKILL');`),
      'server.js': "process.send('up');\nsetInterval(() => {}, 1000);",
    },
    { coverage: ['server.js'] },
  );
  expect(reached(result)).toEqual({ 'server.js': 'a process that loaded it was killed before its counts were saved' });
});

test.for([
  ['with a map', 'one();', 'ran 1; not '],
  ['with the map of an older text', 'two();', 'the tests run a.js, built from an older version of it'],
  ['with no map', undefined, 'the tests run dist/a.js, which is built and has no source map'],
])('built code %s', async ([, content, lines]) => {
  const map = { version: 3, sources: ['../src/a.ts'], sourcesContent: [content], names: [], mappings: ';AAAA' };
  const result = await run(
    {
      ...nodeProject("require('./dist/a.js');"),
      'src/a.ts': 'one();',
      'dist/a.js': 'function one() {}\none();\n//# sourceMappingURL=a.js.map',
      ...(content && { 'dist/a.js.map': JSON.stringify(map) }),
    },
    { coverage: ['src/a.ts'] },
  );
  expect([...results(result), reached(result)]).toEqual(['finished', 'passed a.test.js: it', { 'src/a.ts': lines }]);
});

test('code that a loader rewrites with no source map is unmeasured', async () => {
  const loader = "require.extensions['.ts'] = (module, file) => module._compile('exports.a = 1', file);";
  const result = await run(
    { ...nodeProject(`${loader} require('./a.ts');`), 'a.ts': 'export const a = Number(1);' },
    { coverage: ['a.ts'] },
  );
  expect(reached(result)).toEqual({ 'a.ts': 'it is compiled without a source map' });
});

test.for([
  ['in one process', 'jest -i'],
  ['in one process with little memory', 'NODE_OPTIONS=--max-old-space-size=128 jest -i'],
  ['in workers', 'jest -w 2 --no-cache'],
  ['in workers with little memory', 'NODE_OPTIONS=--max-old-space-size=128 jest -w 2 --no-cache'],
])('Jest %s: the lines of each test file add up', async ([, script]) => {
  const names = ['one', 'two', 'three', 'four', 'uncalled'];
  const source = names.map((name) => `function ${name}(never) {\n  if (never)\n    return 0;\n}\n`).join('');
  const tests = names
    .slice(0, -1)
    .map((name) => [`${name}.test.js`, `test('t', () => { require('./a.js').${name}(); });`]);
  const result = await run(
    {
      'package.json': manifest(script),
      'a.js': `${source}module.exports = { ${names} };`,
      ...Object.fromEntries(tests),
    },
    { coverage: ['a.js'] },
  );
  expect(reached(result)).toEqual({ 'a.js': 'ran 2,6,10,14,21; not 3,7,11,15,18,19' });
});
