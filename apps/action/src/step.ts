import type { Evidence } from '@tewip/attest';
import type { GitHub } from '@tewip/connect';
import { type NotChecked, type Report, secretsIn, TewipError, type View, withoutCredentials } from '@tewip/core';
import type { Ruling } from '@tewip/triage';
import { verbNamed } from '@tewip/verbs/agents';
import type { Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { log } from './runner.ts';

/** What all the parts of one run of the Action share. */
export type Step = {
  job: Job;
  inputs: Inputs;
  /** Absent without a token. */
  host: GitHub | undefined;
  pullRequest: number | undefined;
  rulings: Ruling[];
  /** What the step could not do. It is added to as the step goes on. */
  leftOut: NotChecked[];
  /** The tests that ran, for the attestation. */
  suites: NonNullable<Evidence['suites']>[number][];
};

/** One check's answer. */
export type Result = {
  name: string;
  report: Report;
  /** For the comment. */
  view: View;
  /** It would trip `gate: blocking`. */
  tripped: boolean;
  /** Other views of the same findings, by the names of their files. The first goes to the job's summary. */
  views?: Record<string, { report: Report; view: View }>;
};

export async function callVerb(
  name: string,
  input: object,
  context: { cwd: string } & Record<string, unknown>,
): Promise<Result> {
  const { report, view, tripped } = await verbNamed(name).call(input, { caller: 'person', ...context });
  return { name, report, view, tripped };
}

export function plainResult(name: string, status: Report['status'], summary: string): Result {
  const report: Report = { version: 1, verb: name, status, summary, findings: [], notChecked: [], data: null };
  return { name, report, view: {}, tripped: status === 'cannot-tell' };
}

export const cannotRun = (name: string, why: string): Result =>
  plainResult(name, 'cannot-tell', `It could not run. ${why}`);

/** A check that cannot run has not passed, and does not keep the others from running. */
export async function resultOf(name: string, check: () => Promise<Result>): Promise<Result> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof TewipError)) log(String(Object(error).stack));
    const why = error instanceof TewipError ? error.message : 'Tewip itself failed. Please report it, with the log.';
    return cannotRun(name, why);
  }
}

/** Work with GitHub that the verdict can do without. If it fails, that is said. */
export async function withGitHub<Value>(
  { host, leftOut, job }: Pick<Step, 'host' | 'leftOut' | 'job'>,
  what: string,
  permission: string,
  work: (host: GitHub) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    if (host) return await work(host);
    leftOut.push({ what, why: 'the step has no github-token' });
  } catch (error) {
    if (!(error instanceof TewipError)) throw error;
    const isForbidden = error.code === 'SERVICE_REFUSED' && 'status' in error && error.status === 403;
    const isReadOnly = isForbidden && job.isFork && !job.isPrivileged && permission.endsWith('write');
    const why = isReadOnly
      ? 'a pull request from a fork has a read-only token. A workflow_run job can post for it'
      : `${error.message}${isForbidden ? ` The job needs the permission \`${permission}\`.` : ''}`;
    leftOut.push({ what, why });
  }
  return undefined;
}

/** GitHub hides a secret in the log, but not in a comment or an artifact. */
export function withoutSecrets<Value>(value: Value, { token, attestKey, openaiKey, webhooks }: Inputs): Value {
  const secrets = [
    token,
    openaiKey,
    ...attestKey.split('\n'),
    ...Object.values(webhooks),
    ...secretsIn(process.env),
  ].flatMap((each) => (each && each.trim().length > 11 ? each.trim() : []));
  const hidden = (text: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, '[credential]'), text);
  return JSON.parse(
    JSON.stringify(value, (_, each: unknown) => (typeof each === 'string' ? withoutCredentials(hidden(each)) : each)),
  );
}
