/** The start of a test file in the project below. */
export const HEAD =
  "import assert from 'node:assert';\nimport test from 'node:test';\nimport { add } from '../src/sum.js';\n";

/** A project with one function and one sound test, which needs nothing installed. */
export const BASE = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }',
  'src/sum.js': 'export const add = (a, b) => a + b;\n',
  'test/sum.test.js': `${HEAD}test('adds', () => assert.equal(add(1, 2), 3));\n`,
};
