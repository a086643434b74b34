import { expect, test } from 'vitest';
import { loosened } from './mutation.ts';
import { mutationsOf } from './mutations.ts';

async function bugsIn(path, text, options) {
  const { mutations } = await mutationsOf(path, text, options);
  // Each must leave a file that still parses.
  for (const { start, end, replacement } of mutations)
    await mutationsOf(path, text.slice(0, start) + replacement + text.slice(end));
  return mutations.map(({ kind, replacement }) => `${kind}: ${replacement}`);
}

test.each([
  ['if (a >= 1) return true;', ['guard-dropped: false', 'boundary: a > 1', 'negated: a < 1', 'flag: false']],
  ['x = a && b && c;', ['and-or: a && b || c', 'and-or: (a || b)']],
  ['x = a+-b /* - */ - 1;', ['sign: a+-b /* - */ + 1', 'sign: a - -b']],
  ['while (!done) await step();', ['negated: done', 'call-dropped: void 0']],
  ['const f = (s) => /^a$/i.test(s);', ['pattern: /a$/i', 'pattern: /^a/i']],
  ['f = () => !a', ['flag: !!a']],
  ['x = y\na && b && c', ['and-or: a && b || c']],
  ["console.log(a + b); if (a > 1) logger.warn(a); throw new Error('n' + (a - 1));", []],
  ["x = 'a' + b + c; x = y * 1; // a + b", []],
  [
    'enum E { A = 1 + 1 } type T = -1 | true; declare const x = -1; class B extends A { constructor() { super(); } }',
    [],
  ],
])('%s', async (text, bugs) => {
  expect(await bugsIn('a.ts', text)).toEqual(bugs);
});

test.each([
  [
    'a.py',
    'def f(a):\n    if a < 1:\n        return True\n    logger.info(a + 1)\n    save(a)\n    return a + 1\n',
    'False',
    'pass',
  ],
  [
    'a.go',
    'package a\nfunc f(a int) bool {\n\tif a < 1 {\n\t\treturn true\n\t}\n\tlog.Print(a + 1)\n\tsave(a)\n\treturn a + 1\n}\n',
    'false',
    '{}',
  ],
  [
    'A.java',
    'class A { boolean f(int a) { if (a < 1) return true; log.info(a + 1); save(a); return a + 1; } }',
    'false',
    '{}',
  ],
  [
    'A.cs',
    'class A { bool F(int a) { if (a < 1) { return true; } _logger.LogInformation(a + 1); Save(a); return a + 1; } }',
    'false',
    '{}',
  ],
  [
    'a.kt',
    'fun f(a: Int): Any {\n  if (a < 1) return true\n  println(a + 1)\n  save(a)\n  return a + 1\n}\n',
    'false',
    'Unit',
  ],
  [
    'a.rs',
    'fn f(a: i32) -> bool { if a < 1 { return true; } println!("{}", a + 1); save(a); a + 1 }\n#[cfg(test)]\nmod t { fn g() { h(1 + 2); } }',
    'false',
    '{}',
  ],
  ['a.rb', 'def f(a)\n  return true if a < 1\n  puts(a + 1)\n  save(a)\n  a + 1\nend\n', 'false', 'nil'],
  [
    'a.php',
    '<?php function f($a) { if (a < 1) { return true; } $this->logger->info(a + 1); save($a); return a + 1; }',
    'false',
    '{}',
  ],
  [
    'a.scala',
    'object A { def f(a: Int): Any = {\n  if (a < 1) return true\n  println(a + 1)\n  save(a)\n  a + 1\n} }\n',
    'false',
    '()',
  ],
])('the same bugs are made in %s', async (path, text, no, nothing) => {
  expect((await bugsIn(path, text)).sort()).toEqual(
    [
      `guard-dropped: ${no}`,
      'boundary: a <= 1',
      'negated: a >= 1',
      `flag: ${no}`,
      `call-dropped: ${nothing}`,
      'sign: a - 1',
    ].sort(),
  );
});

test('Python’s own operators, with offsets after other scripts', async () => {
  const text =
    'é = "💳"\nx = a if b is None or c else re.match(r"^a$", d)\nif TYPE_CHECKING:\n    f()\nraise E(a + b)\n';
  expect(await bugsIn('a.py', text)).toEqual([
    'negated: not (b is None or c)',
    'and-or: b is None and c',
    'negated: b is not None',
    'pattern: r"^a"',
  ]);
});

test.each([
  ['^\\d{4}-[a-z+]+$', ['\\d{4}-[a-z+]+$', '^\\d{4}-[a-z+]+', '^\\d{4}-[a-z+]*$', '^\\d{4,}-[a-z+]+$']],
  ['^.*a\\$', []],
  ['\\s+', []],
  ['^', []],
])('the pattern %s', (pattern, looser) => {
  expect(loosened(pattern)).toEqual(looser);
});

test.each([
  [
    'a.js',
    'if (a ?? b) return f(s.trim())[0];\nx = /\\d+/;',
    [
      'condition-fixed: true',
      'operand-dropped: a',
      'operand-dropped: b',
      'step-dropped: s.trim()',
      'step-dropped: s',
      'off-by-one: 1',
      'assignment-dropped: void 0',
      'pattern: /\\d*/',
      'pattern: /.+/',
    ],
  ],
  [
    'a.py',
    'if a or b:\n    return c[0]\n',
    ['condition-fixed: True', 'operand-dropped: (a)', 'operand-dropped: (b)', 'off-by-one: 1'],
  ],
])('what a thorough search adds in %s', async (path, text, more) => {
  const usual = await bugsIn(path, text);
  expect((await bugsIn(path, text, { thorough: true })).filter((bug) => !usual.includes(bug))).toEqual(more);
});
