import * as z from 'zod/mini';
import { everyPage, serviceAt } from '../http.ts';
import { digestOf } from './mark.ts';
import { markdownOf, textOfMarkdown } from './markup/markdown.ts';
import {
  type Board,
  type Connection,
  notAKey,
  notFound,
  refuseOtherSite,
  setting,
  type Ticket,
  type TrackerOptions,
} from './tracker.ts';

const NAME = 'Linear';
const ISSUE = 'id identifier url title description archivedAt state { type }';
const CLOSED = ['completed', 'canceled', 'duplicate'];
/** Linear's own status is 200 or 400, whatever went wrong. */
const STATUSES: Record<string, number> = {
  ratelimited: 429,
  'authentication error': 401,
  forbidden: 403,
  'internal error': 500,
  'lock timeout': 503,
};

const issue = z.object({
  id: z.string(),
  identifier: z.string(),
  url: z.string(),
  title: z.string(),
  description: z.nullable(z.string()),
  archivedAt: z.nullable(z.string()),
  state: z.object({ type: z.string() }),
});
const comments = z.object({
  nodes: z.array(z.object({ body: z.string() })),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.nullable(z.string()) }),
});
const word = z.optional(z.string());
const problems = z.object({
  errors: z.array(
    z.object({
      message: z.string(),
      extensions: z.optional(z.object({ type: word, code: word, userPresentableMessage: word })),
    }),
  ),
});

type Ask = <Value>(shape: z.ZodMiniType<Value>, query: string, variables: object) => Promise<Value>;

function errorIn(body: unknown): { said: string; status: number } | undefined {
  const [error] = problems.safeParse(body).data?.errors ?? [];
  if (!error) return undefined;
  const { type, code, userPresentableMessage: said = error.message } = error.extensions ?? {};
  return { said, status: STATUSES[type ?? code?.toLowerCase().replaceAll('_', ' ') ?? ''] ?? 400 };
}

function ticketOf({ id, identifier: key, url, title, description, archivedAt, state }: z.infer<typeof issue>): Ticket {
  return {
    id,
    key,
    url,
    title,
    text: textOfMarkdown(description ?? ''),
    isOpen: !archivedAt && !CLOSED.includes(state.type),
  };
}

/** The caller may choose an id, in the form of a UUID v4, and Linear refuses a second use of it. */
function idFor(...parts: string[]): string {
  return digestOf(...parts).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

async function boardOf(ask: Ask, typed: string): Promise<Board> {
  const { teams } = await ask(
    z.object({ teams: z.object({ nodes: z.array(z.object({ id: z.string() })) }) }),
    'query Team($key: String!) { teams(filter: { key: { eqIgnoreCase: $key } }) { nodes { id } } }',
    { key: typed },
  );
  const teamId = teams.nodes[0]?.id;
  if (!teamId) throw notFound(NAME, `team ${typed}`, 'Give the key that its issues start with, such as ENG.');
  return {
    scope: teamId,
    async find(mark) {
      const { issues } = await ask(
        z.object({ issues: z.object({ nodes: z.array(issue) }) }),
        `query Find($id: ID!) { issues(filter: { id: { eq: $id } }, includeArchived: true) { nodes { ${ISSUE} } } }`,
        { id: idFor(mark) },
      );
      return issues.nodes.map(ticketOf);
    },
    async create({ title, body, mark, parent, fields }) {
      const { issueCreate } = await ask(
        z.object({ issueCreate: z.object({ issue }) }),
        `mutation Create($input: IssueCreateInput!) { issueCreate(input: $input) { issue { ${ISSUE} } } }`,
        { input: { parentId: parent?.id, ...fields, id: idFor(mark), teamId, title, description: markdownOf(body) } },
      );
      return ticketOf(issueCreate.issue);
    },
    notesOn: ({ id }) =>
      everyPage(NAME, async (after: string | undefined) => {
        const page = await ask(
          z.object({ issue: z.object({ comments }) }),
          `query Notes($id: String!, $after: String) { issue(id: $id) {
            comments(first: 100, after: $after, includeArchived: true) { nodes { body } pageInfo { hasNextPage endCursor } }
          } }`,
          { id, after },
        );
        const { nodes, pageInfo } = page.issue.comments;
        return {
          items: nodes.map(({ body }) => body),
          next: (pageInfo.hasNextPage && pageInfo.endCursor) || undefined,
        };
      }),
    async addNote({ id }, body, mark) {
      await ask(
        z.object({ commentCreate: z.object({ success: z.literal(true) }) }),
        'mutation Note($input: CommentCreateInput!) { commentCreate(input: $input) { success } }',
        { input: { id: idFor(id, mark), issueId: id, body: markdownOf(body) } },
      );
    },
  };
}

export function linear(options: TrackerOptions): Connection {
  const token = setting(options, 'LINEAR_API_KEY', 'a personal API key of Linear');
  const api = serviceAt({
    ...options,
    name: NAME,
    url: options.env?.LINEAR_API_URL || 'https://api.linear.app/graphql',
    // A key goes as it is, and an OAuth token after "Bearer".
    headers: { authorization: token.startsWith('lin_oauth_') ? `Bearer ${token}` : token },
    secrets: [token],
    loginRemedy: 'Check LINEAR_API_KEY.',
    errorIn,
  });
  const ask: Ask = async (data, query, variables) =>
    (await api.json(z.object({ data }), 'POST', '', { query, variables }, { isQuery: query.startsWith('query') })).data;
  return {
    name: NAME,
    async read(typed) {
      const id = /(?:^|\/issue\/)([a-z\d]+-\d+)(?:$|[/?#])/i.exec(typed)?.[1]?.toUpperCase();
      if (!id) throw notAKey(NAME, 'ENG-12');
      const found = await ask(z.object({ issue }), `query Read($id: String!) { issue(id: $id) { ${ISSUE} } }`, { id });
      refuseOtherSite(typed, found.issue.url.replace(/\/issue\/.*/, ''));
      return ticketOf(found.issue);
    },
    board: (typed) => boardOf(ask, typed),
  };
}
