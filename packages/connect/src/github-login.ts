import { askGit, type Context, runProcess, TewipError } from '@tewip/core';
import type { GitHubOptions } from './github.ts';

const PUBLIC_HOST = 'github.com';
const GH_TIME_LIMIT_MS = 15_000;
export const LOGIN_REMEDY = 'Log in with `gh auth login`, or set GH_TOKEN (GH_ENTERPRISE_TOKEN with GH_HOST).';

type Env = NodeJS.ProcessEnv;

/** As the `gh` command does, each kind of host has its own variables, so that neither gets the other's token. */
function hostIn(env: Env): { host: string; apiUrl: string; token: string | undefined } {
  const general = env.GH_TOKEN || env.GITHUB_TOKEN;
  const apiUrl = env.GITHUB_API_URL;
  if (apiUrl) {
    const host = URL.parse(apiUrl)?.host.replace(/^api\./, '') ?? '';
    return { host, apiUrl, token: general };
  }
  const host = env.GH_HOST?.toLowerCase() || PUBLIC_HOST;
  if (host === PUBLIC_HOST || host.endsWith('.ghe.com')) return { host, apiUrl: `https://api.${host}`, token: general };
  return { host, apiUrl: `https://${host}/api/v3`, token: env.GH_ENTERPRISE_TOKEN || env.GITHUB_ENTERPRISE_TOKEN };
}

function repositoryIn(typed: string, host: string): { repository: string; pullRequest?: number } {
  const form =
    /^(?:(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[/:])??([\w-]+)\/([\w.-]+?)(?:\.git)?(?:(?:\/pull\/|#)(\d+)(?:[/?#].*)?)?\/?$/;
  const [, named, owner, name = '.', pullRequest] = form.exec(typed.trim()) ?? [];
  // A remote's address may hold a password, so none of these messages quotes it.
  if (/^\.+$/.test(name)) {
    throw new TewipError(
      'BAD_INPUT',
      'That names no GitHub repository.',
      'Give it as owner/name, or give its address.',
    );
  }
  if (named && named.toLowerCase().replace(/^(www|ssh)\./, '') !== host.replace(/:\d+$/, '')) {
    throw new TewipError(
      'OTHER_HOST',
      `That repository is on ${named}, and the token is for ${host}.`,
      `If it is a GitHub Enterprise Server, set GH_HOST to ${named}. Else give the repository as owner/name.`,
    );
  }
  return { repository: `${owner}/${name}`, ...(pullRequest && { pullRequest: Number(pullRequest) }) };
}

/** How to reach a repository, typed as `owner/name` or an address, or else the one that `origin` names. */
export async function githubLogin(
  typed: string | undefined,
  { cwd = process.cwd(), signal, env = process.env }: Context & { env?: Env } = {},
): Promise<GitHubOptions & { pullRequest?: number }> {
  const { host, apiUrl, token: given } = hostIn(env);
  const named = typed ?? askGit(cwd, 'remote', 'get-url', 'origin');
  if (named === undefined) {
    throw new TewipError(
      'BAD_INPUT',
      'No repository was named, and there is no origin here.',
      'Give it as owner/name.',
    );
  }
  const place = repositoryIn(named, host);
  if (given) return { ...place, apiUrl, token: given };
  const asked = await runProcess('gh', ['auth', 'token', '--hostname', host], {
    cwd,
    env,
    signal,
    timeoutMs: GH_TIME_LIMIT_MS,
  });
  if (asked.exitCode === 0 && asked.stdout.trim()) return { ...place, apiUrl, token: asked.stdout.trim() };
  throw new TewipError('NO_TOKEN', `There is no token for ${host}.`, LOGIN_REMEDY);
}
