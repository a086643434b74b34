import { type Finding, plural, renderReport, shorten, type Table, type View } from '@tewip/core';
import type { Shown } from '@tewip/verbs/agents';
import * as z from 'zod';
import { fit } from './fit.ts';
import { partAfter, type Result } from './tool.ts';

const FINDINGS_A_PAGE = 10;
const LONGEST_SUMMARY = 1000;
const LONGEST_SCOPE = 300;
const URGENCY: Finding['level'][] = ['blocking', 'question', 'advice'];

export const reportFields = {
  status: z.enum(['pass', 'fail', 'cannot-tell', 'nothing-to-check']).describe('cannot-tell is never a pass'),
  notChecked: z.array(z.object({ what: z.string(), why: z.string() })),
};

const tablesShape = z.array(
  z.object({ title: z.string().optional(), columns: z.array(z.string()), rows: z.array(z.array(z.string())) }),
);

export function reportShape(data: z.ZodRawShape, withTables: boolean): z.ZodObject {
  const finding = z.looseObject({
    id: z.string(),
    rule: z.string(),
    level: z.enum(URGENCY),
    message: z.string(),
    at: z.object({ file: z.string(), line: z.number().optional() }).optional(),
    evidence: z.array(z.string()),
    next: z.string().optional(),
    decidedBy: z.object({ layer: z.string(), name: z.string() }),
    heading: z.string().optional().describe('the group that it is in'),
  });
  return z.object({
    version: z.literal(1),
    verb: z.string(),
    summary: z.string(),
    ...reportFields,
    findings: z.array(finding).describe('the most urgent first'),
    ...(withTables && { tables: tablesShape.optional() }),
    data: z.looseObject(data).optional().describe('absent in the answer to a cursor'),
  });
}

/**
 * A view may leave findings out, as one of the environment does with bugs. Its headings are part of the answer, and some
 * clients show a model only the structured content.
 */
function findingsOf({ report, view }: Shown): (Finding & { heading?: string })[] {
  const byId = new Map(report.findings.map((finding) => [finding.id, finding]));
  const grouped = view.sections?.flatMap(({ title: heading, ids }) =>
    ids.flatMap((id) => byId.get(id) ?? []).map((finding) => ({ heading, ...finding })),
  );
  return (grouped ?? report.findings).toSorted((a, b) => URGENCY.indexOf(a.level) - URGENCY.indexOf(b.level));
}

/** Tables show the report's data, which a cursor gives whole. */
function tablesIn(tables: readonly Table[], chars: number): Table[] {
  let left = chars;
  return tables.map(({ rows, ...table }) => {
    const kept = rows.filter((row) => {
      left -= JSON.stringify(row).length;
      return left >= 0;
    });
    const title = [table.title, `the first ${kept.length} of ${rows.length} rows`].filter(Boolean).join(', ');
    return { ...table, ...(kept.length < rows.length && { title }), rows: kept };
  });
}

function plainTables({ tables = [] }: View): z.infer<typeof tablesShape> {
  return tables
    .filter(({ rows }) => rows.length > 0)
    .map(({ rows, ...table }) => ({
      ...table,
      rows: rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell.text))),
    }));
}

/** The verdict and the first findings, which may take half of the room. The rest of the report has what they leave. */
export function reportResult(shown: Shown, withTables: boolean): Result {
  const { version, verb, status, summary, notChecked, data } = shown.report;
  const rest = { notChecked, ...(withTables && { tables: plainTables(shown.view) }), data };
  const whole = { findings: findingsOf(shown), ...rest };
  return (chars, cuts, cut) => {
    const head = { version, verb, status, summary: shorten(summary, LONGEST_SUMMARY), findings: [], notChecked: [] };
    if (cut && cut.path.join('.') !== 'findings')
      return { structured: { ...head, part: partAfter(cut, whole, chars * 0.9, cuts) } };
    const from = cut?.next ?? 0;
    const findings = fit(whole.findings, chars * 0.5, ['findings'], cuts, { from, most: FINDINGS_A_PAGE });
    const room = Math.min(chars * 0.5, chars * 0.9 - JSON.stringify(findings).length);
    const page = { ...head, findings, ...(!cut && fit(rest, room, [], cuts)) };
    const total = whole.findings.length;
    const extent = findings.length < total && `${from + 1} to ${from + findings.length} of ${plural(total, 'finding')}`;
    const { scope, tables = [], trends, sections } = shown.view;
    const view: View = {
      scope: [scope && shorten(scope, LONGEST_SCOPE), extent && `Here are ${extent}.`].filter(Boolean).join(' · '),
      ...(!cut && { tables: tablesIn(tables, chars * 0.3), trends }),
      sections,
    };
    return { structured: page, text: renderReport({ data: null, ...page }, { view, width: 160 }) };
  };
}
