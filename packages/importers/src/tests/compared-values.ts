type Compared = { expected?: string; actual?: string };

const MAX_SEARCHED = 8000;

/** One side of a comparison within a line. Bounded, so that a long line costs little. */
const E = '(?<expected>\\S.{0,999}?)';
const A = '(?<actual>\\S.{0,999}?)';
/** pytest's and Go's margins, or an error's type, before the words of an assertion. */
const START = String.raw`(?:^[ \t]*|^E +|: )`;
const NEXT = String.raw`[ \t]*\n{1,2}(?:E )?[ \t]*`;

/** Only wordings that say which side is which. The first that matches wins. */
const WORDINGS = [
  // Hamcrest
  `Expected: (?:is )?<?${E}>?${NEXT}but: was <?${A}>?$`,
  // Jest, Playwright, NUnit, xUnit.net, RSpec, Minitest, testify, Dart, Perl
  `${START}[Ee]xpected(?: \\w+)? ?: +${E}${NEXT}(?:[↓↑].*${NEXT})?(?:Received(?: \\w+)?|But was|but was|[Aa]ctual|got) *: +${A}$`,
  `${START}(?:got|Actual): +${A}${NEXT}[Ee]xpected: +${E}$`,
  // AssertJ, Truth
  `[Ee]xpecting(?: actual)?:${NEXT}${A}${NEXT}to be equal to:${NEXT}${E}$`,
  `${START}expected: ${E} +but was: (?!<)${A}$`,
  // JUnit, Kotest, MSTest, TestNG
  `[Ee]xpected: ?<(?<expected>.{0,1000}?)>(?: but was|\\. Actual): ?<(?<actual>.{0,1000})>`,
  `expected \\[(?<expected>.{0,1000}?)\\] but found \\[(?<actual>.{0,1000})\\]`,
  // FluentAssertions
  `${START}Expected .{1,200}? to be ${E}(?: because .{1,200}?)?, but found ${A}\\.?$`,
  // Chai, Vitest, Jasmine, Cypress
  `to have \\w+ ${E}, but the \\w+ was ${A}$`,
  `${START}[Ee]xpected ${A} to (?:(?:deeply |strictly )?equal|be(?! [a-z]+ | (?:truthy|falsy|defined|called|ok|empty)\\b)) ${E}(?: // .*|\\.)?$`,
  // PHPUnit
  `Failed asserting that ${A} (?:matches expected|is identical to|is equal to) ${E}\\.$`,
  // node:assert
  `to be (?:strictly |loosely )?(?:deep-)?equal:\\s*${A} !== ${E}$`,
  // pytest, by the convention `assert actual == expected`
  `${START}assert ${A} (?:==|is(?! not)) ${E}$`,
  // Rust, unittest and Robot Framework name no sides; their documentation puts the actual value first
  `left == right.*${NEXT}left: \`?${A}\`?,?${NEXT}right: \`?${E}\`?$`,
  `^(?:E +)?AssertionError: (?:\\w+ differ: )?${A} != ${E}(?: : .*)?$`,
  // Go's conventions
  `(?:\\bgot:?| =) ${A}[,;]? (?:want|wanted|expected):? ${E}$`,
  `\\b(?:[Ww]ant|[Ee]xpected):? (?!.{0,100} = |truthy|falsy)${E}[,;]? (?:but )?got:? ${A}$`,
].map((wording) => new RegExp(wording, 'm'));

/** The headers of a diff, with the sign that marks the expected side. */
const DIFFS: [header: RegExp, expectedSign: string][] = [
  [/^( *)- Expected.*\n *\+ Received.*\n\n/m, '-'],
  [/^( *)--- [Ee]xpected\n *\+\+\+ [Aa]ctual\n/m, '-'],
  [/^( *)\+ actual - expected.*\n\n/m, '-'],
  [/^( *)\+ expected - actual\n\n/m, '+'],
];

function sidesOfDiff(text: string): Compared | undefined {
  for (const [header, expectedSign] of DIFFS) {
    const found = header.exec(text);
    if (!found) continue;
    const sides = { expected: [] as string[], actual: [] as string[] };
    for (const indented of text.slice(found.index + found[0].length).split('\n')) {
      const line = indented.slice(found[1]?.length);
      if (line.startsWith('@@') || /^ *\^$/.test(line)) continue;
      if (!/^[-+ ]/.test(line) || /^ +at .*:\d+/.test(line)) break;
      if (line[0] === ' ' || line[0] === expectedSign) sides.expected.push(line.slice(1));
      if (line[0] !== expectedSign) sides.actual.push(line.slice(1));
    }
    const joined = (lines: string[]): string =>
      (lines.every((line) => line.startsWith(' ')) ? lines.map((line) => line.slice(1)) : lines).join('\n');
    const [expected, actual] = [joined(sides.expected), joined(sides.actual)];
    if (expected !== actual) return { expected, actual };
  }
  return undefined;
}

/** The two values in an assertion's message, in the wordings of the common libraries. */
export function comparedValues(message: string): Compared | undefined {
  // pytest quotes the test's source, with assertions that held, around the lines that it marks.
  const text = (message.match(/^E {3}.*/gm)?.join('\n') ?? message).slice(0, MAX_SEARCHED);
  if (!/expect|assert|want/i.test(text)) return undefined;
  for (const wording of WORDINGS) {
    const sides = wording.exec(text)?.groups;
    if (sides) return { expected: sides.expected, actual: sides.actual };
  }
  return sidesOfDiff(text);
}
