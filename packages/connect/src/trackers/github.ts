import { TewipError } from '@tewip/core';
import * as z from 'zod/mini';
import { github, githubService } from '../github.ts';
import { githubLogin, LOGIN_REMEDY } from '../github-login.ts';
import { everyPage, orIf } from '../http.ts';
import { JOINER } from './markup/fit.ts';
import { markdownOf, textOfMarkdown } from './markup/markdown.ts';
import { cutTo } from './safe-draft.ts';
import { type Board, type Connection, notFound, type Ticket, type TrackerOptions } from './tracker.ts';

const NAME = 'GitHub';
const LABEL = 'tewip';
const LONGEST_TITLE = 256;
const PAGE_SIZE = 100;
const MOST_OWN_PAGES = 10;

export const GITHUB_ISSUE = /^(?:(\S+\/\S+?)(?:#|\/issues\/)|#)?(\d{1,9})(?:[/?#]\S*)?$/;

const issue = z.object({
  id: z.number(),
  number: z.number(),
  html_url: z.string(),
  title: z.string(),
  body: z.nullish(z.string()),
  state: z.string(),
  user: z.nullable(z.object({ login: z.string() })),
  labels: z.array(z.union([z.string(), z.object({ name: z.optional(z.string()) })])),
  pull_request: z.optional(z.unknown()),
});
type Issue = z.infer<typeof issue>;

const isLabelled = ({ labels }: Issue): boolean =>
  labels.some((label) => (typeof label === 'string' ? label : label.name)?.toLowerCase() === LABEL);

function ticketOf({ number, html_url: url, title, body, state }: Issue): Ticket {
  return { id: `${number}`, key: `#${number}`, url, title, text: textOfMarkdown(body ?? ''), isOpen: state === 'open' };
}

async function repositoryAt(typed: string | undefined, options: TrackerOptions) {
  const settings = { ...options, ...(await githubLogin(typed, options)) };
  return { api: githubService(settings, LOGIN_REMEDY), host: github(settings), name: settings.repository };
}

async function boardOf(typed: string, options: TrackerOptions): Promise<Board> {
  if (!typed.includes('/')) {
    const remedy = 'Give it as owner/name, or set TEWIP_TRACKER to jira, azure, linear or rally.';
    throw new TewipError('BAD_INPUT', 'That project is no GitHub repository.', remedy);
  }
  const { api, host, name } = await repositoryAt(typed, options);
  const path = `/repos/${name}/issues`;
  // Lists, as GitHub's search is behind what was just written.
  const labelled = await api.all(issue, `${path}?state=all&labels=${LABEL}`).catch(orIf(404, undefined));
  if (!labelled) throw notFound(NAME, `repository ${name}`);
  const self = await host.self();
  const pageOf = (more: Record<string, string>): Promise<Issue[]> =>
    api.json(
      z.array(issue),
      'GET',
      `${path}?${new URLSearchParams({ state: 'all', per_page: `${PAGE_SIZE}`, ...more })}`,
    );
  // GitHub drops the label of an account that may not push.
  const own = await everyPage(NAME, async (page: number = 1) => {
    const items = await pageOf({ creator: self, page: `${page}` });
    return { items, next: items.length === PAGE_SIZE && page < MOST_OWN_PAGES ? page + 1 : undefined };
  });
  const known = new Map([...labelled, ...own].map((each) => [each.number, each]));
  // Anyone can copy a mark into an issue, but not set a label on it.
  const isTrusted = (each: Issue): boolean =>
    !each.pull_request && (isLabelled(each) || each.user?.login.toLowerCase() === self.toLowerCase());
  return {
    scope: '',
    async find(mark) {
      for (const each of await pageOf({})) known.set(each.number, each);
      const marked = [...known.values()].filter((each) => isTrusted(each) && each.body?.includes(mark));
      return marked.toSorted((a, b) => a.number - b.number).map(ticketOf);
    },
    async create({ title, body, parent, fields }) {
      const epic = known.get(Number(parent?.id));
      const made = await api.json(issue, 'POST', path, {
        // The label shows that the account has the access that a sub-issue takes.
        ...(epic && isLabelled(epic) && { parent_issue_id: epic.id }),
        ...fields,
        title: cutTo(title.replace(/@(?=\w)|#(?=\d)/g, `$&${JOINER}`), LONGEST_TITLE),
        body: markdownOf(body),
        labels: [fields.labels ?? [], LABEL].flat(),
      });
      known.set(made.number, made);
      return ticketOf(made);
    },
    notesOn: async ({ id }) => (await host.commentsOf(Number(id)).list()).map(({ body }) => body),
    addNote: async ({ id }, body) =>
      void (await api.send('POST', `${path}/${id}/comments`, { body: markdownOf(body) })),
  };
}

export function githubIssues(options: TrackerOptions): Connection {
  return {
    name: NAME,
    async read(typed) {
      const [, repository, number] = GITHUB_ISSUE.exec(typed) ?? [];
      if (!number) {
        const remedy = 'Give 12, owner/name#12 or its address, or set TEWIP_TRACKER to jira, azure, linear or rally.';
        throw new TewipError('BAD_INPUT', 'That is no GitHub issue, and no other tracker is chosen.', remedy);
      }
      const { api, name } = await repositoryAt(repository, options);
      return ticketOf(await api.json(issue, 'GET', `/repos/${name}/issues/${number}`));
    },
    board: (typed) => boardOf(typed, options),
  };
}
