import type { Finding, Report } from '../report.ts';
import { annotationOf } from './annotation.ts';

const SEVERITIES = { blocking: 'critical', advice: 'minor', question: 'info' };

/** An empty list reads as a pass, which "cannot tell" is not. */
function doubtOf({ status, summary }: Report): Finding[] {
  if (status !== 'cannot-tell') return [];
  return [
    {
      id: status,
      rule: status,
      level: 'question',
      message: summary,
      evidence: [],
      decidedBy: { layer: 'rule', name: status },
    },
  ];
}

export function renderCodeQuality(report: Report): string {
  const issues = [...report.findings, ...doubtOf(report)].map((finding) => {
    const { file, line, text } = annotationOf(finding);
    return {
      type: 'issue',
      check_name: `tewip/${report.verb}/${finding.rule}`,
      description: text,
      categories: ['Bug Risk'],
      severity: SEVERITIES[finding.level],
      fingerprint: `tewip-${report.verb}-${finding.id}`,
      location: { path: file, lines: { begin: line, end: line } },
    };
  });
  return `${JSON.stringify(issues, null, 2)}\n`;
}
