import { TewipError } from '@tewip/core';
import * as z from 'zod/mini';
import { everyPage, orIf, type Service, serviceAt } from '../http.ts';
import { htmlOf, textOfHtml } from './markup/html.ts';
import { textOfMarkdown } from './markup/markdown.ts';
import {
  type Board,
  basicLogin,
  type Connection,
  type Kind,
  notAKey,
  notFound,
  refuseOtherSite,
  setting,
  type Ticket,
  type TrackerOptions,
} from './tracker.ts';

const NAME = 'Azure Boards';
/** Azure DevOps Server 2022 has no later one. */
const VERSION = 'api-version=7.0';
const COMMENTS_VERSION = `${VERSION}-preview.3`;
/** Each process has its own names for types, but the same categories. Basic has no bugs. */
const CATEGORIES: Record<Kind, string[]> = {
  bug: ['Bug', 'Requirement'],
  epic: ['Epic', 'Feature'],
  story: ['Requirement'],
};
const DESCRIPTION = 'System.Description';
/** The form of a bug shows this in place of the description. */
const STEPS = 'Microsoft.VSTS.TCM.ReproSteps';
const CRITERIA = 'Microsoft.VSTS.Common.AcceptanceCriteria';

const html = z.optional(z.string());
const workItem = z.object({
  id: z.number(),
  fields: z.object({
    'System.TeamProject': z.string(),
    'System.WorkItemType': z.string(),
    'System.State': z.string(),
    'System.Title': z.string(),
    [DESCRIPTION]: html,
    [STEPS]: html,
    [CRITERIA]: html,
  }),
  multilineFieldsFormat: z.optional(z.record(z.string(), z.string())),
});
const workItemType = z.object({
  fields: z.array(z.object({ referenceName: z.string() })),
  states: z.array(z.object({ name: z.string(), category: z.string() })),
});
const categories = z.object({
  value: z.array(
    z.object({ referenceName: z.string(), defaultWorkItemType: z.optional(z.object({ name: z.string() })) }),
  ),
});
const comments = z.object({
  comments: z.array(z.object({ text: z.string() })),
  continuationToken: z.nullish(z.string()),
});

const rootOf = (project: string): string => `/${encodeURIComponent(project)}/_apis/wit`;

function workItemsAt(api: Service, url: string) {
  const typeOf = (project: string, name: string): Promise<z.infer<typeof workItemType>> =>
    api.json(workItemType, 'GET', `${rootOf(project)}/workitemtypes/${encodeURIComponent(name)}?${VERSION}`);
  function ticketOf(
    { id, fields, multilineFieldsFormat: formats = {} }: z.infer<typeof workItem>,
    isOpen: boolean,
  ): Ticket {
    const project = fields['System.TeamProject'];
    const texts = ([DESCRIPTION, STEPS, CRITERIA] as const).map((name) =>
      formats[name]?.toLowerCase() === 'markdown' ? textOfMarkdown(fields[name] ?? '') : textOfHtml(fields[name] ?? ''),
    );
    const page = `${url}/${encodeURIComponent(project)}/_workitems/edit/${id}`;
    return {
      id: `${id}`,
      key: `AB#${id}`,
      url: page,
      title: fields['System.Title'],
      text: texts.filter(Boolean).join('\n\n'),
      isOpen,
    };
  }
  return {
    typeOf,
    ticketOf,
    /** A work item's comments are under the project that it is in now. */
    commentsOf: ({ id, url: page }: Ticket): string =>
      `${page.slice(url.length, page.lastIndexOf('/_workitems/'))}/_apis/wit/workItems/${id}/comments?${COMMENTS_VERSION}`,
    async at(id: number | string): Promise<Ticket | undefined> {
      const item = await api.json(workItem, 'GET', `/_apis/wit/workitems/${id}?${VERSION}`).catch(orIf(404, undefined));
      if (!item) return undefined;
      const { states } = await typeOf(item.fields['System.TeamProject'], item.fields['System.WorkItemType']);
      const category = states.find(({ name }) => name === item.fields['System.State'])?.category;
      return ticketOf(item, category !== 'Completed' && category !== 'Removed');
    },
  };
}

