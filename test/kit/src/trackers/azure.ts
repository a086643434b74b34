import { serveApi } from '../hosts/server.ts';
import { holdToType, typesIn } from './published-types.ts';
import { fileOfPackage, PAGE_SIZE, routed, TOKEN, ticketStore } from './store.ts';

const PROJECT = 'Web Shop';
const STEPS = 'Microsoft.VSTS.TCM.ReproSteps';
const ROOT = '/acme/(?<project>[^/]+)/_apis/wit';
/** The method, the path, the parameters, and the types of the reply and of the request. */
const ROUTES = {
  categories: ['GET', `${ROOT}/workitemtypecategories`, 'api-version', 'WorkItemTypeCategory[]'],
  type: ['GET', `${ROOT}/workitemtypes/(?<type>.+)`, 'api-version', 'WorkItemType'],
  find: ['POST', `${ROOT}/wiql`, 'api-version $top', 'WorkItemQueryResult', 'Wiql'],
  read: ['GET', '/acme/_apis/wit/workitems/(?<id>\\d+)', 'api-version', 'WorkItem'],
  create: ['POST', `${ROOT}/workitems/\\$(?<type>.+)`, 'api-version', 'WorkItem', 'JsonPatchOperation[]'],
  notes: ['GET', `${ROOT}/workItems/(?<id>\\d+)/comments`, 'api-version $top continuationToken', 'CommentList'],
  note: ['POST', `${ROOT}/workItems/(?<id>\\d+)/comments`, 'api-version', 'Comment', 'CommentCreate'],
};

let types: Map<string, object> | undefined;
const refusal = (status, message) => ({ status, body: { message } });

function hold(type, value) {
  const files = ['WorkItemTrackingInterfaces', 'common/VSSInterfaces'];
  types ??= new Map(
    files.flatMap((name) => [...typesIn(fileOfPackage('azure-devops-node-api', `interfaces/${name}.d.ts`))]),
  );
  if (!types.has(type.replace('[]', ''))) throw new Error(`Microsoft publishes no type ${type}.`);
  holdToType(types, type, value);
  return value;
}

function held(id, status, body) {
  if (status !== 200) return body;
  hold(ROUTES[id][3], body);
  return Array.isArray(body) ? { count: body.length, value: body } : body;
}

/** Azure Boards, with each body held to the types of Microsoft's client. Its project has the Agile process. */
export async function localAzureBoards() {
  const store = Object.assign(
    ticketStore(({ number }) => `AB#${number}`),
    { categories: { Bug: 'Bug', Epic: 'Epic', Requirement: 'User Story' } },
  );
  const shown = ({ number: id, type, title, body, isClosed, fields, project = PROJECT }) => ({
    id,
    fields: {
      ...{ 'System.TeamProject': project, 'System.WorkItemType': type, 'System.State': isClosed ? 'Shipped' : 'New' },
      ...{ 'System.Title': title, [type === 'Bug' ? STEPS : 'System.Description']: body, ...fields },
    },
  });
  const handlers = {
    categories: () => ({
      body: Object.entries(store.categories).map(([category, name]) => ({
        referenceName: `Microsoft.${category}Category`,
        defaultWorkItemType: { name },
      })),
    }),
    type: ({ type: name }) => ({
      body: {
        name,
        fields: ['System.Description', ...(name === 'Bug' ? [STEPS] : [])].map((referenceName) => ({ referenceName })),
        states: [
          { name: 'New', category: 'Proposed' },
          { name: 'Shipped', category: 'Completed' },
        ],
      },
    }),
    find(_, { body: { query } }) {
      const [, tag] =
        /^SELECT \[System.Id\] FROM WorkItems WHERE \[System.Tags\] CONTAINS '([\w-]+)' ORDER BY \[System.Id\]$/.exec(
          query,
        );
      return {
        body: {
          workItems: store.tickets.filter(({ labels }) => labels.includes(tag)).map(({ number: id }) => ({ id })),
        },
      };
    },
    read: ({ id }) =>
      store.numbered(id)
        ? { body: shown(store.numbered(id)) }
        : refusal(404, `TF401232: Work item ${id} does not exist.`),
    create({ type }, { body: patch, headers }) {
      if (headers['content-type'] !== 'application/json-patch+json')
        return refusal(415, 'The content type is not supported.');
      const given = Object.fromEntries(patch.map(({ path, value }) => [path.replace('/fields/', ''), value]));
      const {
        'System.Title': title,
        'System.Tags': tags,
        [type === 'Bug' ? STEPS : 'System.Description']: body,
        '/relations/-': link,
        ...fields
      } = given;
      if (title.length > 255) return refusal(400, 'TF401324: The value of System.Title is too long.');
      const parent =
        link && hold('WorkItemRelation', link).rel === 'System.LinkTypes.Hierarchy-Reverse'
          ? Number(link.url.split('/').at(-1))
          : undefined;
      return { body: shown(store.add({ type, title, body, labels: tags.split('; '), parent, fields })) };
    },
    notes({ id, continuationToken = 0 }) {
      const [{ notes }, end] = [store.numbered(id), Number(continuationToken) + PAGE_SIZE];
      const comments = notes.slice(end - PAGE_SIZE, end).map((text) => ({ text }));
      return {
        body: { totalCount: notes.length, comments, ...(end < notes.length && { continuationToken: `${end}` }) },
      };
    },
    note: ({ id }, { body: { text } }) => ({ body: { id: store.numbered(id).notes.push(text), text } }),
  };
  const api = await serveApi(routed(ROUTES, held), handlers, (id, { headers, url, body }) => {
    if (headers.authorization !== `Basic ${btoa(`:${TOKEN}`)}`) {
      return headers['x-tfs-fedauthredirect'] === 'Suppress'
        ? { status: 401 }
        : { status: 203, body: '<html>Sign in</html>' };
    }
    if (body) hold(ROUTES[id][4], body);
    if (url.searchParams.get('api-version') !== (/^note/.test(id) ? '7.0-preview.3' : '7.0'))
      return refusal(400, 'The version is out of range.');
    const [, , project, , , , number] = decodeURIComponent(url.pathname).split('/');
    const isKnown =
      id === 'read' ||
      project === (store.numbered(number)?.project ?? PROJECT) ||
      (id === 'type' && project === 'OTHER');
    return isKnown ? undefined : refusal(404, `TF200016: The following project does not exist: ${project}.`);
  });
  const env = { TEWIP_TRACKER: 'azure', AZURE_DEVOPS_ORG_URL: `${api.url}/acme`, AZURE_DEVOPS_EXT_PAT: TOKEN };
  return Object.assign(store, api, {
    env,
    project: PROJECT,
    tokenVariable: 'AZURE_DEVOPS_EXT_PAT',
    markupOf: (text) => `<div>${text}</div>`,
  });
}
