import { distinct, TewipError } from '@tewip/core';
import * as z from 'zod/mini';
import { everyPage, orIf, type Service, serviceAt } from '../http.ts';
import { adfOf, textOfAdf } from './markup/adf.ts';
import { wikiOf } from './markup/wiki.ts';
import {
  type Block,
  type Board,
  basicLogin,
  type Connection,
  type Kind,
  type NewTicket,
  notAKey,
  notFound,
  refuseOtherSite,
  setting,
  type Ticket,
  type TrackerOptions,
} from './tracker.ts';

const NAME = 'Jira';
const PROJECT_KEY = /^[a-z]\w*$/i;
const TYPE_NAMES: Record<Kind, string[]> = {
  bug: ['bug', 'defect', 'task'],
  epic: ['epic'],
  story: ['story', 'user story', 'task'],
};
/** How many of the newest keys are checked for one that the index has passed over. */
const NEWEST_KEYS = 20;
/** So many unused keys in a row are taken for the end of a project. Fewer may be of deleted or hidden issues. */
const UNUSED_KEYS = 10;

const keyed = z.object({ id: z.string(), key: z.string() });
const issue = z.extend(keyed, {
  fields: z.object({
    summary: z.string(),
    description: z.optional(z.unknown()),
    labels: z.nullish(z.array(z.string())),
    status: z.object({ statusCategory: z.object({ key: z.string() }) }),
  }),
});
const project = z.extend(keyed, {
  issueTypes: z.optional(
    z.array(z.object({ id: z.string(), name: z.string(), hierarchyLevel: z.optional(z.number()) })),
  ),
});
const field = z.object({ id: z.string(), schema: z.optional(z.object({ custom: z.optional(z.string()) })) });
const comments = z.object({ total: z.number(), comments: z.array(z.object({ body: z.unknown() })) });
const problems = z.object({
  errorMessages: z.optional(z.array(z.string())),
  errors: z.optional(z.record(z.string(), z.string())),
});

type Site = { api: Service; url: string; isCloud: boolean; root: string };
type Labelled = Ticket & { labels: string[] };

const numberOf = (key: string): number => Number(key.split('-').at(-1));
const textOf = (body: unknown): string => (typeof body === 'string' ? body : textOfAdf(body)).trim();
const markupOf = ({ isCloud }: Site, body: Block[]): object | string => (isCloud ? adfOf(body) : wikiOf(body));

function errorIn(body: unknown): { said: string } | undefined {
  const { errorMessages = [], errors = {} } = problems.safeParse(body).data ?? {};
  const said = [...errorMessages, ...Object.entries(errors).map((each) => each.join(': '))].join(' ');
  return said ? { said } : undefined;
}

/** Unlike a search, this shows an issue as soon as it exists. */
async function issueAt({ api, root, url }: Site, sought: string): Promise<Labelled | undefined> {
  const path = `${root}/issue/${encodeURIComponent(sought)}?fields=summary,description,labels,status`;
  const found = await api.json(issue, 'GET', path).catch(orIf(404, undefined)).catch(orIf(403, undefined));
  if (!found) return undefined;
  const { id, key, fields } = found;
  const isOpen = fields.status.statusCategory.key !== 'done';
  return {
    id,
    key,
    url: `${url}/browse/${key}`,
    title: fields.summary,
    text: textOf(fields.description),
    isOpen,
    labels: fields.labels ?? [],
  };
}

async function search({ api, root, isCloud }: Site, jql: string, most: number): Promise<string[]> {
  const page = z.object({ issues: z.array(keyed), nextPageToken: z.nullish(z.string()) });
  let count = 0;
  return everyPage(NAME, async (token: string | undefined) => {
    const query = new URLSearchParams({
      jql,
      fields: 'key',
      maxResults: `${most}`,
      ...(token && { nextPageToken: token }),
    });
    const { issues, nextPageToken } = await api.json(page, 'GET', `${root}/search${isCloud ? '/jql' : ''}?${query}`);
    count += issues.length;
    // Cloud may give a short or an empty page that is not the last.
    return { items: issues.map(({ key }) => key), next: (count < most && nextPageToken) || undefined };
  });
}