async function boardOf(api: Service, url: string, project: string): Promise<Board> {
  const [root, items] = [rootOf(project), workItemsAt(api, url)];
  if (/^\.+$/.test(project)) throw notFound(NAME, `project ${project}`);
  const known = await api
    .json(categories, 'GET', `${root}/workitemtypecategories?${VERSION}`)
    .catch(orIf(404, undefined));
  if (!known) throw notFound(NAME, `project ${project}`);
  const usualType = (kind: Kind): string | undefined =>
    CATEGORIES[kind].flatMap(
      (name) =>
        known.value.find(({ referenceName }) => referenceName === `Microsoft.${name}Category`)?.defaultWorkItemType
          ?.name ?? [],
    )[0];
  return {
    scope: project.toLowerCase(),
    async find(mark) {
      // A tag, as long text is searched through an index that is behind.
      const query = `SELECT [System.Id] FROM WorkItems WHERE [System.Tags] CONTAINS '${mark}' ORDER BY [System.Id]`;
      const result = z.object({ workItems: z.array(z.object({ id: z.number() })) });
      const { workItems } = await api.json(
        result,
        'POST',
        `${root}/wiql?$top=5&${VERSION}`,
        { query },
        { isQuery: true },
      );
      return (await Promise.all(workItems.map(({ id }) => items.at(id)))).filter((each) => each !== undefined);
    },
    async create({
      kind,
      title,
      body,
      mark,
      parent,
      fields: { 'System.WorkItemType': type = usualType(kind), ...more },
    }) {
      if (typeof type !== 'string') {
        const remedy = `Set TEWIP_TRACKER_FIELDS to {"${kind}":{"System.WorkItemType":"NAME"}}.`;
        throw new TewipError('NO_TICKET_TYPE', `${project} has no work item type for a ${kind}.`, remedy);
      }
      const hasSteps = (await items.typeOf(project, type)).fields.some(({ referenceName }) => referenceName === STEPS);
      const fields = {
        ...more,
        'System.Title': title,
        [hasSteps ? STEPS : DESCRIPTION]: htmlOf(body),
        'System.Tags': [more['System.Tags'] ?? [], 'tewip', mark].flat().join('; '),
      };
      const patch = Object.entries<unknown>(fields).map(([name, value]) => ({
        op: 'add',
        path: `/fields/${name}`,
        value,
      }));
      if (parent) {
        const value = { rel: 'System.LinkTypes.Hierarchy-Reverse', url: `${url}/_apis/wit/workItems/${parent.id}` };
        patch.push({ op: 'add', path: '/relations/-', value });
      }
      const path = `${root}/workitems/$${encodeURIComponent(type)}?${VERSION}`;
      return items.ticketOf(
        await api.json(workItem, 'POST', path, patch, { mediaType: 'application/json-patch+json' }),
        true,
      );
    },
    notesOn: (ticket) =>
      everyPage(NAME, async (token: string | undefined) => {
        const after = token ? `&continuationToken=${encodeURIComponent(token)}` : '';
        const page = await api.json(comments, 'GET', `${items.commentsOf(ticket)}&$top=200${after}`);
        return { items: page.comments.map(({ text }) => text), next: page.continuationToken || undefined };
      }),
    addNote: async (ticket, body) => void (await api.send('POST', items.commentsOf(ticket), { text: htmlOf(body) })),
  };
}

export function azureBoards(options: TrackerOptions): Connection {
  const url = setting(
    options,
    'AZURE_DEVOPS_ORG_URL',
    'your organization’s address, such as https://dev.azure.com/acme',
  ).replace(/\/+$/, '');
  const token = setting(options, 'AZURE_DEVOPS_EXT_PAT', 'a personal access token that may read and write work items');
  const login = basicLogin('', token);
  const api = serviceAt({
    ...options,
    name: NAME,
    url,
    // Without the last, a wrong token gets the page for signing in, and no 401.
    headers: { accept: 'application/json', authorization: `Basic ${login}`, 'x-tfs-fedauthredirect': 'Suppress' },
    secrets: [login, token],
    loginRemedy: 'Check AZURE_DEVOPS_EXT_PAT, and that it may read and write work items.',
  });
  return {
    name: NAME,
    async read(typed) {
      const id = /(?:^(?:AB#|#)?|\/_workitems\/edit\/|[?&]workitem=)(\d{1,9})(?:$|[/?&])/i.exec(typed)?.[1];
      if (!id) throw notAKey(NAME, '12 or AB#12');
      refuseOtherSite(typed, url);
      const ticket = await workItemsAt(api, url).at(id);
      if (ticket) return ticket;
      throw notFound(NAME, `work item ${id}`);
    },
    board: (project) => boardOf(api, url, project),
  };
}
