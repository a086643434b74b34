import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import {
  askGit,
  type Change,
  CONFIG_FILE,
  defaultBranch,
  fingerprintOf,
  readChange,
  TewipError,
  type Tree,
} from '@tewip/core';
import type { Origin } from '@tewip/history';
import { roleOf } from '@tewip/source';
import { type Job, jobIn } from './ci.ts';

const MOST_FILES_TOUCHED = 300;
const USUAL_DEFAULT = /^(main|master|trunk)$/;
const LEFT_BY_A_RUN = /\.(xml|trx|tap|jtl|log|out|info|lcov|zip|png|webm|mp4|html|db|pyc)$|(^|\/)\.coverage$/i;

/** Where a run's results come from, and what is being changed there. */
export type Scene = {
  tree: Tree;
  origin: Origin;
  /** It is a pull request, or work on a branch that may become one. */
  isProposal: boolean;
  /** CI names a commit that is not the one on disk, nor merged into it. */
  isOfOtherCommit: boolean;
} & ({ change: Change; noChange?: undefined } | { change?: undefined /** Why it is not known. */; noChange: string });

export type SceneOptions = {
  /** The change, such as `main...HEAD`. By default, all since the pull request's target or the default branch. */
  diff?: string | undefined;
  /** The variables that tell of the CI job. By default, this process's. */
  env?: NodeJS.ProcessEnv | undefined;
};

function orRefusal<Value>(read: () => Value): Value | TewipError {
  try {
    return read();
  } catch (error) {
    if (error instanceof TewipError) return error;
    throw error;
  }
}

/** Whether an edit to the file could change how the tests go. `reports` are project paths. */
export function countsInFingerprint(reports: readonly string[]): (path: string, isTracked: boolean) => boolean {
  return (path, isTracked) => {
    if (reports.includes(path) || (path.startsWith('.tewip/') && path !== CONFIG_FILE)) return false;
    return isTracked || !LEFT_BY_A_RUN.test(path) || roleOf(path) === 'test-support';
  };
}

/** The fingerprint that a run of the files on disk would be recorded with. */
export function codeOnDisk(tree: Tree): string | undefined {
  return fingerprintOf(tree, countsInFingerprint([]))?.digest;
}

function isOnDefault(root: string, job: Job, branch: string | undefined): boolean | undefined {
  if (job.pullRequest || job.target) return false;
  if (!branch) return undefined;
  if (job.defaultBranch || USUAL_DEFAULT.test(branch)) return branch === (job.defaultBranch ?? branch);
  // A checkout of a single branch takes that branch for the default, which in CI it need not be.
  const name = orRefusal(() => defaultBranch(root));
  return name instanceof TewipError ? false : name.replace(/^origin\//, '') === branch && !job.provider;
}

function codeOf(
  tree: Tree,
  job: Job,
  isCheckedOut: boolean,
  reports: readonly Written[],
): Pick<Origin, 'code' | 'clean'> {
  const counts = countsInFingerprint(reports.map(({ file }) => file));
  const print = fingerprintOf(tree, counts);
  if (job.commit && !isCheckedOut) {
    // What is on disk may still be a merge with a target that has moved on.
    return { code: createHash('sha256').update(`${job.commit} ${print?.digest}`).digest('hex'), clean: true };
  }
  const written = Math.min(...reports.map(({ at }) => at));
  const isNewer = (file: string): boolean =>
    (statSync(join(tree.root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0) > written && counts(file, false);
  // In CI a report may be fetched before the checkout, and the job's commit says what it is of.
  const isStale = reports.length > 0 && !(job.commit && print?.isHead) && tree.files.some(isNewer);
  return print && !isStale ? { code: print.digest, clean: print.isHead } : { clean: false };
}

/** A report's path, from the project's root if it is in the project, and when it was written. */
export type Written = { file: string; at: number };

/** With no `reports`, it is the scene of a run that is about to start. */
export function sceneOf(tree: Tree, reports: readonly Written[], { diff, env = process.env }: SceneOptions): Scene {
  const { root } = tree;
  const job = jobIn(env);
  const [head, ...parents] = askGit(root, 'log', '-1', '--format=%H %P', '--no-show-signature')?.split(' ') ?? [];
  const isCheckedOut = head?.startsWith(job.commit ?? '') ?? false;
  const branch = job.branch ?? askGit(root, 'symbolic-ref', '--short', '--quiet', 'HEAD');
  const onDefaultBranch = isOnDefault(root, job, branch);

  const isMergeOfIt = parents.length > 1 && parents.some((parent) => parent.startsWith(job.commit ?? ''));
  const unknown = head
    ? `${job.commit} is not the commit that is checked out`
    : 'this is no git repository with a commit';
  const read = (range: string | undefined): Change | TewipError => orRefusal(() => readChange(root, range));
  const whole = diff ? readChange(root, diff) : isCheckedOut || isMergeOfIt ? read(job.target) : undefined;
  const counts = countsInFingerprint(reports.map(({ file }) => file));
  const touched =
    whole instanceof TewipError
      ? undefined
      : whole?.files.flatMap(({ path, basePath, status }) =>
          counts(path, status !== 'added' || path.includes('/')) ? [...new Set([path, basePath])] : [],
        );
  // With nothing proposed, what is new is the last commit.
  const change = touched?.length === 0 && !diff ? read('HEAD~1') : whole;

  // A run that touches nothing counts as the base's, but a range such as HEAD~1 can be empty on any branch.
  const hidesWork = diff !== undefined && touched?.length === 0;

  const { provider, id, attempt, url, pullRequest } = job;
  const origin: Origin = {
    commit: isCheckedOut ? head : job.commit,
    branch,
    onDefaultBranch,
    ...codeOf(tree, job, isCheckedOut, reports),
    touched: touched && touched.length <= MOST_FILES_TOUCHED && !hidesWork ? touched : undefined,
    setting: [process.platform, process.arch, provider, job.name].filter(Boolean).join(' '),
    ci: provider && id ? { provider, id, attempt, url, pullRequest } : undefined,
  };
  const isOfOtherCommit = head !== undefined && !isCheckedOut && !isMergeOfIt;
  const scene = { tree, origin, isOfOtherCommit, isProposal: !(onDefaultBranch ?? head === undefined) };
  if (change && !(change instanceof TewipError)) return { ...scene, change };
  const isFirstCommit = change?.code === 'UNKNOWN_REF' && touched;
  return { ...scene, noChange: isFirstCommit ? 'there is no earlier commit' : (change?.message ?? unknown) };
}
