import { spawnSync } from 'node:child_process';
import { TewipError } from '../errors.ts';

const MAX_OUTPUT_BYTES = 500 * 1024 * 1024;

// Reading a repository must neither start the programs that its settings name nor rewrite its index.
const READ_ONLY = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'diff.autoRefreshIndex=false'];

type Spawned = { output: Buffer; ok: boolean; complaint: string };

function spawnGit(cwd: string, args: readonly string[], env: NodeJS.ProcessEnv = {}, input?: Buffer): Spawned {
  const result = spawnSync('git', [...READ_ONLY, '-c', 'core.quotePath=false', ...args], {
    cwd,
    env: { ...process.env, ...env, LC_ALL: 'C' },
    input,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });
  const complaint = result.error?.message ?? result.stderr.toString().trim();
  return { output: result.stdout, ok: result.status === 0 && !result.error, complaint };
}

function outputOf(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): Buffer {
  const { output, ok, complaint } = spawnGit(cwd, args, env);
  if (ok) return output;
  throw new TewipError(
    'GIT_FAILED',
    `\`git ${args[0]}\` failed in ${cwd}: ${complaint}.`,
    'Check that git is installed, and that `git status` works there.',
  );
}

export function gitBytes(cwd: string, ...args: string[]): Buffer {
  return outputOf(cwd, args);
}

export function gitWithIndex(cwd: string, index: string, ...args: string[]): string {
  return outputOf(cwd, args, { GIT_INDEX_FILE: index }).toString();
}

export function git(cwd: string, ...args: string[]): string {
  return gitBytes(cwd, ...args).toString();
}

/** For questions that git answers with its exit code. */
export function askGit(cwd: string, ...args: string[]): string | undefined {
  const { output, ok } = spawnGit(cwd, args);
  return ok ? output.toString().trim() : undefined;
}

export function gitAccepts(cwd: string, input: Buffer, ...args: string[]): boolean {
  return spawnGit(cwd, args, {}, input).ok;
}

/** The top of the repository around `cwd`, which must be in one. */
export function repositoryRoot(cwd: string): string {
  const { output, ok, complaint } = spawnGit(cwd, ['rev-parse', '--show-toplevel']);
  if (ok) return output.toString().trim();
  if (!complaint.includes('not a git repository')) return git(cwd, 'rev-parse', '--show-toplevel').trim();
  throw new TewipError(
    'NOT_A_REPOSITORY',
    `${cwd} is not in a git repository, so there is no change to judge.`,
    'Run Tewip inside your project, or start a repository: `git init`, then commit the code as it was before your work.',
  );
}

export function splitNul(output: string): string[] {
  return output.split('\0').filter(Boolean);
}
