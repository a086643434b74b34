import { serveApi } from '../hosts/server.ts';
import { fileOfPackage, PAGE_SIZE, require, routed, TOKEN, ticketStore } from './store.ts';

const EMAIL = 'test@example.invalid';
const [EPIC_NAME, EPIC_LINK] = ['customfield_10104', 'customfield_10102'];
const CUSTOM_FIELDS = [
  { id: EPIC_NAME, schema: { type: 'string', custom: 'com.pyxis.greenhopper.jira:gh-epic-label' } },
  { id: EPIC_LINK, schema: { type: 'any', custom: 'com.pyxis.greenhopper.jira:gh-epic-link' } },
];

let isAdf: ((value: unknown) => boolean) | undefined;
const refusal = (status, errors, ...errorMessages) => ({ status, body: { errorMessages, errors } });
const MISSING = refusal(404, {}, 'Issue does not exist or you do not have permission to see it.');

function problemWith(body, isCloud) {
  const Ajv = require('ajv-draft-04');
  isAdf ??= new Ajv({ strict: false }).compile(
    require(fileOfPackage('@atlaskit/adf-schema', 'json-schema/v1/full.json')),
  );
  if (isCloud ? !isAdf(body) : typeof body !== 'string') return 'Operation value is of the wrong form';
  return (isCloud ? JSON.stringify(body) : body).length > 32_767 ? 'The entered text is too long.' : undefined;
}

function routesOf(isCloud) {
  const root = `/jira/rest/api/${isCloud ? 3 : 2}`;
  return {
    self: ['GET', '/jira/rest/api/2/myself'],
    server: ['GET', '/jira/rest/api/2/serverInfo'],
    fields: ['GET', `${root}/field`],
    project: ['GET', `${root}/project/(?<key>\\w+)`],
    find: [
      'GET',
      `${root}/search${isCloud ? '/jql' : ''}`,
      `jql fields maxResults ${isCloud ? 'nextPageToken' : 'startAt'}`,
    ],
    read: ['GET', `${root}/issue/(?<key>[\\w-]+)`, 'fields'],
    create: ['POST', `${root}/issue`],
    notes: ['GET', `${root}/issue/(?<key>[\\w-]+)/comment`, 'startAt maxResults'],
    note: ['POST', `${root}/issue/(?<key>[\\w-]+)/comment`],
  };
}

/** Jira Cloud or Data Center, under a context path. Each body of Cloud is held to Atlassian's schema of ADF. */
export async function localJira(isCloud) {
  const store = Object.assign(
    ticketStore(({ number, project = 'SHOP' }) => `${project}-${number}`),
    { types: ['Task', 'Bug', 'Story', 'Epic'], required: [] },
  );
  const keyed = ({ number, key }) => ({ id: `${10_000 + number}`, key });
  const named = (key) => store.tickets.find((each) => Object.values(keyed(each)).includes(key));
  function matching(jql) {
    const indexed = store.tickets.filter(({ isIndexed }) => isIndexed);
    const label = /^labels = "([\w-]+)" ORDER BY created ASC$/.exec(jql)?.[1];
    if (label) return indexed.filter(({ labels }) => labels.includes(label));
    if (jql !== 'project = "SHOP" ORDER BY key DESC') throw new Error(`This JQL is not served: ${jql}`);
    return indexed.filter(({ key }) => key.startsWith('SHOP-')).toReversed();
  }
  function create({ project, issuetype, summary, description, labels, parent, ...fields }) {
    const type = issuetype.name ?? store.types[issuetype.id];
    const required = [...store.required, ...(type === 'Epic' && !isCloud ? [EPIC_NAME] : [])];
    const problems = Object.entries({
      project: project.id !== '1' && 'valid project is required',
      issuetype: !store.types.includes(type) && 'Specify a valid issue type',
      summary: (summary.length > 255 || summary.includes('\n')) && 'Summary must be less than 255 characters.',
      description: problemWith(description, isCloud),
      labels: labels.some((label) => /\s/.test(label)) && 'A label cannot contain spaces.',
      parent: parent && !isCloud && 'Only a sub-task has a parent.',
      ...Object.fromEntries(required.map((name) => [name, !fields[name] && 'It is required.'])),
    }).filter(([, problem]) => problem);
    if (problems.length > 0) return refusal(400, Object.fromEntries(problems));
    const epic = named(parent?.key ?? fields[EPIC_LINK]);
    return {
      status: 201,
      body: keyed(store.add({ type, title: summary, body: description, labels, fields, parent: epic?.number })),
    };
  }
  const handlers = {
    self: () => ({ body: { active: true } }),
    server: () => ({ body: { deploymentType: isCloud ? 'Cloud' : 'Server' } }),
    fields: () => ({ body: [{ id: 'issuekey' }, ...CUSTOM_FIELDS] }),
    project: ({ key }) =>
      key === 'SHOP'
        ? { body: { id: '1', key, issueTypes: store.types.map((name, id) => ({ id: `${id}`, name })) } }
        : refusal(404, {}, `No project could be found with key '${key}'.`),
    find({ jql, maxResults, nextPageToken = 0 }) {
      const [all, start] = [matching(jql).map(keyed), Number(nextPageToken)];
      if (!isCloud) return { body: { startAt: 0, total: all.length, issues: all.slice(0, maxResults) } };
      const end = start + Math.min(maxResults, PAGE_SIZE);
      return {
        body: {
          issues: all.slice(start, end),
          isLast: end >= all.length,
          ...(end < all.length && { nextPageToken: `${end}` }),
        },
      };
    },
    read({ key }) {
      const ticket = named(key);
      if (!ticket) return MISSING;
      const { title: summary, body: description = null, labels, isClosed } = ticket;
      const status = { statusCategory: { key: isClosed ? 'done' : 'new' } };
      return { body: { ...keyed(ticket), fields: { summary, description, labels, status } } };
    },
    create: (_, { body }) => create(body.fields),
    notes({ key, startAt }) {
      const [{ notes }, start] = [named(key), Number(startAt)];
      const comments = notes.slice(start, start + PAGE_SIZE).map((body) => ({ body }));
      return { body: { startAt: start, maxResults: PAGE_SIZE, total: notes.length, comments } };
    },
    note({ key }, { body: { body } }) {
      const comment = problemWith(body, isCloud);
      return comment
        ? refusal(400, { comment })
        : { status: 201, body: { id: `${named(key).notes.push(body)}`, body } };
    },
  };
  const login = isCloud ? `Basic ${btoa(`${EMAIL}:${TOKEN}`)}` : `Bearer ${TOKEN}`;
  const api = await serveApi(routed(routesOf(isCloud)), handlers, (id, { headers }) => {
    if (headers.authorization === login || id === 'server') return undefined;
    // To the other operations a wrong token is a visitor.
    if (id === 'self') return { status: 401, body: 'Client must be authenticated to access this resource.' };
    return id === 'find' ? { body: { issues: [] } } : MISSING;
  });
  const env = {
    TEWIP_TRACKER: 'jira',
    JIRA_BASE_URL: `${api.url}/jira/`,
    JIRA_API_TOKEN: TOKEN,
    JIRA_EMAIL: isCloud ? EMAIL : '',
  };
  const markupOf = (text) =>
    isCloud ? { version: 1, type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text }] }] } : text;
  return Object.assign(store, api, { env, project: 'SHOP', tokenVariable: 'JIRA_API_TOKEN', markupOf });
}
