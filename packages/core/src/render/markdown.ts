import type { Finding, Report } from '../report.ts';
import { GRID_LEGEND, gridWithin, markOf, rangeOf, sparkline, trendsOf } from './charts.ts';
import { inert, inertLine } from './inert.ts';
import { creditOf, MARKS, placeOf, STATUS_TONES, sectionsOf, type Table, tablesOf, textOf, type View } from './view.ts';

const WIDEST_CHART = 40;
const MOST_GRID_ROWS = 50;

function escaped(text: string): string {
  return (
    text
      .replace(/[\\`*_[\]<>|~&$]/g, '\\$&')
      // Code hosts find mentions, issue numbers and addresses after escapes are undone, so a word joiner breaks them.
      .replace(/[@#](?=\w)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8288;')
  );
}

/** Text in backticks stays a code span, in which nothing is markup. */
function inline(text: string): string {
  const parts = inertLine(text).split(/((?<![`\\])`[^`|]+`(?!`))/);
  return parts.map((part, index) => (index % 2 === 1 ? part : escaped(part))).join('');
}

function paragraph(text: string): string {
  return inline(text.trim())
    .replace(/^[#+=-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function fenced(lines: readonly string[]): string {
  const text = inert(lines.join('\n'));
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function tableBlock({ columns, rows }: Table): string {
  const cells = [
    columns.map(inline),
    columns.map(() => '---'),
    ...rows.map((row) => row.map((cell) => inline(textOf(cell)))),
  ];
  return cells.map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function chartBlocks(view: View): string[] {
  const trends = trendsOf(view).map(
    (trend) => `- **${inline(trend.title.trim())}** \`${sparkline(trend, WIDEST_CHART)}\` ${inline(rangeOf(trend))}`,
  );
  const grid = gridWithin(view, MOST_GRID_ROWS, WIDEST_CHART);
  const rows = grid?.rows.map(
    ({ test, cells }) => `${cells.map((cell) => markOf(cell).mark).join('')}  ${inertLine(test)}`,
  );
  return [
    ...(trends.length > 0 ? ['### Trends', trends.join('\n')] : []),
    ...(grid && rows
      ? [`### ${inline(grid.title)}`, fenced(rows), `<sub>${inline(`${GRID_LEGEND} ${grid.extent}`)}</sub>`]
      : []),
  ];
}

function findingBlocks(finding: Finding): string[] {
  const place = placeOf(finding);
  return [
    place ? `**${inline(place)}**: ${inline(finding.message)}` : paragraph(finding.message),
    ...(finding.evidence.length > 0 ? [fenced(finding.evidence)] : []),
    ...(finding.next ? [`Next: ${inline(finding.next)}`] : []),
    `<sub>${inline(creditOf(finding))}</sub>`,
  ];
}

export function renderMarkdown(report: Report, view: View): string {
  const notChecked = report.notChecked.map(({ what, why }) => `- ${paragraph(`${what}: ${why}`)}`);
  const blocks = [
    `## ${MARKS[STATUS_TONES[report.status]]} ${inline(report.summary)}`,
    ...(view.scope ? [paragraph(view.scope)] : []),
    ...tablesOf(view).flatMap((table) => [...(table.title ? [`### ${inline(table.title)}`] : []), tableBlock(table)]),
    ...chartBlocks(view),
    ...sectionsOf(report, view).flatMap(({ title, findings }) => [
      `### ${inline(title)} (${findings.length})`,
      ...findings.flatMap(findingBlocks),
    ]),
    ...(notChecked.length > 0 ? ['### Not checked', notChecked.join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
