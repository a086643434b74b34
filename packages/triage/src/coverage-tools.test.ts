import { workingTree } from '@tewip/core';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { coverageToolOf } from './coverage-tools.ts';

test.each([
  ['python3 manage.py test', 'python3 -m coverage run manage.py test'],
  ['./manage.py test', 'python -m coverage run ./manage.py test'],
])('Django’s %s is measured by %s', (command, measured) => {
  const suite = { framework: 'django', dir: 'web shop', command, launch: {} };
  expect(coverageToolOf(workingTree(folder()), suite).command).toBe(
    `cd 'web shop' && ${measured} && python -m coverage xml`,
  );
});
