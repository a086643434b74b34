import { readdirSync } from 'node:fs';
import { serveApi } from '../hosts/server.ts';
import { typesIn } from './published-types.ts';
import { fileOfPackage, PAGE_SIZE, require, TOKEN, ticketStore } from './store.ts';

const TEAM = '0b6f6c1e-5d0a-4c56-9d5e-3f1f0c7a2b11';
const UUID_V4 = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const OPERATIONS = [
  ['issueCreate', 'create'],
  ['commentCreate', 'note'],
  ['comments(', 'notes'],
  ['issues(', 'find'],
  ['', 'read'],
];

/** The SDK's types are generated from Linear's schema, so the schema can be had back from them. */
function schemaOfSdk(graphql) {
  const folder = fileOfPackage('@linear/sdk', 'dist');
  const types = typesIn(`${folder}/${readdirSync(folder).find((name) => /^index-.*\.d\.mts$/.test(name))}`);
  const made = new Map(graphql.specifiedScalarTypes.map((scalar) => [scalar.name, scalar]));
  function named(name, isInput) {
    const fields = () =>
      Object.fromEntries(
        types
          .get(name)
          .fields.filter(([field]) => field !== '__typename')
          .map(([field, type]) => [field, fieldOf(name, field, type, isInput)]),
      );
    const Type = types.get(name)?.fields.length
      ? graphql[isInput ? 'GraphQLInputObjectType' : 'GraphQLObjectType']
      : graphql.GraphQLScalarType;
    if (!made.has(name)) made.set(name, new Type({ name, fields }));
    return made.get(name);
  }
  function typeOf(written, isInput) {
    const [, wrapper, inner] = /^(\w+)<(.*)>$/.exec(written) ?? [];
    if (wrapper?.endsWith('Maybe')) return graphql.getNullableType(typeOf(inner, isInput));
    return new graphql.GraphQLNonNull(
      wrapper
        ? new graphql.GraphQLList(typeOf(inner, isInput))
        : named(written.replace(/^Scalars\["(\w+)"\].*/, '$1'), isInput),
    );
  }
  function fieldOf(owner, field, written, isInput) {
    const { fields = [] } = types.get(`${owner}${field[0].toUpperCase()}${field.slice(1)}Args`) ?? {};
    const args = Object.fromEntries(fields.map(([name, type]) => [name, { type: typeOf(type, true) }]));
    return { type: typeOf(written, isInput), ...(!isInput && { args }) };
  }
  return new graphql.GraphQLSchema({ query: named('Query'), mutation: named('Mutation'), assumeValid: true });
}

let schema: object | undefined;

function refuse(message) {
  throw Object.assign(new Error(message), { extensions: { type: 'invalid input', userError: true } });
}

/** Linear, with the team ENG. Each query is checked against the schema, and run by GraphQL's own executor. */
export async function localLinear() {
  const graphql = require('graphql');
  schema ??= schemaOfSdk(graphql);
  const [store, usedIds] = [ticketStore(({ number }) => `ENG-${number}`), new Set()];
  const named = (id) =>
    store.tickets.find((each) => each.id === id || each.key === id) ?? refuse('Entity not found: Issue');
  function claim(id, entity) {
    if (!UUID_V4.test(id)) refuse('id must be a UUID');
    if (usedIds.has(id)) refuse(`conflict on insert of ${entity}`);
    usedIds.add(id);
  }
  const shown = ({ key, id = key, title, body, notes, isClosed, archivedAt }) => ({
    ...{ id, identifier: key, url: `${api.url}/acme/issue/${key}/slug`, title, description: body, archivedAt },
    state: { type: isClosed ? 'completed' : 'backlog' },
    comments({ after }) {
      const end = Number(after ?? 0) + PAGE_SIZE;
      return {
        nodes: notes.slice(end - PAGE_SIZE, end).map((body) => ({ body })),
        pageInfo: { hasNextPage: end < notes.length, endCursor: `${end}` },
      };
    },
  });
  const rootValue = {
    teams: ({ filter }) => ({ nodes: /^eng$/i.test(filter.key.eqIgnoreCase) ? [{ id: TEAM }] : [] }),
    issue: ({ id }) => shown(named(id)),
    issues: ({ filter, includeArchived }) => ({
      nodes: store.tickets
        .filter(({ id, archivedAt }) => id === filter.id.eq && (includeArchived || !archivedAt))
        .map(shown),
    }),
    issueCreate({ input: { id, teamId, title, description: body, parentId, ...fields } }) {
      if (teamId !== TEAM || title.length > 255) refuse('Argument Validation Error');
      claim(id, 'Issue');
      return {
        success: true,
        issue: shown(store.add({ id, title, body, fields, parent: parentId && named(parentId).number })),
      };
    },
    commentCreate({ input: { id, issueId, body } }) {
      claim(id, 'Comment');
      return { success: named(issueId).notes.push(body) > 0 };
    },
  };
  function run(_, { body: { query: source, variables: variableValues } }) {
    const body = graphql.graphqlSync({ schema, source, rootValue, variableValues });
    const breach = body.errors?.find(({ extensions }) => !extensions.userError);
    if (breach) throw breach;
    return { body };
  }
  function requestOf(method, url, { query }) {
    if (method !== 'POST' || url.pathname !== '/graphql') throw new Error('Linear has only POST /graphql.');
    return { id: OPERATIONS.find(([sign]) => query.includes(sign))[1], replyOf: (_, body) => body };
  }
  const unknown = { errors: [{ message: 'Authentication required', extensions: { type: 'authentication error' } }] };
  const handlers = Object.fromEntries(OPERATIONS.map(([, id]) => [id, run]));
  const api = await serveApi({ requestOf }, handlers, (_, { headers }) =>
    headers.authorization === TOKEN ? undefined : { status: 400, body: unknown },
  );
  const env = { TEWIP_TRACKER: 'linear', LINEAR_API_URL: `${api.url}/graphql`, LINEAR_API_KEY: TOKEN };
  return Object.assign(store, api, { env, project: 'ENG', tokenVariable: 'LINEAR_API_KEY', markupOf: (text) => text });
}
