import { describe, expect, test } from 'vitest';
import { runnableUnits } from './runnable.ts';

async function summary(path, text) {
  const units = await runnableUnits(path, text);
  return units.map((unit) =>
    [unit.ownLines.join(), unit.within, unit.minor, unit.kind !== 'statement' && unit.kind].filter(Boolean).join(' '),
  );
}

async function signatures(path, text) {
  return (await runnableUnits(path, text)).map((unit) => unit.signature);
}

describe('JavaScript', () => {
  test('types, imports, comments and declarations cannot run', async () => {
    const text = `import a from 'a';
export * from './b';
interface Shape { side: number }
type Side = number;
declare const version: string;
export function area(
  shape: Shape,
): number {
  // square
  return Math.max(
    shape.side,
  );
}`;
    expect(await summary('a.ts', text)).toEqual(['10,11 area']);
  });

  test('arrow bodies and arms on their own lines are units', async () => {
    const text = `const triple = (n) => n * 3;
list.map((n) => n + 1);
const size = big
  ? 'large'
  : 'small';
const inline = big ? 1 : 2;`;
    expect(await summary('a.js', text)).toEqual([
      '1',
      '1 triple function-body',
      '2',
      '2 callback-body',
      '3',
      '4 arm',
      '5 arm',
      '6',
    ]);
  });

  test('logging and passing an error on are minor, and a new refusal is not', async () => {
    const text = `function load(id, next) {
  if (id < 0) throw new RangeError('negative');
  try {
    read(id);
  } catch (error) {
    this.logger.warn(error);
    next(error);
    return;
  }
}`;
    expect(await summary('a.js', text)).toEqual([
      '2 load',
      '2 load',
      '3,5 load',
      '4 load',
      '6 load logs',
      '7 load passes-error-on',
      '8 load passes-error-on',
    ]);
  });

  test('a signature ignores layout, quotes and types, and nothing else', async () => {
    const plain = await signatures('a.ts', `const a = f('x', b + 1)`);
    expect(await signatures('a.ts', `const a: T = f<T>(\n"x",\n(b! + 1) as N,\n);`)).toEqual(plain);
    expect(await signatures('a.ts', `const a = f('x', b - 1)`)).not.toEqual(plain);
  });
});

test('Python', async () => {
  const text = `import os
if TYPE_CHECKING:
    Alias = int
def half(n: int) -> float:
    """Half."""
    if n < 0:
        raise ValueError(n)
    elif n == 0:
        logger.debug("zero")
    try:
        return (
            n / 2
        )
    except TypeError as error:
        raise Bad() from error
if __name__ == "__main__":
    half(1)
`;
  expect(await summary('a.py', text)).toEqual([
    '2',
    '6 half',
    '7 half',
    '8 half',
    '9 half logs',
    '10,14 half',
    '11,12 half',
    '15 half passes-error-on',
    '16',
    '17 entry-point',
  ]);
  expect(await signatures('a.py', `x: int = f(\n  "a",\n)`)).toEqual([expect.stringContaining('f a')]);
});

test('Go', async () => {
  const text = `package main
type T struct{ n int }
func Load(id int) (*T, error) {
	if id < 0 {
		return nil, errors.New("negative")
	}
	t, err := read(id)
	if err != nil {
		log.Printf("read: %v", err)
		return nil, fmt.Errorf("read: %w", err)
	}
	return t, nil
}
func main() {
	Load(1)
}
`;
  expect(await summary('a.go', text)).toEqual([
    '4 Load',
    '5 Load',
    '7 Load',
    '8 Load',
    '9 Load logs',
    '10 Load passes-error-on',
    '12 Load',
    '15 main entry-point',
  ]);
});

test('a syntax error is refused, never read as an empty file', async () => {
  await expect(runnableUnits('a.py', 'x = 1\ndef (:\n')).rejects.toThrow('syntax error near line 2');
  await expect(runnableUnits('a.js', 'function (')).rejects.toThrow('Unexpected token');
});

test.for([
  ['a.js', (name) => `if (process.platform !== '${name}') {\n  a();\n} else {\n  b();\n}`],
  ['a.py', (name) => `if sys.platform != "${name}":\n    a()\nelse:\n    b()`],
  ['a.go', (name) => `package a; func f() { if runtime.GOOS != "${name}" {\n\ta()\n} else {\n\tb()\n}\n}`],
])('in %s, only the side for another operating system is minor', async ([path, textFor]) => {
  const minorLines = async (name) =>
    (await runnableUnits(path, textFor(name)))
      .filter(({ minor }) => minor === 'other-platform')
      .map(({ line }) => line);
  expect(await minorLines(process.platform === 'darwin' ? 'linux' : 'darwin')).toEqual([4]);
  expect(await minorLines(process.platform)).toEqual([2]);
});
