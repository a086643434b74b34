import { execFileSync } from 'node:child_process';
import { folder, needs } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { reached, results, run } from '../../test/project.ts';

beforeEach((context) => needs(context, 'pytest'));

test('reports tests, skips and failed fixtures', async () => {
  const result = await run({
    'pytest.ini': '[pytest]\naddopts = --junitxml=report.xml',
    'test_a.py': `import pytest, sys
class TestSum:
    @pytest.mark.parametrize("text", ["a::b"])
    def test_adds(self, text, cache): assert sys.argv[1:] == []
def test_carries(): assert 1 == 2
@pytest.mark.skip(reason="not yet")
def test_later(): pass
@pytest.fixture
def db(): raise OSError("down")
def test_reads(db): pass
`,
  });
  expect(results(result)).toEqual([
    'finished',
    'passed test_a.py: TestSum > test_adds[a::b]',
    'failed test_a.py: test_carries',
    'skipped test_a.py: test_later',
    'failed test_a.py: test_reads',
  ]);
  expect(result.tests.slice(1, 3)).toMatchObject([
    { line: 5, failures: [{ message: 'assert 1 == 2' }] },
    { skipReason: 'not yet' },
  ]);
});

test('measures lines, in threads and child processes too', async () => {
  const result = await run(
    {
      'price.py': `RATE = (
    5
)
def called(): return 1
def uncalled(): return 2
def fee(total):
    try:
        if total > 9:
            return 0
    except TypeError:
        raise
    return sorted([], key=lambda item: item)
`,
      'cli.py': 'import os\nprint("hello")\nos._exit(0)\nprint("bye")\n',
      'unused.py': 'print(1)\n',
      'test_a.py': `import subprocess, sys, threading, price
def test_fee():
    thread = threading.Thread(target=price.called); thread.start(); thread.join()
    subprocess.run([sys.executable, "cli.py"], check=True)
    assert price.fee(1) == []
def test_other(): price.uncalled()
`,
    },
    { coverage: ['price.py', 'cli.py', 'unused.py'], testName: 'test_fee' },
  );
  expect(reached(result)).toEqual({
    'cli.py': 'ran 2,3; not 4',
    'price.py': 'ran 1,4,7,8,12; not 5,9,11',
    'unused.py': 'never loaded',
  });
});

test.for([
  [
    'a test file that does not load',
    { 'test_a.py': 'import shop.missing' },
    ['finished', 'failed! test_a.py: test_a.py'],
  ],
  [
    'a conftest that does not load',
    { 'conftest.py': '1 / 0', 'test_a.py': '' },
    ['finished', 'failed! -: Loading the tests'],
  ],
  [
    'a declared package that is not installed',
    { 'requirements.txt': 'shop-db>=1', 'test_a.py': 'import shop_db' },
    ['cannot-start'],
  ],
  [
    'pytest.exit',
    { 'test_a.py': 'import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit("", 0)' },
    ['no-report', 'passed test_a.py: test_a'],
  ],
] as const)('%s', async ([, files, expected]) => {
  expect(results(await run(files))).toEqual(expected);
});

test("uses the project's virtual environment, and says when pytest is not in it", async () => {
  const root = folder({ 'test_a.py': 'def test_a(): pass' });
  execFileSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: root });
  expect(await run(root)).toMatchObject({
    outcome: 'cannot-start',
    problem: expect.stringMatching(/^pytest is not installed for .*\.venv/),
  });
});
