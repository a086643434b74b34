import { nameOf, SMALL_PART, sourceAt } from './projects.ts';

const [FILE, FUNCTION] = [sourceAt(SMALL_PART), nameOf(SMALL_PART, 0)];
const GUARD = `${FUNCTION}(net) {\n  if (net > 100) return net;`;

export const FEATURE = `${FUNCTION}(0) is free`;
export const SLIP = { file: FILE, find: 'return net + 1;', replace: 'return net + 0;' };

const drafted = (name: string, net: number, price: number): { file: string; code: string } => ({
  file: `test/${name}.test.js`,
  code: `import assert from 'node:assert';\nimport test from 'node:test';\nimport { ${FUNCTION} } from '../${FILE}';
test('${name}', () => {\n  assert.equal(${FUNCTION}(${net}), ${price});\n});\n`,
});

/** By verb, what a model may answer. Where a verb asks twice, each call takes its own fields. */
export const REPLIES: Record<string, object> = {
  spec: {
    epic: { title: 'Prices', goal: 'Show a price.' },
    stories: [
      {
        title: 'Pay',
        story: 'As a buyer, I pay.',
        criteria: [{ given: 'a cart', when: 'I pay', outcome: 'it is paid' }],
      },
    ],
  },
  plan: { risks: [], scenarios: [{ title: 'Postage', priority: 'high', steps: ['Pay'], expected: 'It is 5' }] },
  write: drafted('large', 101, 101),
  build: {
    ...drafted('free', 0, 0),
    cause: 'Nothing is free yet.',
    edits: [{ file: FILE, find: GUARD, replace: GUARD.replace('net > 100', 'net === 0 || net > 100') }],
  },
  fix: { cause: 'A slip.', edits: [{ file: FILE, find: SLIP.replace, replace: SLIP.find }] },
};
