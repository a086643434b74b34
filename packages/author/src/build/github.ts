import { commitOnto, github, githubLogin } from '@tewip/connect';
import { askGit, type Context, findingId, TewipError } from '@tewip/core';
import type { Texts } from '../patch/draft.ts';

export type HostOptions = Context & { /** In place of the process's own. */ env?: NodeJS.ProcessEnv };

export type Opener = (
  texts: Texts,
  title: string,
  body: string,
) => Promise<{ number: number; branch: string; state: string }>;

/** Checks that GitHub has exactly the code that is here, so that what is proved is what the pull request holds. */
export async function pullRequestOpener(root: string, options: HostOptions): Promise<Opener> {
  const ask = (...args: string[]): string => askGit(root, ...args) ?? '';
  const [base, parent] = [
    ask('symbolic-ref', '--short', '--quiet', 'HEAD'),
    ask('rev-parse', '--verify', '--quiet', 'HEAD'),
  ];
  const refuse = (problem: string, remedy: string): TewipError =>
    new TewipError(
      'CANNOT_PROPOSE',
      `--pr starts from a branch that GitHub has, but ${problem}.`,
      `${remedy}, or leave --pr out.`,
    );
  if (!base || !parent) throw refuse('no branch is checked out', 'Check one out');
  if (ask('status', '--porcelain', '--untracked-files=normal'))
    throw refuse('there are uncommitted files', 'Commit and push them');
  const host = github({ ...options, ...(await githubLogin(undefined, options)) });
  const tip = await host.tipOf(base).catch((error) => {
    throw error?.status === 404 ? refuse(`it shows no branch ${base} to this token`, 'Push it') : error;
  });
  if (tip.commit !== parent) throw refuse(`${base} is at another commit there`, 'Push or pull');
  return async (texts, title, body) => {
    const words = title.toLowerCase().match(/[a-z\d]+/g) ?? [];
    const branch = `tewip/${[...words.slice(0, 5), findingId('build', parent, ...[...texts].flat())].join('-')}`;
    const commit = commitOnto(root, parent, texts);
    return { branch, ...(await host.propose({ ...commit, base, branch, title, body, draft: true })) };
  };
}
