import { findSuites } from '@tewip/runner';
import { memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { commandFor } from './command.ts';

test('Django takes modules, and no paths, in place of its own labels', () => {
  const tree = memoryTree({ 'manage.py': '', 'shop/__init__.py': '', 'shop/test_tax.py': '' });
  const command = 'python manage.py test shop --settings shop.quick';
  const [suite] = findSuites(tree, { test: [{ command, dir: '' }], ignore: [] });
  expect(commandFor(tree, suite, ['shop/test_tax.py'])).toBe(
    'python manage.py test --settings shop.quick shop.test_tax',
  );
});
