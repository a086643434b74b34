import { serveApi } from '../hosts/server.ts';
import { PAGE_SIZE, routed, TOKEN, ticketStore } from './store.ts';

const ROOT = '/slm/webservice/v2.0';
const LISTING = 'workspace query fetch order start pagesize';
const STORY = 'HierarchicalRequirement';
const WORKSPACE = '/workspace/9';
const ROUTES = {
  projects: ['GET', `${ROOT}/project`, LISTING],
  project: ['GET', `${ROOT}/project/(?<id>\\d+)`, 'fetch'],
  find: ['GET', `${ROOT}/(?<type>artifact|defect|hierarchicalrequirement)`, LISTING],
  create: ['POST', `${ROOT}/(?<type>defect|hierarchicalrequirement)/create`, 'workspace fetch'],
  notes: ['GET', `${ROOT}/conversationpost`, LISTING],
  note: ['POST', `${ROOT}/conversationpost/create`, 'workspace fetch'],
};

const result = (name, more, ...Errors) => ({ body: { [name]: { Errors, Warnings: [], ...more } } });
const idIn = (reference) => Number(reference.split('/').at(-1)) - 7000;
/** Only what was asked for is sent. */
const fetched = (item, fetch) =>
  Object.fromEntries(Object.entries(item).filter(([name]) => name === '_type' || fetch.split(',').includes(name)));

function pageOf(items, { start = 1, fetch }) {
  const Results = items.slice(start - 1, start - 1 + PAGE_SIZE).map((item) => fetched(item, fetch));
  return result('QueryResult', {
    TotalResultCount: items.length,
    StartIndex: Number(start),
    PageSize: PAGE_SIZE,
    Results,
  });
}

/** Rally's Web Services API 2.0, as its makers' toolkits use it. It publishes no description that a test could load. */
export async function localRally() {
  const names = [...Array.from({ length: 9 }, (_, at) => `Team ${at % 8}`), 'Shop "EU" (new)'];
  const projects = names.map((Name, at) => ({ ObjectID: 100 + at, Name, Workspace: { ObjectID: 9 } }));
  const store = ticketStore(({ number, type }) => `${type === STORY ? 'US' : 'DE'}${number}`);
  const shown = ({ number, key, type, title, body = '', isClosed }) => ({
    ...{
      _type: type === STORY ? STORY : 'Defect',
      ObjectID: 7000 + number,
      FormattedID: key,
      Name: title,
      Description: body,
    },
    ...(type === STORY
      ? { ScheduleState: isClosed ? 'Accepted' : 'Defined' }
      : { State: isClosed ? 'Closed' : 'Submitted' }),
  });
  const handlers = {
    projects: (parameters) => pageOf(projects, parameters),
    project: ({ id }) =>
      projects[id - 100]
        ? result('Project', projects[id - 100])
        : result('OperationResult', {}, 'Cannot find object to read'),
    find({ type, query, workspace = WORKSPACE, ...page }) {
      const [, mark, number] = /^\((?:Description contains "([\w-]+)"|FormattedID = "[A-Z]+(\d+)")\)$/.exec(query);
      const isMatch = ({ _type, Description, FormattedID }) =>
        [_type.toLowerCase(), 'artifact'].includes(type) &&
        (mark ? Description.includes(mark) : FormattedID.slice(2) === number);
      return pageOf(workspace === WORKSPACE ? store.tickets.map(shown).filter(isMatch) : [], page);
    },
    create({ fetch, type: inPath }, { body: given }) {
      const [[type, { Name: title, Description: body, Project, Parent, ...fields }]] = Object.entries(given);
      const isValid =
        type.toLowerCase() === inPath &&
        Project === '/project/109' &&
        title.length <= 256 &&
        Buffer.byteLength(body) <= 32_768;
      if (!isValid) return result('CreateResult', {}, `Validation error: ${type} is not valid`);
      return result('CreateResult', {
        Object: fetched(shown(store.add({ type, title, body, fields, parent: Parent && idIn(Parent) })), fetch),
      });
    },
    notes({ query, ...page }) {
      const { notes } = store.numbered(idIn(/^\(Artifact.ObjectID = (\d+)\)$/.exec(query)[1]));
      return pageOf(
        notes.map((Text) => ({ Text })),
        page,
      );
    },
    note: (_, { body: { ConversationPost: post } }) =>
      result('CreateResult', { Object: { ObjectID: store.numbered(idIn(post.Artifact)).notes.push(post.Text) } }),
  };
  const api = await serveApi(routed(ROUTES), handlers, (_, { headers }) =>
    headers.zsessionid === TOKEN ? undefined : { status: 401, body: '<html>Sign in</html>' },
  );
  const env = { TEWIP_TRACKER: 'rally', RALLY_URL: api.url, RALLY_API_KEY: TOKEN };
  return Object.assign(store, api, {
    env,
    project: names.at(-1),
    tokenVariable: 'RALLY_API_KEY',
    markupOf: (text) => `<p>${text}</p>`,
  });
}
