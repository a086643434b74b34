import { type Finding, findingId, groupBy, plural, shorten } from '@tewip/core';
import type { Breach } from './breaches.ts';
import type { Rule, Standard, Unusable } from './standard.ts';

const MOST_A_FILE = 100;

type Details = Pick<Finding, 'message' | 'at' | 'evidence' | 'next'>;

export function finding(rule: string, level: Finding['level'], identity: string[], details: Details): Finding {
  return { id: findingId(rule, ...identity), rule, level, ...details, decidedBy: { layer: 'rule', name: rule } };
}

export function unusableFinding(file: string, { line, quote, why, example }: Unusable): Finding {
  return finding('unusable-rule', 'blocking', [file, quote], {
    at: { file, ...(line && { line }) },
    message: `This is unusable, so nothing is checked by it: ${why}.`,
    evidence: quote ? [quote] : [],
    next: `A valid line looks like this: \`${example}\``,
  });
}

function breachFinding(standard: Standard, rule: Rule, { file, match, quote, excuse }: Breach): Finding {
  const { kind, pattern, reason, line } = rule;
  const why = reason ? `, because ${reason}` : standard.description && `: ${standard.description}`;
  const claim = match ? 'forbids this' : `requires \`${shorten(pattern.text, 80)}\`, which this file lacks`;
  const found = finding(match ? 'forbidden' : 'required', 'blocking', [standard.name, pattern.text, file, ...quote], {
    at: { file, ...(match && { line: match.line }) },
    message: `The standard "${standard.name}" ${claim}${why}`.replace(/(?<![.!?])$/, '.'),
    evidence: [...quote, `${standard.file}:${line} ${kind}: ${shorten(pattern.text)}`],
  });
  if (!excuse) return { ...found, decidedBy: { layer: 'rule', name: standard.name } };
  const evidence = [...found.evidence, `ignored: ${excuse.reason}`];
  return { ...found, level: 'advice', evidence, decidedBy: { layer: 'person', name: 'a tewip-ignore comment' } };
}

/** A generated file can break a rule on every line, so past a hundred in a file, one finding counts the rest. */
export function breachFindings(standard: Standard, rule: Rule, breaches: readonly Breach[]): Finding[] {
  const groups = groupBy(breaches, ({ file, excuse }) => `${file}\0${!excuse}`);
  return [...groups.values()].flatMap((own) =>
    own.slice(0, MOST_A_FILE).map((breach, index) => {
      const found = breachFinding(standard, rule, breach);
      const rest = index === MOST_A_FILE - 1 ? own.length - MOST_A_FILE : 0;
      return rest > 0 ? { ...found, evidence: [...found.evidence, `and ${plural(rest, 'more line')} below`] } : found;
    }),
  );
}
