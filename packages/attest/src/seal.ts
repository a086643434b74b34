import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  distinct,
  listSome,
  type NotChecked,
  notCheckedFiles,
  plural,
  projectPath,
  type Report,
  renderReport,
  type Status,
  TewipError,
  type View,
  withDistinctIds,
  withoutCredentials,
} from '@tewip/core';
import { bundleOf, PAGE_MARK, VERSION } from './bundle.ts';
import { claimOfSuites, claimsOf, commitOf, sourcesOf } from './claims.ts';
import { codeOf, snapshotAt } from './code.ts';
import { readKey } from './keys.ts';
import { type AttestData, reportOf, viewOf } from './show.ts';
import { type Attestation, type Claim, type Code, type Suite, statementOf } from './statement.ts';

export type SealOptions = {
  cwd?: string | undefined;
  /** An Ed25519 private key in PEM, or its file. By default `TEWIP_ATTEST_KEY`. An empty one signs nothing. */
  key?: string | undefined;
};

/** What is known beside the reports. */
export type Evidence = {
  /** The tests that ran. */
  suites?: readonly Suite[] | undefined;
  /** Untracked files that are results, such as a coverage report, and no part of the code. */
  except?: readonly string[] | undefined;
  notChecked?: readonly NotChecked[] | undefined;
};

export type Sealed = {
  /** The bundle's file. */
  json: string;
  /** The same for a reader. */
  markdown: string;
  report: Report<AttestData>;
  view: View;
};

function verdictOf(reports: readonly Report[], claims: readonly Claim[], code: Code): [Status, string] {
  const count = (...answers: Claim['answer'][]): number =>
    claims.filter(({ answer }) => answers.includes(answer)).length;
  const [held, open] = [count('yes'), count('cannot-tell', 'not-checked')];
  // A `no` need not fail its report, as with a refactoring that needs no new test.
  const fails =
    reports.some(({ status }) => status === 'fail') ||
    claims.some(({ check, answer }) => check === 'tests' && answer === 'no');
  const isOpen = open > 0 || held === 0 || reports.some(({ status }) => status === 'cannot-tell');
  const moved = code.changedMeanwhile.length > 0;
  const counts = [
    plural(held, 'claim holds', 'claims hold'),
    ...(count('no') > 0 ? [plural(count('no'), 'does not', 'do not')] : []),
    ...(open > 0 ? [plural(open, 'is undecided', 'are undecided')] : []),
  ];
  const summary = `${listSome(counts)}${moved ? ', but files changed while they were checked' : ''}.`;
  return [fails ? 'fail' : isOpen || moved ? 'cannot-tell' : 'pass', summary];
}

function limitsOf({ commit, uncommitted, changedMeanwhile }: Code, reports: readonly Report[]): NotChecked[] {
  const endsAtCommit = reports.some((report) => report.verb === 'done' && commitOf(report));
  const why = `what was checked differs from it in ${listSome(uncommitted, 5)}`;
  return [
    ...(uncommitted.length > 0 ? [{ what: `The commit ${commit.slice(0, 12)} itself`, why }] : []),
    ...notCheckedFiles([
      [endsAtCommit ? uncommitted : [], 'uncommitted, and the change was judged only as far as the commit'],
      [changedMeanwhile, 'changed while the checks ran, so they may have seen either state'],
    ]),
    { what: 'Files that git ignores', why: 'installed packages and build output are no part of the tree' },
  ];
}

function attestationOf(all: readonly Report[], code: Code, { suites = [], notChecked = [] }: Evidence): Attestation {
  const reports = all.filter((report) => code.commit.startsWith(commitOf(report) ?? ''));
  const claims = [...claimOfSuites(all, suites), ...all.flatMap((report) => claimsOf(report, code))];
  // `done` and `vouch` may name the same test, and a person may have accepted it in one.
  const findings = withDistinctIds(
    distinct(
      reports.flatMap((report) => report.findings),
      ({ id, level }) => `${id} ${level}`,
    ),
  );
  const unlisted = suites.length === 0 ? [{ what: 'Which tests ran', why: 'no list of them was given' }] : [];
  const [status, summary] = verdictOf(reports, claims, code);
  return {
    version: VERSION,
    sealedAt: new Date().toISOString(),
    status,
    summary,
    code,
    suites: [...suites],
    claims,
    refusals: findings.filter(({ level }) => level === 'blocking'),
    remarks: findings.filter(({ level }) => level !== 'blocking'),
    notChecked: distinct(
      [...notChecked, ...unlisted, ...reports.flatMap((report) => report.notChecked), ...limitsOf(code, reports)],
      ({ what, why }) => `${what}: ${why}`,
    ),
    reports: [...reports],
  };
}

/**
 * Call it before the checks start: it refuses a bad key at once, and notes which code is here. What it returns seals
 * their reports.
 */
export function sealer(options: SealOptions = {}): (reports: readonly Report[], evidence?: Evidence) => Sealed {
  const { cwd = process.cwd(), key: given = process.env.TEWIP_ATTEST_KEY } = options;
  const key = given?.trim() ? readKey('private', given.trim(), cwd) : undefined;
  const before = snapshotAt(cwd);
  if (!before) {
    throw new TewipError(
      'NO_COMMITS',
      `${cwd} is not in a git repository with a commit, so an attestation could not say which code it is of.`,
      'Run Tewip inside your project, and commit the code first.',
    );
  }
  return (reports, evidence = {}) => {
    const { suites = [], except = [] } = evidence;
    const read = suites.filter(({ from }) => from === 'report').map(({ source }) => source);
    const results = [...except, ...read, ...reports.flatMap(sourcesOf)].flatMap(
      (path) => projectPath(before.root, resolve(realpathSync(cwd), path)) ?? [],
    );
    const code = codeOf(before, snapshotAt(before.root), results);
    // Once it is in base64, nothing would find a credential again.
    const payload = JSON.stringify(statementOf(attestationOf(reports, code, evidence)), (_, value: unknown) =>
      typeof value === 'string' ? withoutCredentials(value) : value,
    );
    const bundle = bundleOf(Buffer.from(payload), key);
    const attestation: Attestation = JSON.parse(payload).predicate;
    const [report, view] = [reportOf(attestation, bundle), viewOf(attestation, bundle)];
    const caveat = 'This page is for reading, and is not sealed. `tewip attest --verify` checks the JSON bundle.';
    return {
      json: `${JSON.stringify(bundle, null, 2)}\n`,
      markdown: `${PAGE_MARK}\n\n${renderReport(report, { format: 'markdown', view })}\n${caveat}\n`,
      report,
      view,
    };
  };
}

/** Seals reports that have been made of the files on disk. It runs no check, and writes nothing. */
export function seal(reports: readonly Report[], options: SealOptions & Evidence = {}): Sealed {
  return sealer(options)(reports, options);
}
