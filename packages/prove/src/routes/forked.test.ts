import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, git, needs, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { resultsOf } from '../../test/shop.ts';
import { prove } from '../prove.ts';

const SOURCE = `import functools
def is_free(total):  # 💳
    return total >= 100
LIMIT = 10 + 5
def unused(a):
    return a - 1
@functools.cache
def rate():
    return 2 * 3
def steps(n):
    for count in range(10**12):
        if n == count:
            return count
`;

test('pytest: imports, caches and hangs give the plain route’s results', async (context) => {
  needs(context, 'pytest');
  const starts = join(folder(), 'starts');
  const cwd = repository({
    'pytest.ini': '[pytest]\n',
    'conftest.py': `open(${JSON.stringify(starts)}, "a").write(".")\n`,
    'shop.py': SOURCE,
    'test_a.py': `from shop import *
def test_free(): assert is_free(150) and not is_free(10)
def test_limit(): assert LIMIT == 15
def test_fills_a_cache(): rate()
def test_counts(): assert steps(3) == 3
`,
    'test_b.py': 'import shop\ndef test_what_was_cached(): assert shop.rate() == 6\n',
  });
  expect(resultsOf(await prove({ cwd, jobs: 1 }))).toEqual([
    '3 total > 100: survived',
    '3 total < 100: caught',
    '4 10 - 5: caught',
    '6 a + 1: no-coverage',
    '9 2 / 3: caught',
    '12 False: timeout',
    '12 n != count: caught',
  ]);
  // The baseline, the process that forks, and the bug that acts at import.
  expect(readFileSync(starts, 'utf8')).toBe('...');
  expect(git(cwd, 'status', '--porcelain')).toBe('');
});
