import type { Finding, Report } from '../report.ts';
import { plural } from '../text.ts';
import { annotationOf } from './annotation.ts';
import { inert } from './inert.ts';

// GitHub refuses an upload that is over either limit.
const MOST_RESULTS = 25_000;
const MOST_GZIPPED_BYTES = 10_000_000;

const LEVELS = { blocking: 'error', advice: 'warning', question: 'note' };
const URGENCY = Object.keys(LEVELS);

/** Even in plain text, SARIF makes a link of `[text](target)`. */
const messageOf = (text: string): { text: string } => ({ text: inert(text).replaceAll('](', '] (') });

function uriOf(file: string): string {
  // The round trip mends half a surrogate pair, which cannot be encoded.
  return Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
}

function ruleOf(id: string, verb: string): object {
  const title = id.replace(/^./, (first) => first.toUpperCase()).replaceAll('-', ' ');
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: `${title}, found by tewip ${verb}.` },
    help: { text: `Each result gives its evidence and what to do. Run "tewip ${verb}" to see the whole report.` },
  };
}

function resultOf(finding: Finding): object {
  const { id, rule, level, at, decidedBy } = finding;
  const { file, line, text, quoted } = annotationOf(finding);
  return {
    ruleId: rule,
    level: LEVELS[level],
    message: messageOf([text, quoted].filter(Boolean).join('\n\n')),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } } }],
    // GitHub's upload action hashes the line itself where there is one, and warns of any other value.
    partialFingerprints: { 'tewip/v1': id, ...(!at?.line && { primaryLocationLineHash: id }) },
    properties: { decidedBy },
  };
}

function logOf({ verb, status, summary, notChecked, findings: all }: Report, findings: readonly Finding[]): string {
  const leftOut = all.length - findings.length;
  const warnings = [
    ...(status === 'cannot-tell' ? [summary] : []),
    ...(leftOut > 0 ? [`${plural(leftOut, 'finding')} did not fit GitHub's limits. --format json has them all.`] : []),
  ];
  const toolExecutionNotifications = [
    ...warnings.map((text) => ({ level: 'warning', message: messageOf(text) })),
    ...notChecked.map(({ what, why }) => ({ level: 'note', message: messageOf(`Not checked: ${what}: ${why}`) })),
  ];
  const rules = [...new Set(findings.map(({ rule }) => rule))].map((rule) => ruleOf(rule, verb));
  const run = {
    tool: { driver: { name: 'Tewip', rules } },
    // Keeps one verb's upload from closing another's alerts.
    automationDetails: { id: `tewip/${verb}/` },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    results: findings.map(resultOf),
    properties: { status, summary: inert(summary) },
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}

/** Over a limit, the least urgent findings are left out. */
export function renderSarif(report: Report): string {
  const { gzipSync } = process.getBuiltinModule('node:zlib');
  let findings = report.findings
    .toSorted((a, b) => URGENCY.indexOf(a.level) - URGENCY.indexOf(b.level))
    .slice(0, MOST_RESULTS);
  for (;;) {
    const log = logOf(report, findings);
    const share = MOST_GZIPPED_BYTES / gzipSync(log).length;
    if (share >= 1 || findings.length === 0) return log;
    findings = findings.slice(0, Math.floor(findings.length * share * 0.95));
  }
}