/** A search may be minutes behind. Keys are given out in order, so the issues that it lacks can be read one by one. */
function unindexedIn(site: Site, projectKey: string) {
  const found = new Map<number, Labelled>();
  let [last, isLastKnown]: [number | undefined, boolean] = [undefined, false];
  async function look(number: number): Promise<boolean> {
    const ticket = found.get(number) ?? (await issueAt(site, `${projectKey}-${number}`));
    if (ticket) found.set(number, ticket);
    return ticket !== undefined;
  }
  async function lastIndexed(): Promise<number> {
    const indexed = (await search(site, `project = "${projectKey}" ORDER BY key DESC`, NEWEST_KEYS)).map(numberOf);
    const newest = Math.max(0, ...indexed);
    // One that is indexed now may not have been when its label was searched for.
    for (let number = Math.max(1, newest - NEWEST_KEYS + 1); number <= newest; number++) await look(number);
    return newest;
  }
  return {
    async all(): Promise<Labelled[]> {
      last ??= await lastIndexed();
      for (let number = last + 1; number <= last + (isLastKnown ? 1 : UNUSED_KEYS); number++) {
        if (await look(number)) last = number;
      }
      return [...found.values()];
    },
    /** A key that was just given out shows where the project ends. */
    async endsAt(key: string): Promise<void> {
      for (let number = Math.max(last ?? 0, numberOf(key) - NEWEST_KEYS) + 1; number <= numberOf(key); number++)
        await look(number);
      [last, isLastKnown] = [numberOf(key), true];
    },
  };
}

/** Data Center keeps an epic's name, and a story's epic, in custom fields whose ids differ by site. */
async function epicFields({ api, root, isCloud }: Site, { kind, title, parent }: NewTicket): Promise<object> {
  if (isCloud) return parent ? { parent: { key: parent.key } } : {};
  if (kind !== 'epic' && !parent) return {};
  const type = `com.pyxis.greenhopper.jira:gh-epic-${parent ? 'link' : 'label'}`;
  const own = (await api.json(z.array(field), 'GET', `${root}/field`)).find(({ schema }) => schema?.custom === type);
  return own ? { [own.id]: parent?.key ?? title } : {};
}

function typeFor({ key, issueTypes }: z.infer<typeof project>, kind: Kind): object {
  // Data Center's description does not promise the list.
  if (!issueTypes) return { name: { bug: 'Bug', epic: 'Epic', story: 'Story' }[kind] };
  const [named] = TYPE_NAMES[kind].flatMap((wanted) => issueTypes.filter(({ name }) => name.toLowerCase() === wanted));
  const type = named ?? issueTypes.find(({ hierarchyLevel }) => kind === 'epic' && hierarchyLevel === 1);
  if (type) return { id: type.id };
  throw new TewipError(
    'NO_TICKET_TYPE',
    `${key} has no issue type for a ${kind}, only ${issueTypes.map(({ name }) => name).join(', ')}.`,
    `Set TEWIP_TRACKER_FIELDS to {"${kind}":{"issuetype":{"name":"NAME"}}}.`,
  );
}

