import { memoryTree } from '@tewip/test-kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importGraph } from '../graph.ts';
import { parsedRequests, requestsIn } from './requests.ts';

const json = JSON.stringify;

function reach(code: string, files = {}, file = 'src/a.ts') {
  const graph = importGraph(memoryTree({ 'package.json': '{}', ...files, [file]: code }));
  const { links, blind } = graph.linksOf(file);
  const members = links.flatMap(({ to }) => (to.startsWith('/') ? graph.linksOf(to).links.map((link) => link.to) : to));
  return { files: [...new Set(members)].sort(), blind: blind?.why, line: blind?.line };
}

test.each([
  "import { b } from './b';",
  "import b, * as all from './b.js'",
  "import {\r\n  b, // the one\r\n} from './b';\r\n",
  "export * as b from './b';",
  "import './b';",
  "import b = require('./b');",
  "if (x) { const { b } = require('./b'); }",
  'await import(/* lazy */ `./b`);',
  "import b from './b?raw';",
  "vi.mock(import('./b'));",
  "jest.requireActual('./b');",
  "proxyquire('./b', {});",
  "const require = createRequire(import.meta.url); require('./b');",
  "/* licence */ import { é } from './b';",
])('follows %j', (code) => {
  expect(reach(code, { 'src/b.ts': '', 'src/b.test.ts': '' })).toEqual({ files: ['src/b.ts'] });
});

test.each([
  "// import { b } from './b';",
  "/*\nimport { b } from './b';\n*/",
  'const a = { require: true, b: a.require };',
])('sees no import in %j', (code) => expect(reach(code, { 'src/b.ts': '' })).toEqual({ files: [] }));

test.each([
  ['import(name)', 'loads a computed path (import)'],
  ["require('./' + name)", 'loads a computed path (require)'],
  ["new Function('p', 'return import(p)')", 'loads a computed path (Function)'],
  ['Module._load(name)', 'loads a computed path (Module._load)'],
  ['names.map(require)', 'loads a computed path (require)'],
  ['const load = createRequire(x)', 'loads a computed path (createRequire)'],
  ["import.meta.glob('./*.ts')", 'loads a computed path (import.meta.glob)'],
  ['serve(join(__dirname, name))', 'reads files (__dirname)'],
  ["import { readFile } from 'node:fs/promises'; readFile(x)", 'reads files (node:fs/promises)'],
  ["const { spawn } = require('child_process');", 'starts a program (child_process)'],
  ["import { Worker } from 'worker_threads'; class A extends Worker {}", 'starts a program (worker_threads)'],
  ["import '../dist/b.js';", 'imports what Tewip cannot find among the files (../dist/b.js)'],
  ["import 'undeclared';", 'imports what Tewip cannot find among the files (undeclared)'],
])('cannot bound %j', (code, blind) => {
  expect(reach(`const one = 1;\n${code}`)).toMatchObject({ blind, line: 2 });
});

test('a module that only gives a type starts nothing, and a broken file hides anything', () => {
  expect(reach("import { ChildProcess } from 'child_process';\nlet child: ChildProcess;").blind).toBeUndefined();
  expect(reach('import {').blind).toMatch(/^cannot be parsed/);
});

const LIBRARY = { 'lib/package.json': json({ name: '@shop/lib', exports: { './*': { import: './src/*.js' } } }) };

test.each([
  ['a folder', './b', { 'src/b/index.jsx': '' }],
  [
    'tsconfig paths',
    '@/b',
    { 'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"], } } }', 'lib/b.ts': '' },
  ],
  [
    'an extended tsconfig',
    'b',
    {
      'tsconfig.json': json({ extends: './config/base' }),
      'config/base.json': json({ compilerOptions: { baseUrl: '../lib' } }),
      'lib/b.ts': '',
    },
  ],
  ['an imports map', '#b', { 'package.json': json({ imports: { '#*': { node: './lib/*.js' } } }), 'lib/b.js': '' }],
  ['a workspace', '@shop/lib/b', { ...LIBRARY, 'lib/src/c.js': '', 'lib/src/b.js': '' }],
  [
    'a built workspace',
    'lib',
    { 'lib/package.json': json({ name: 'lib', main: 'dist/index.js' }), 'lib/src/b.ts': '' },
  ],
  ['a linked folder', 'b', { 'package.json': json({ dependencies: { b: 'file:lib' } }), 'lib/index.js': '' }],
  [
    'a Vite alias',
    '~/b',
    {
      'vite.config.ts':
        "const alias = { '~': path.resolve(__dirname, 'lib') };\nexport default { resolve: { alias } };",
      'lib/b.ts': '',
    },
  ],
  [
    'a Vite pattern',
    'x/b',
    {
      'vitest.config.js':
        'export default { test: { alias: [{ find: /^x\\/(.*)/, replacement: `\u0024{root}/lib/$1` }] } };',
      'lib/b.ts': '',
    },
  ],
  [
    "Jest's mapper over a dependency",
    'axios',
    {
      'package.json': json({
        dependencies: { axios: '1' },
        jest: { moduleNameMapper: { '^axios$': '<rootDir>/fake.js' } },
      }),
      'fake.js': '',
    },
  ],
  [
    "a dependency's mock",
    'axios',
    { 'package.json': json({ dependencies: { axios: '1' } }), '__mocks__/axios.js': '' },
  ],
])('resolves %s', (_, specifier, files) => {
  expect(reach(`import '${specifier}';`, files)).toEqual({ files: Object.keys(files).slice(-1) });
});

test('an alias whose target is computed cannot be bounded, even for a dependency', () => {
  const files = {
    'package.json': json({ dependencies: { b: '1' } }),
    'vite.config.js': 'export default { resolve: { alias: { b: where() } } }',
  };
  expect(reach("import 'b';", files).blind).toContain('cannot find');
});

test('reads the scripts of components', () => {
  const code =
    '<template><p>It\'s</p></template><script type="application/ld+json">{ "a": 1, "b": 2 }</script>\n<script setup lang="ts" generic="T extends A<B>">\nimport B from "./b.svelte";\nimport(x);\n</script>';
  expect(reach(code, { 'src/b.svelte': '' }, 'src/a.vue')).toMatchObject({ files: ['src/b.svelte'], line: 4 });
});

test('the quick reading gives what the parser gives', () => {
  const lines = fc.constantFrom(
    ...[
      "import a from './a';",
      "import type { B } from './b';",
      "import type from './t';",
      "import type, { u } from './u';",
    ],
    ...[
      "export { c } from './c';",
      "const d = require('./d');",
      "  import('./e');",
      '/*',
      '*/',
      'f(`',
      '`);',
      "// import './g';",
    ],
    ...[
      'export const h = 1',
      "import{i}from'./i'",
      "export type { J } from './j';",
      "const k = require('./k').k;",
      'export { h }',
      'export type { H }',
    ],
  );
  const found = ({ requests }) => requests.map((each) => json(each)).sort();
  fc.assert(
    fc.property(fc.array(lines, { maxLength: 6 }), (parts) => {
      const parsed = parsedRequests('a.ts', parts.join('\n'));
      if (!parsed.blind) expect(found(requestsIn('a.ts', parts.join('\n')))).toEqual(found(parsed));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
