import { TewipError } from '@tewip/core';
import * as z from 'zod/mini';
import { everyPage, orIf, type Service, serviceAt } from '../http.ts';
import { htmlOf, textOfHtml } from './markup/html.ts';
import {
  type Board,
  type Connection,
  type Kind,
  notAKey,
  notFound,
  setting,
  type Ticket,
  type TrackerOptions,
} from './tracker.ts';

const NAME = 'Rally';
const FETCH = 'ObjectID,FormattedID,Name,Description,State,ScheduleState';
const PROJECT_FETCH = 'ObjectID,Name,Workspace';
/** An epic is a story with children: portfolio items have other names in each workspace. */
const TYPES: Record<Kind, string> = {
  bug: 'Defect',
  epic: 'HierarchicalRequirement',
  story: 'HierarchicalRequirement',
};

const artifact = z.object({
  _type: z.string(),
  ObjectID: z.number(),
  FormattedID: z.string(),
  Name: z.string(),
  Description: z.nullish(z.string()),
  State: z.optional(z.unknown()),
  ScheduleState: z.optional(z.unknown()),
});
const project = z.object({ ObjectID: z.number(), Name: z.string(), Workspace: z.object({ ObjectID: z.number() }) });
const problems = z.record(z.string(), z.object({ Errors: z.array(z.string()) }));

/** Rally answers 200, and lists what went wrong. */
function errorIn(body: unknown): { said: string; status: number } | undefined {
  const said = Object.values(problems.safeParse(body).data ?? {})
    .flatMap(({ Errors }) => Errors)
    .join(' ');
  return said ? { said, status: /^Cannot find object/i.test(said) ? 404 : 400 } : undefined;
}

function all<Item>(
  api: Service,
  shape: z.ZodMiniType<Item>,
  type: string,
  parameters: Record<string, string>,
): Promise<Item[]> {
  const page = z.object({ QueryResult: z.object({ TotalResultCount: z.number(), Results: z.array(shape) }) });
  return everyPage(NAME, async (start: number = 1) => {
    const query = new URLSearchParams({ ...parameters, order: 'ObjectID', start: `${start}`, pagesize: '200' });
    const { Results: items, TotalResultCount: total } = (await api.json(page, 'GET', `/${type}?${query}`)).QueryResult;
    return { items, next: items.length > 0 && start + items.length <= total ? start + items.length : undefined };
  });
}

function ticketOf(
  url: string,
  { _type: type, ObjectID: id, FormattedID: key, ...fields }: z.infer<typeof artifact>,
): Ticket {
  const page = `${url}/#/detail/${type === TYPES.story ? 'userstory' : type.toLowerCase()}/${id}`;
  const isOpen = fields.State !== 'Closed' && fields.ScheduleState !== 'Accepted';
  return { id: `${id}`, key, url: page, title: fields.Name, text: textOfHtml(fields.Description ?? ''), isOpen };
}

/** Names are compared here, so that none has to be quoted in a query. */
async function projectAt(api: Service, typed: string): Promise<z.infer<typeof project>> {
  const found = /^\d+$/.test(typed)
    ? await api
        .json(z.object({ Project: project }), 'GET', `/project/${typed}?fetch=${PROJECT_FETCH}`)
        .then(({ Project }) => [Project], orIf(404, []))
    : (await all(api, project, 'project', { fetch: PROJECT_FETCH })).filter(
        ({ Name }) => Name.toLowerCase() === typed.toLowerCase(),
      );
  const [only, ...others] = found;
  if (!only)
    throw notFound(NAME, `project ${typed}`, 'Give its name or, outside your default workspace, its ObjectID.');
  if (others.length === 0) return only;
  const ids = found.map(({ ObjectID }) => ObjectID).join(', ');
  throw new TewipError('BAD_INPUT', `Rally has several projects named ${typed}.`, `Give the ObjectID of one: ${ids}.`);
}

async function boardOf(api: Service, url: string, typed: string): Promise<Board> {
  const { ObjectID: projectId, Workspace } = await projectAt(api, typed);
  const workspace = `/workspace/${Workspace.ObjectID}`;
  async function create<Made>(shape: z.ZodMiniType<Made>, type: string, fetch: string, fields: object): Promise<Made> {
    const path = `/${type.toLowerCase()}/create?${new URLSearchParams({ workspace, fetch })}`;
    return (await api.json(z.object({ CreateResult: z.object({ Object: shape }) }), 'POST', path, { [type]: fields }))
      .CreateResult.Object;
  }
  return {
    scope: `${projectId}`,
    async find(mark, kind) {
      const query = `(Description contains "${mark}")`;
      return (await all(api, artifact, TYPES[kind].toLowerCase(), { workspace, query, fetch: FETCH })).map((each) =>
        ticketOf(url, each),
      );
    },
    async create({ kind, title, body, parent, fields }) {
      const own = { Project: `/project/${projectId}`, Name: title, Description: htmlOf(body) };
      const epic = parent && { Parent: `/hierarchicalrequirement/${parent.id}` };
      return ticketOf(url, await create(artifact, TYPES[kind], FETCH, { ...epic, ...fields, ...own }));
    },
    async notesOn({ id }) {
      const query = `(Artifact.ObjectID = ${id})`;
      return (
        await all(api, z.object({ Text: z.string() }), 'conversationpost', { workspace, query, fetch: 'Text' })
      ).map(({ Text }) => Text);
    },
    addNote: async ({ id }, body) =>
      void (await create(z.object({}), 'ConversationPost', 'ObjectID', {
        Artifact: `/artifact/${id}`,
        Text: htmlOf(body),
      })),
  };
}

export function rally(options: TrackerOptions): Connection {
  const token = setting(options, 'RALLY_API_KEY', 'an API key of Rally');
  const url = (options.env?.RALLY_URL || 'https://rally1.rallydev.com').replace(/\/+$/, '');
  const api = serviceAt({
    ...options,
    name: NAME,
    url: `${url}/slm/webservice/v2.0`,
    headers: { zsessionid: token },
    secrets: [token],
    loginRemedy: 'Check RALLY_API_KEY.',
    errorIn,
  });
  return {
    name: NAME,
    async read(typed) {
      if (!/^[a-z]{1,10}\d{1,9}$/i.test(typed)) throw notAKey(NAME, 'US12');
      const key = typed.toUpperCase();
      const found = await all(api, artifact, 'artifact', { query: `(FormattedID = "${key}")`, fetch: FETCH });
      // Rally compares only the number, and so gives DE12 too.
      const own = found.find(({ FormattedID }) => FormattedID.toUpperCase() === key);
      if (own) return ticketOf(url, own);
      throw notFound(NAME, `work item ${key}`, 'Check it, and that it is in your default workspace.');
    },
    board: (typed) => boardOf(api, url, typed),
  };
}