async function boardOf(site: Site, typed: string): Promise<Board> {
  const { api, root, url } = site;
  if (!PROJECT_KEY.test(typed))
    throw new TewipError('BAD_INPUT', 'That is no key of a Jira project.', 'Give one like SHOP.');
  const own = await api.json(project, 'GET', `${root}/project/${typed.toUpperCase()}`).catch(orIf(404, undefined));
  if (!own) throw notFound(NAME, `project ${typed}`);
  const unindexed = unindexedIn(site, own.key);
  let lastMade: string | undefined;
  return {
    scope: own.id,
    async find(mark) {
      // Read anew, as the index may be behind on their state too.
      const indexed = await Promise.all(
        (await search(site, `labels = "${mark}" ORDER BY created ASC`, 5)).map((key) => issueAt(site, key)),
      );
      if (lastMade) await unindexed.endsAt(lastMade);
      const fresh = indexed.some(Boolean) && !lastMade ? [] : await unindexed.all();
      lastMade = undefined;
      const marked = [...indexed, ...fresh].flatMap((each) => (each?.labels.includes(mark) ? each : []));
      return distinct(marked, ({ id }) => id).sort((a, b) => Number(a.id) - Number(b.id));
    },
    async create(ticket) {
      const { kind, title, body, mark, fields: more } = ticket;
      const fields = {
        issuetype: more.issuetype ?? typeFor(own, kind),
        ...(await epicFields(site, ticket)),
        ...more,
        project: { id: own.id },
        summary: title,
        description: markupOf(site, body),
        labels: [more.labels ?? [], 'tewip', mark].flat(),
      };
      const { id, key } = await api.json(keyed, 'POST', `${root}/issue`, { fields });
      lastMade = key;
      return { id, key, url: `${url}/browse/${key}`, title, text: textOf(fields.description), isOpen: true };
    },
    notesOn: ({ id }) =>
      everyPage(NAME, async (start: number = 0) => {
        const page = await api.json(comments, 'GET', `${root}/issue/${id}/comment?startAt=${start}&maxResults=100`);
        const next = start + page.comments.length;
        return {
          items: page.comments.map(({ body }) => textOf(body)),
          next: next > start && next < page.total ? next : undefined,
        };
      }),
    addNote: async ({ id }, body) =>
      void (await api.send('POST', `${root}/issue/${id}/comment`, { body: markupOf(site, body) })),
  };
}

export function jira(options: TrackerOptions): Connection {
  const url = setting(options, 'JIRA_BASE_URL', 'the address of your Jira, such as https://acme.atlassian.net').replace(
    /\/+$/,
    '',
  );
  const token = setting(
    options,
    'JIRA_API_TOKEN',
    'an API token of Jira Cloud, or a personal access token of Data Center',
  );
  const email = options.env?.JIRA_EMAIL?.trim();
  const login = email ? basicLogin(email, token) : token;
  const loginRemedy = 'Check JIRA_API_TOKEN, and JIRA_EMAIL, which Cloud needs and a token of Data Center does not.';
  const headers = { accept: 'application/json', authorization: `${email ? 'Basic' : 'Bearer'} ${login}` };
  const api = serviceAt({ ...options, name: NAME, url, headers, secrets: [login, token], loginRemedy, errorIn });

  async function site(): Promise<Site> {
    // Most operations take a wrong token for a visitor, who finds nothing. Cloud answers 403 to one with no email.
    const self = await api.json(z.object({}), 'GET', '/rest/api/2/myself').catch(orIf(403, undefined));
    if (!self) throw new TewipError('SERVICE_REFUSED', `${NAME} refused the login (403).`, loginRemedy);
    const server = await api.json(
      z.object({ deploymentType: z.optional(z.string()) }),
      'GET',
      '/rest/api/2/serverInfo',
    );
    const isCloud = server.deploymentType === 'Cloud';
    return { api, url, isCloud, root: `/rest/api/${isCloud ? 3 : 2}` };
  }
  return {
    name: NAME,
    async read(typed) {
      const key = /(?:^|\/browse\/|[?&]selectedIssue=)([a-z]\w*-\d+)(?:$|[/?#&])/i.exec(typed)?.[1]?.toUpperCase();
      if (!key) throw notAKey(NAME, 'SHOP-12');
      refuseOtherSite(typed, url);
      const ticket = await issueAt(await site(), key);
      if (ticket) return ticket;
      throw notFound(NAME, `issue ${key}`);
    },
    board: async (typed) => boardOf(await site(), typed),
  };
}
