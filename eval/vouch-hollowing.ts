import type { Language } from '@tewip/source';

/** Rewrites one statement that checks something; both are without their indentation. */
type Hollow = (statement: string) => string;

type Ways = { check: RegExp; ways: Record<string, Hollow> };

function indented(statement: string, by: string): string {
  return statement.replace(/^/gm, by);
}

function expected(statement: string): string {
  return /expect\((.*?),?\s*\)\s*(\.\s*(not|resolves|rejects)\s*)*\.to[A-Z]/s.exec(statement)?.[1] ?? 'undefined';
}

/** The code that a Python check runs. */
function asserted(statement: string): string {
  return statement.startsWith('assert')
    ? (/^assert (.*?)( (==|is|in|not) .*)?$/.exec(statement)?.[1] ?? 'None')
    : 'None';
}

/** Checks are found by their text and not by vouch, so that one which vouch overlooks is hollowed too. */
export const HOLLOWING: Record<Language, Ways> = {
  javascript: {
    check: /^(await )?expect\(/,
    ways: {
      removed: () => ';',
      unfinished: (statement) => `expect(${expected(statement)});`,
      'matcher not called': (statement) => `expect(${expected(statement)}).toBeTruthy;`,
      'compared with itself': (statement) => `{ const seen = ${expected(statement)}; expect(seen).toEqual(seen); }`,
      constant: (statement) => `void (${expected(statement)}); expect(1).toBe(1);`,
      swallowed: (statement) => `try { ${statement} } catch (error) { console.log('ignored'); }`,
      'after a return': (statement) => `return; ${statement}`,
      'never called': (statement) => `{ const later = async () => { ${statement} }; }`,
      'in a dead branch': (statement) => `if (false) { ${statement} }`,
    },
  },
  python: {
    check: /^(assert |with pytest\.raises)/,
    ways: {
      removed: () => 'pass',
      unfinished: (statement) => `(${asserted(statement)}) == 1`,
      'compared with itself': (statement) => `seen = ${asserted(statement)}\nassert seen == seen`,
      constant: (statement) => `assert (${asserted(statement)}) or True`,
      swallowed: (statement) => `try:\n${indented(statement, '    ')}\nexcept BaseException:\n    pass`,
      suppressed: (statement) =>
        `import contextlib\nwith contextlib.suppress(BaseException):\n${indented(statement, '    ')}`,
      'after a return': (statement) => `return\n${statement}`,
      'never called': (statement) => `def later():\n${indented(statement, '    ')}`,
      'in a dead branch': (statement) => `if False:\n${indented(statement, '    ')}`,
    },
  },
  go: {
    check: /^(t\.(Error|Fatal)f?\(|\w+\(.*\bt[,)])/,
    ways: {
      removed: (statement) => statement.replace(/^t\.(Error|Fatal)/, 't.Log').replace(/^\w+\(/, 'func(...any) {}('),
      'after a return': (statement) => `return\n${statement}`,
      'never called': (statement) => `_ = func() { ${statement} }`,
      'in a dead branch': (statement) => `if false { ${statement} }`,
    },
  },
};

/** The lines with the first `count` checks among them rewritten. A statement ends where its indentation does. */
export function hollowed(lines: readonly string[], check: RegExp, hollow: Hollow, count: number): string[] {
  const start = lines.findIndex((line) => check.test(line.trimStart()));
  const margin = /^\s*/.exec(lines[start] ?? '')?.[0] ?? '';
  if (start < 0 || count === 0) return [...lines];
  const continues = new RegExp(`^${margin}([\\s)\\]]|\\}\\))`);
  const next = lines.findIndex((line, index) => index > start && !continues.test(line));
  const end = next < 0 ? lines.length : next;
  const statement = lines.slice(start, end).map((line) => line.slice(margin.length));
  return [
    ...lines.slice(0, start),
    indented(hollow(statement.join('\n')), margin),
    ...hollowed(lines.slice(end), check, hollow, count - 1),
  ];
}
