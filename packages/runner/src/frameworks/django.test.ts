import { dirname } from 'node:path';
import { readConfig } from '@tewip/core';
import { memoryTree, programFor } from '@tewip/test-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { reached, rerun, results, run } from '../../test/project.ts';
import { findSuites } from '../index.ts';

const PROJECT = {
  'manage.py': `import os, sys
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
if __name__ == "__main__":
    from django.core.management import execute_from_command_line
    execute_from_command_line(sys.argv)
`,
  'shop/__init__.py': '',
  'shop/settings.py': `SECRET_KEY = "-"
INSTALLED_APPS = ["shop"]
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
TEST_RUNNER = "shop.runner.Own"
`,
  'shop/runner.py': `from django.conf import settings
from django.test.runner import DiscoverRunner
class Own(DiscoverRunner):
    def setup_test_environment(self):
        settings.FEE = 5
        super().setup_test_environment()
`,
  'shop/models.py': `from django.conf import settings
from django.db import models
class Order(models.Model):
    total = models.IntegerField()
    def fee(self):
        if self.total > 9:
            return 0
        return settings.FEE
`,
  'shop/tests.py': `from django.test import TestCase
from shop.models import Order
class Fee(TestCase):
    def test_small(self): self.assertEqual(Order.objects.create(total=1).fee(), 5)
    def test_stored(self): self.assertEqual(Order.objects.count(), 1)
`,
  'shop/test_tax.py': `from django.test import SimpleTestCase, tag
class Tax(SimpleTestCase):
    @tag("slow")
    def test_small(self): pass
`,
};

const configured = (command: string) => ({ '.tewip/config.yaml': `version: 1\ntest:\n  command: ${command}\n` });

async function suitesOf(files: Record<string, string>): Promise<string[]> {
  const tree = memoryTree(files);
  return findSuites(tree, await readConfig(tree)).map(
    ({ dir, command, testFiles }) => `${dir}: ${command}: ${testFiles}`,
  );
}

test('a Django project uses its own runner, unless it names pytest', async () => {
  expect(await suitesOf(PROJECT)).toEqual([': python manage.py test: shop/test_tax.py,shop/tests.py']);
  expect(await suitesOf({ ...PROJECT, 'requirements.txt': 'pytest-django' })).toEqual([
    ': python -m pytest: shop/test_tax.py',
  ]);
  const nested = Object.fromEntries(Object.entries(PROJECT).map(([path, text]) => [`site/${path}`, text]));
  expect(await suitesOf({ ...nested, 'requirements.txt': 'django' })).toEqual([
    'site: python manage.py test: site/shop/test_tax.py,site/shop/tests.py',
  ]);
});

test.for([
  ['shop', 'shop/test_tax.py,shop/tests.py'],
  ['./shop/', 'shop/test_tax.py,shop/tests.py'],
  ['shop.tests.Fee.test_small', 'shop/tests.py'],
  ['--settings shop.settings -p test_t*.py', 'shop/test_tax.py'],
])('reads the arguments %s', async ([args, files]) => {
  const command = `./manage.py test ${args}`;
  expect(await suitesOf({ ...PROJECT, ...configured(command) })).toEqual([`: ${command}: ${files}`]);
});

describe('a run', () => {
  beforeEach((context) => {
    vi.stubEnv('VIRTUAL_ENV', dirname(dirname(programFor(context, 'django') ?? '')));
  });

  test('has the runner and the database of the settings, and measures lines', async () => {
    const result = await run(PROJECT, { coverage: ['shop/models.py'] });
    expect(results(result)).toEqual([
      'finished',
      'passed shop/test_tax.py: Tax > test_small',
      'passed shop/tests.py: Fee > test_small',
      'failed shop/tests.py: Fee > test_stored',
    ]);
    expect(result.tests[2]).toMatchObject({ line: 5, failures: [{ message: '0 != 1' }] });
    expect(reached(result)['shop/models.py']).toMatch(/^ran .*6,8; not 7$/);
    expect(await rerun(PROJECT, [result.tests[1]])).toEqual({ chosen: ['passed'], others: [] });
  });

  test('keeps its arguments, also in parallel', async () => {
    const project = { ...PROJECT, 'shop/tests.py': PROJECT['shop/tests.py'].replace('count(), 1', 'count(), 0') };
    const parallel = await run({ ...project, ...configured('python manage.py test --parallel 2') });
    expect(parallel.tests.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed']);
    const tagged = await run({ ...project, ...configured('python manage.py test --tag slow') });
    expect(results(tagged)).toEqual(['finished', 'passed shop/test_tax.py: Tax > test_small']);
  });

  test('gives settings that do not load as a failure', async () => {
    const { outcome, tests } = await run({ ...PROJECT, 'shop/settings.py': 'SECRET_KEY = missing' });
    expect([outcome, tests[0]?.failures[0]?.message]).toEqual(['finished', "NameError: name 'missing' is not defined"]);
  });
});
