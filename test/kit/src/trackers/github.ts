import { readFileSync } from 'node:fs';
import { describedBy } from '../hosts/description.ts';
import { pageOf, serveApi } from '../hosts/server.ts';
import { GITHUB_DESCRIPTION } from '../index.ts';
import { TOKEN, ticketStore } from './store.ts';

const OPERATIONS = {
  'users/get-authenticated': 'self',
  'issues/list-for-repo': 'find',
  'issues/get': 'read',
  'issues/create': 'create',
  'issues/list-comments': 'notes',
  'issues/create-comment': 'note',
};
const INVALID = { status: 422, body: { message: 'Validation Failed' } };

let description: ReturnType<typeof describedBy> | undefined;

/** The issues of acme/shop, with each request and reply held to GitHub's description of its API. */
export async function localGitHubIssues() {
  description ??= describedBy(JSON.parse(readFileSync(GITHUB_DESCRIPTION, 'utf8')));
  const store = Object.assign(
    ticketStore(({ number }) => `#${number}`),
    { account: 'filer', mayPush: true },
  );
  const shown = ({ number, title, body = null, labels, isClosed, author = 'visitor' }) => ({
    ...{ id: 5000 + number, number, title, body, labels, state: isClosed ? 'closed' : 'open' },
    ...{ user: { login: author }, html_url: `${api.url}/acme/shop/issues/${number}` },
  });
  const handlers = {
    self: () => ({ body: { login: store.account, user_view_type: 'private' } }),
    find({ state = 'open', labels, creator }, { url }) {
      const isWanted = (each) =>
        [each.state, 'all'].includes(state) &&
        (!labels || each.labels.includes(labels)) &&
        (!creator || each.user.login === creator);
      return pageOf(store.tickets.map(shown).filter(isWanted).toReversed(), url, 30);
    },
    read: ({ issue_number: number }) =>
      store.numbered(number)
        ? { body: shown(store.numbered(number)) }
        : { status: 404, body: { message: 'Not Found' } },
    create(_, { body: { title, body, labels, parent_issue_id: epic, ...fields } }) {
      if ([...title].length > 256 || [...body].length > 65_536 || (epic && !store.mayPush)) return INVALID;
      const given = {
        title,
        body,
        fields,
        labels: store.mayPush ? labels : [],
        author: store.account,
        parent: epic && epic - 5000,
      };
      return { status: 201, body: shown(store.add(given)) };
    },
    notes: ({ issue_number: number }, { url }) =>
      pageOf(
        store.numbered(number).notes.map((body) => ({ body })),
        url,
        30,
      ),
    note: ({ issue_number: number }, { body }) => ({
      status: 201,
      body: { id: store.numbered(number).notes.push(body.body), ...body },
    }),
  };
  function requestOf(...request) {
    const { id, ...rest } = description.requestOf(...request);
    return { id: OPERATIONS[id] ?? id, ...rest };
  }
  const api = await serveApi({ requestOf }, handlers, (_, { headers, url }) => {
    if (headers.authorization !== `Bearer ${TOKEN}`) return { status: 401, body: { message: 'Bad credentials' } };
    return /^\/(user$|repos\/acme\/shop\/)/.test(url.pathname)
      ? undefined
      : { status: 404, body: { message: 'Not Found' } };
  });
  const env = { TEWIP_TRACKER: 'github', GITHUB_API_URL: api.url, GH_TOKEN: TOKEN };
  return Object.assign(store, api, { env, project: 'acme/shop', tokenVariable: 'GH_TOKEN', markupOf: (text) => text });
}
