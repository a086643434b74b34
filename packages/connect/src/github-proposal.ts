import { askGit } from '@tewip/core';
import * as z from 'zod/mini';
import { type Service, ServiceError } from './http.ts';

/** One commit on top of `parent`, whose tree is `tree`, and a pull request for it from a new `branch` into `base`. */
export type Proposal = Record<'base' | 'branch' | 'parent' | 'tree' | 'title' | 'body', string> & {
  files: { path: string; mode: string; content: string }[];
  draft?: boolean;
};

const object = z.object({ sha: z.string() });
const opened = z.object({ number: z.number(), state: z.string() });

export type Proposed = z.infer<typeof opened>;

/** The commit that would give these files these texts, on top of `parent` in the repository at `root`. */
export function commitOnto(
  root: string,
  parent: string,
  texts: ReadonlyMap<string, string>,
): Pick<Proposal, 'parent' | 'tree' | 'files'> {
  const ask = (...args: string[]): string => askGit(root, ...args) ?? '';
  const files = [...texts].map(([path, text]) => {
    const [mode, , blob] = ask('--literal-pathspecs', 'ls-tree', parent, '--', path).split(/\s/);
    // git may have turned its line ends at the checkout.
    const keepsReturns = blob && ask('cat-file', 'blob', blob).includes('\r');
    return { path, mode: mode || '100644', content: keepsReturns ? text : text.replaceAll('\r\n', '\n') };
  });
  return { parent, tree: ask('rev-parse', `${parent}^{tree}`), files };
}

/** Never moves a branch, as a person may have added to it, and never opens a second pull request from one. */
export async function propose(api: Service, repo: string, owner: string, proposal: Proposal): Promise<Proposed> {
  const { base, branch, parent, title, body, files, draft } = proposal;
  const query = new URLSearchParams({ state: 'all', head: `${owner}:${branch}` });
  const [known] = await api.all(opened, `${repo}/pulls?${query}`);
  if (known) return known;
  const entries = files.map((file) => ({ ...file, type: 'blob' }));
  const tree = await api.json(object, 'POST', `${repo}/git/trees`, { base_tree: proposal.tree, tree: entries });
  const commit = await api.json(object, 'POST', `${repo}/git/commits`, {
    message: title,
    tree: tree.sha,
    parents: [parent],
  });
  await api.send('POST', `${repo}/git/refs`, { ref: `refs/heads/${branch}`, sha: commit.sha }).catch((error) => {
    // An earlier run made the branch, and was not allowed to open the pull request.
    if (!(error instanceof ServiceError && error.status === 422 && error.message.includes('already exists')))
      throw error;
  });
  return api.json(opened, 'POST', `${repo}/pulls`, { title, body, head: branch, base, draft });
}
