import { needs } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { reached, rerun, results, run } from '../../test/project.ts';

beforeEach((context) => needs(context, 'python'));

const PROJECT = {
  'price.py': 'def fee(total):\n    if total > 9:\n        return 0\n    return 5\n',
  'tests/test_price.py': `import unittest, price
class Fee(unittest.TestCase):
    def test_small(self): self.assertEqual(price.fee(1), 5)
    def test_small_rows(self):
        for total in (1, 2):
            with self.subTest(total=total): self.assertEqual(total, 1)
    @unittest.skip("not yet")
    def test_later(self): pass
    @unittest.expectedFailure
    def test_fixed(self): pass
class Stored(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("down")
    def test_small(self): pass
`,
  'tests/test_broken.py': 'import shop.missing',
};

test('reports tests, subtests, failed set-ups and files that do not load, and measures lines', async () => {
  const result = await run(PROJECT, { coverage: ['price.py'] });
  expect(result.command).toBe('python -m unittest discover -s tests');
  expect(results(result)).toEqual([
    'finished',
    'failed! tests/test_broken.py: tests/test_broken.py',
    'failed tests/test_price.py: Fee > test_fixed',
    'skipped tests/test_price.py: Fee > test_later',
    'passed tests/test_price.py: Fee > test_small',
    'failed tests/test_price.py: Fee > test_small_rows',
    'failed! tests/test_price.py: setUpClass (test_price.Stored)',
  ]);
  expect(result.tests[0]?.failures[0]?.message).toBe("ModuleNotFoundError: No module named 'shop'");
  expect(result.tests[4]).toMatchObject({ line: 4, failures: [{ message: '(total=2) 2 != 1' }] });
  expect(reached(result)['price.py']).toMatch(/^ran 2,4; not ; a failure outside the tests/);

  const fromJUnit = { suite: ['test_price.Fee-20260101', 'test_price.Fee'], name: 'test_small' };
  expect(await rerun(PROJECT, [result.tests[4], fromJUnit])).toEqual({ chosen: ['failed', 'passed'], others: [] });
});

test('runs chosen files and names', async () => {
  const result = await run(PROJECT, { files: ['tests/test_price.py'], testName: 'rows' });
  expect(results(result)).toEqual(['finished', 'failed tests/test_price.py: Fee > test_small_rows']);
});

test('a chosen file has the doctests that it loads', async () => {
  const project = {
    ...PROJECT,
    'tax.py': '"""\n>>> 1\n1\n"""',
    'tests/test_docs.py': 'import doctest\ndef load_tests(*_): return doctest.DocTestSuite("tax")',
  };
  expect(results(await run(project, { files: ['tests/test_docs.py'] }))).toEqual([
    'finished',
    'passed tests/test_docs.py: tax',
  ]);
});

test('a run that leaves early has not passed', async () => {
  const tests = 'import os, unittest\nclass A(unittest.TestCase):\n def test_a(s): pass\n def test_b(s): os._exit(0)';
  expect(results(await run({ 'test_a.py': tests }))).toEqual(['no-report', 'passed test_a.py: A > test_a']);
});
