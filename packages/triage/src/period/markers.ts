import { extname } from 'node:path';

/** Edits the lines of a file so that the test which starts at `start` (from 0) is skipped. */
type Marker = (lines: string[], start: number, reason: string) => void;

const indentOf = (line = ''): string => /^\s*/.exec(line)?.[0] ?? '';
const has = (lines: readonly string[], pattern: RegExp): boolean => lines.some((line) => pattern.test(line));

function above(lines: string[], start: number, text: string): void {
  lines.splice(start, 0, indentOf(lines[start]) + text);
}

/** As the first statement after the line that opens the test's body. */
function inside(lines: string[], start: number, opening: RegExp, text: string): void {
  const at = lines.findIndex((line, index) => index >= start && opening.test(line));
  if (at >= 0) lines.splice(at + 1, 0, indentOf(lines.slice(at + 1).find((line) => line.trim())) + text);
}

const javascript: Marker = (lines, start, reason) => {
  const mark = has(lines, /['"]@playwright\/test['"]/) ? 'fixme' : 'skip';
  lines[start] = lines[start]?.replace(/\b(it|test|specify)(\.concurrent)?(?=\s*\()/, `$&.${mark}`) ?? '';
  above(lines, start, `// ${reason}`);
};

const python: Marker = (lines, start, reason) => {
  const library =
    has(lines, /^(import|from) unittest\b(?!\.mock| import mock)|TestCase\)/) && !has(lines, /^import pytest\b/)
      ? 'unittest'
      : 'pytest';
  above(lines, start, library === 'pytest' ? `@pytest.mark.skip(reason="${reason}")` : `@unittest.skip("${reason}")`);
  if (has(lines, new RegExp(`^import ${library}\\s*(#|$)`))) return;
  const first = lines.findIndex((line) =>
    /^(import |from (?!__future__)\S+ import |class |def |async def |@)/.test(line),
  );
  lines.splice(first, 0, `import ${library}`);
};

const go: Marker = (lines, start, reason) => {
  const [, name] = /(\w+) \*testing\.T\b/.exec(lines[start] ?? '') ?? [];
  if (name) inside(lines, start, /\{\s*$/, `${name}.Skip("${reason}")`);
};

const jvm: Marker = (lines, start, reason) => {
  // The `@Test` that is imported tells the framework. JUnit 3 has none, and obeys no annotation.
  const imports = (name: string): boolean => has(lines, new RegExp(`^import ${name}\\.(Test\\b|\\*)`));
  if (imports('org.junit.jupiter.api')) above(lines, start, `@org.junit.jupiter.api.Disabled("${reason}")`);
  else if (imports('org.testng.annotations')) above(lines, start, `@org.testng.annotations.Ignore("${reason}")`);
  else if (imports('kotlin.test')) above(lines, start, `@kotlin.test.Ignore // ${reason}`);
  else if (imports('org.junit')) above(lines, start, `@org.junit.Ignore("${reason}")`);
};

const FACT = /(?<=[[,]\s*)Fact(?:\((.*?)\))?(?=\s*[\],])/;

const csharp: Marker = (lines, start, reason) => {
  let at = start;
  while (!FACT.test(lines[at] ?? '') && /^\s*\[.*\]\s*$/.test(lines[at - 1] ?? '')) at--;
  const fact = lines[at] ?? '';
  if (FACT.test(fact)) lines[at] = fact.replace(FACT, (_, own) => `Fact(${own ? `${own}, ` : ''}Skip = "${reason}")`);
  else if (!has(lines, /\[(Fact|Theory)\b/)) above(lines, start, `[Ignore("${reason}")]`);
};

const MARKERS: [RegExp, Marker][] = [
  [/^\.[cm]?[jt]sx?$/, javascript],
  [/^\.py$/, python],
  [/^\.go$/, go],
  [/^\.(java|kt)$/, jvm],
  [/^\.cs$/, csharp],
  [
    /^\.rb$/,
    (lines, start, reason) => inside(lines, start, /\bdo\s*(\|\w+\|\s*)?(#.*)?$|^\s*def /, `skip '${reason}'`),
  ],
  [/^\.php$/, (lines, start, reason) => inside(lines, start, /\{\s*$/, `$this->markTestSkipped('${reason}');`)],
  [/^\.rs$/, (lines, start, reason) => above(lines, start, `#[ignore = "${reason}"]`)],
];

/** The text with its framework's own marker on the test at `line`. `reason` holds no quote and no user's text. */
export function withMarker(file: string, text: string, line: number, reason: string): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = text.split(lineEnd);
  MARKERS.find(([ending]) => ending.test(extname(file)))?.[1](lines, line - 1, reason);
  return lines.join(lineEnd);
}
