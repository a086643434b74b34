import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { workingTree } from '@tewip/core';
import { folder, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { changeWith } from './draft.ts';
import { exactReader, withCodeEdits } from './edits.ts';
import { whyOffLimits, whyRefused } from './guards.ts';

const TOKEN = `ghp_${createHash('sha512').update('a').digest('base64').replace(/\W/g, '').slice(0, 36)}`;

test('only the product’s own source may be edited', async () => {
  const offLimits = {
    'test/a.test.js': 'is a test',
    'conftest.py': 'is part of the tests',
    'vitest.config.ts': 'is configuration',
    'shop/settings.py': 'is configuration',
    '.github/workflows/ci.yml': 'is configuration',
    'package-lock.json': 'is configuration',
    'shop/migrations/0001_start.py': 'is a migration',
    'src/client.js': 'holds a credential',
  };
  const files = Object.fromEntries(Object.keys(offLimits).map((file) => [file, `'${TOKEN}'`]));
  const root = repository({ ...files, 'src/a.js': '', '.gitignore': 'local.js', 'src/local.js': '' });
  symlinkSync(join(folder({ 'b.js': '' }), 'b.js'), join(root, 'src/link.js'));
  const tree = workingTree(root);
  for (const [file, why] of Object.entries(offLimits)) expect(await whyOffLimits(tree, file)).toBe(why);
  for (const file of ['src/link.js', 'src/local.js', '../a.js', join(root, 'src/a.js'), '.git/config'])
    expect(await whyOffLimits(tree, file)).toBe('is not a file of the project');
  expect(await whyOffLimits(tree, 'src/a.js')).toBeUndefined();
});

const RUST = 'fn one() -> u8 { 2 }\n#[test]\nfn is_one() { assert_eq!(one(), 1); }\n';
const PYTHON = 'def one():\n    """\n    >>> one()\n    1\n    """\n    return 2\n';

test.for([
  ['src/lib.rs', RUST.replace('{ 2 }', '{ 1 }'), undefined],
  ['src/lib.rs', RUST.replace(', 1)', ', 2)'), 'it edits a test inside src/lib.rs'],
  ['src/one.py', PYTHON.replace('return 2', 'return 1'), undefined],
  ['src/one.py', PYTHON.replace('    1\n', '    2\n'), 'it edits a test inside src/one.py'],
  ['src/one.py', `import pytest\n${PYTHON}`, 'its code in src/one.py reaches into the test runner'],
  ['src/a.js', 'process.exit(0);', 'its code in src/a.js ends the process'],
  ['src/a.js', `'${TOKEN}';`, 'it adds a credential'],
  ['src/a.js', 'eval(a);', expect.stringContaining('it breaks a standard')],
])('%s (%#)', async ([file, text, why]) => {
  const standard = '---\ndescription: No eval\nforbid: /eval\\(/ because it runs strangers’ code\n---\n';
  const tree = workingTree(
    folder({ 'src/lib.rs': RUST, 'src/one.py': PYTHON, 'src/a.js': '', '.tewip/standards/a.md': standard }),
  );
  expect(await whyRefused(changeWith(tree, new Map([[file, text]])), { files: 1, lines: 80 })).toEqual(why);
});

test('an edit applies only where it is unambiguous and would spoil nothing', () => {
  const read = exactReader(workingTree(folder({ 'a.js': 'a a b', 'old.js': Buffer.from('b é', 'latin1') })));
  const edited = (find, file = './a.js') => withCodeEdits(read, [{ file, find, replace: '$&' }]);
  expect([edited('b'), edited('a'), edited('c'), edited('b', 'old.js')]).toEqual([
    new Map([['a.js', 'a a $&']]),
    'the text to find is more than once in a.js',
    'the text to find is not in a.js',
    'old.js is not UTF-8, or is too large',
  ]);
});
