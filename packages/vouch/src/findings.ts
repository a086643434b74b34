import { type Finding, findingId, withDistinctIds } from '@tewip/core';
import type { Check, JudgedTest, Reason } from './judged-test.ts';

const WORDS: Record<Reason, { cause: string; next: string }> = {
  'unfinished-expectation': {
    cause: 'is never finished, so it checks nothing',
    next: 'Finish it: call a matcher on it, or assert its result.',
  },
  'self-comparison': {
    cause: 'compares a value with itself',
    next: 'Compare it with the value that the code should give.',
  },
  'constant-check': {
    cause: 'holds whatever the code does',
    next: 'Check a value that the code under test produces.',
  },
  'swallowed-failure': {
    cause: 'fails into a handler that discards the failure',
    next: "Move the check out of the handler's reach, or use the framework's assertion for errors.",
  },
  'never-runs': {
    cause: 'is never reached',
    next: 'Make it run: remove what comes before it, fill its table, or call the function that holds it.',
  },
};

function quoted(check: Check, test: JudgedTest): string {
  return `${check.file === test.file ? 'line ' : `${check.file}:`}${check.line}: ${check.quote}`;
}

function finding(
  test: JudgedTest,
  rule: Reason,
  identity: string[],
  rest: Pick<Finding, 'level' | 'message' | 'at' | 'evidence' | 'next'>,
): Finding {
  const id = findingId(rule, test.file, test.name, ...identity);
  if (!test.setAside) return { id, rule, ...rest, decidedBy: { layer: 'rule', name: 'vouch' } };
  const { next: _, ...shown } = rest;
  const evidence = [...rest.evidence, `line ${test.setAside.line}: set aside: ${test.setAside.reason}`];
  return {
    id,
    rule,
    ...shown,
    level: 'advice',
    evidence,
    decidedBy: { layer: 'person', name: 'tewip-ignore comment' },
  };
}

function isOwn(check: Check, test: JudgedTest): boolean {
  return check.file === test.file && check.line >= test.line && check.line <= test.endLine;
}

/** Blocking for a test that cannot fail, and advice for each other dead check. What is set aside is a person's advice. */
export function findingsOf(test: JudgedTest): Finding[] {
  const { file, held, reason, name } = test;
  if (held?.by === 'not-collected') {
    return [
      finding(test, 'never-runs', [], {
        level: 'blocking',
        message: `"${name}" cannot fail: ${held.line === test.line ? 'the runner does not collect it' : `line ${held.line} keeps the runner from collecting it`}.`,
        at: { file, line: test.line },
        evidence: [`line ${held.line}: ${held.quote}`],
        next: 'Give it, and any class around it, a name of its own and a form that the runner collects; or delete it.',
      }),
    ];
  }
  const dead = test.checks.filter((check) => !check.live && !check.inSubtest);
  const [first] = dead;
  if (reason && first) {
    const { cause, next } = WORDS[first.reason ?? reason];
    return [
      finding(test, first.reason ?? reason, [], {
        level: 'blocking',
        message: `"${name}" cannot fail: ${dead.length === 1 ? 'its only check' : 'none of its checks can, and the first'} ${cause}.`,
        at: { file, line: isOwn(first, test) ? first.line : test.line },
        evidence: [...new Set(dead.map((check) => quoted(check, test)))].slice(0, 5),
        next,
      }),
    ];
  }
  if (test.verdict === 'skipped') return [];
  const own = new Map(dead.filter((check) => isOwn(check, test)).map((check) => [quoted(check, test), check]));
  return withDistinctIds(
    [...own].flatMap(([evidence, check]) => {
      if (!check.reason) return [];
      const { cause, next } = WORDS[check.reason];
      const message = `A check in "${name}" ${cause}.`;
      return finding(test, check.reason, [check.quote], {
        level: 'advice',
        message,
        at: { file, line: check.line },
        evidence: [evidence],
        next,
      });
    }),
  );
}
