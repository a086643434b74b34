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
  const older = has(lines, /^import .*org\.testng\./) ? 'org.testng.annotations.Ignore' : 'org.junit.Ignore';
  const annotation = has(lines, /^import .*org\.junit\.jupiter\./) ? 'org.junit.jupiter.api.Disabled' : older;
  above(lines, start, `@${annotation}("${reason}")`);
};

const csharp: Marker = (lines, start, reason) => {
  const fact = [start, start - 1].find((index) => lines[index]?.includes('[Fact]'));
  if (fact !== undefined) lines[fact] = lines[fact]?.replace('[Fact]', `[Fact(Skip = "${reason}")]`) ?? '';
  else if (!has(lines, /\[(Fact|Theory)\b/)) above(lines, start, `[Ignore("${reason}")]`);
};

const MARKERS: [RegExp, Marker][] = [
  [/^\.[cm]?[jt]sx?$/, javascript],
  [/^\.py$/, python],
  [/^\.go$/, go],
  [/^\.(java|kt)$/, jvm],
  [/^\.cs$/, csharp],
  [/^\.rb$/, (lines, start, reason) => inside(lines, start, /\bdo\s*$|^\s*def /, `skip '${reason}'`)],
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
