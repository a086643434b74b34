import { distinct, type Finding, listSome, plural, type Report, type Status } from '@tewip/core';
import * as z from 'zod';
import { answer, type Claim, type Code, type Suite } from './statement.ts';

type Decider = Finding['decidedBy'];

const ANSWERS: Record<Status, Claim['answer']> = {
  pass: 'yes',
  fail: 'no',
  'cannot-tell': 'cannot-tell',
  'nothing-to-check': 'not-applicable',
};

const QUESTIONS: Record<string, string> = {
  access: 'Are the pages free of barriers?',
  done: 'Is the change finished?',
  explain: 'Does each test pass, or is its failure cleared?',
  perf: 'Is it as fast as it was?',
  prove: 'Would a bug be caught?',
  report: 'Does each test pass, or is its failure cleared?',
  run: 'Do the tests pass?',
  schema: 'Are the migrations safe?',
  standards: 'Are the project’s rules kept?',
  vouch: 'Can each test fail?',
};

/** The verbs, and the questions of `done`, that are answered by running something. */
const BY_A_RUN = new Set('run explain report prove perf passing tested catches-bugs needs-change'.split(' '));

const withQuestions = z.object({
  questions: z.array(z.object({ id: z.string(), question: z.string(), answer, why: z.string() })).min(1),
});
const withCommit = z.union([
  z.object({ change: z.object({ head: z.string() }) }).transform(({ change }) => change.head),
  z.object({ origin: z.object({ commit: z.string() }) }).transform(({ origin }) => origin.commit),
]);
const withSources = z.object({ reports: z.array(z.object({ source: z.string() })) });

/** The commit that a report says it is of, if it names one. */
export function commitOf({ data }: Report): string | undefined {
  return withCommit.safeParse(data).data;
}

/** The files of results that a report was made from. */
export function sourcesOf({ data }: Report): string[] {
  return withSources.safeParse(data).data?.reports.map(({ source }) => source) ?? [];
}

function decided(
  id: string,
  given: Claim['answer'],
  findings: readonly Finding[],
): Pick<Claim, 'decidedBy' | 'findings'> {
  const decisive = findings.filter(
    ({ level, decidedBy }) => level === 'blocking' || /person|model/.test(decidedBy.layer),
  );
  const own: Decider = { layer: BY_A_RUN.has(id) ? 'run' : 'rule', name: id };
  const isOwn = given !== 'not-checked' && !decisive.some(({ level }) => level === 'blocking');
  const all = [...(isOwn ? [own] : []), ...decisive.map(({ decidedBy }) => decidedBy)];
  return {
    decidedBy: distinct(all, ({ layer, name }) => `${layer} ${name}`),
    findings: findings.map((finding) => finding.id),
  };
}

export function claimsOf(report: Report, { commit }: Code): Claim[] {
  const { verb: check, status, summary, findings, data } = report;
  const question = QUESTIONS[check] ?? `Does \`tewip ${check}\` pass?`;
  const judged = commitOf(report);
  if (judged && !commit.startsWith(judged)) {
    const evidence = `its report is of another commit, ${judged.slice(0, 12)}`;
    return [{ check, question, answer: 'cannot-tell', evidence, decidedBy: [], findings: [] }];
  }
  const asked = withQuestions.safeParse(data).data?.questions;
  if (!asked) {
    const given = ANSWERS[status];
    return [{ check, question, answer: given, evidence: summary, ...decided(check, given, findings) }];
  }
  return asked.map(({ id, why, ...rest }) => {
    const own = findings.filter((finding) => 'question' in finding && finding.question === id);
    return { check, ...rest, evidence: why, ...decided(id, rest.answer, own) };
  });
}

export function countsOf(suites: readonly Suite[]): string {
  const tests = suites.flatMap((suite) => suite.tests);
  const counts = ['failed', 'passed', 'flaky', 'skipped'].flatMap((wanted) => {
    const count = tests.filter(({ status }) => status === wanted).length;
    return count > 0 ? plural(count, wanted, wanted) : [];
  });
  return counts.join(', ') || 'no test';
}

/** Whether the tests pass, for reports of which none says so. */
export function claimOfSuites(reports: readonly Report[], suites: readonly Suite[]): Claim[] {
  const says = ({ verb, data }: Report): boolean =>
    ['run', 'explain', 'report'].includes(verb) || withQuestions.safeParse(data).success;
  if (reports.some(says)) return [];
  const statuses = new Set(suites.flatMap(({ tests }) => tests.map(({ status }) => status)));
  const problems = suites.flatMap(({ problem }) => problem ?? []);
  const isWhole = problems.length === 0 && (statuses.has('passed') || statuses.has('flaky'));
  const given = statuses.has('failed') ? 'no' : isWhole ? 'yes' : suites.length > 0 ? 'cannot-tell' : 'not-checked';
  const counted = `${countsOf(suites)}; from ${listSome(suites.map(({ source }) => source))}`;
  return [
    {
      check: 'tests',
      question: 'Do the tests pass?',
      answer: given,
      evidence: suites.length > 0 ? problems.join(' ') || counted : 'no results were given',
      decidedBy: suites.map(({ source }) => ({ layer: 'run', name: source })),
      findings: [],
    },
  ];
}
