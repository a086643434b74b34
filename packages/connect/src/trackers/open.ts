import { shorten, TewipError } from '@tewip/core';
import { azureBoards } from './azure.ts';
import { GITHUB_ISSUE, githubIssues } from './github.ts';
import { jira } from './jira.ts';
import { linear } from './linear.ts';
import { ownFieldsIn, type Project, projectOn } from './project.ts';
import { rally } from './rally.ts';
import type { Connection, Ticket, TrackerOptions } from './tracker.ts';

const SERVICES = new Map([
  ['github', githubIssues],
  ['jira', jira],
  ['azure', azureBoards],
  ['linear', linear],
  ['rally', rally],
]);

function chosenIn({ TEWIP_TRACKER: typed }: NodeJS.ProcessEnv): (options: TrackerOptions) => Connection {
  const service = SERVICES.get(typed?.trim().toLowerCase() || 'github');
  if (service) return service;
  const remedy = `Set it to one of: ${[...SERVICES.keys()].join(', ')}.`;
  throw new TewipError('BAD_INPUT', `TEWIP_TRACKER is ${shorten(typed ?? '', 20)}, which Tewip does not know.`, remedy);
}

/** Checks the settings of the tracker that `TEWIP_TRACKER` names. Nothing is sent until `open` is called. */
export function trackerFor(
  project: string,
  { env = process.env, ...context }: TrackerOptions = {},
): { name: string; open(): Promise<Project> } {
  const options = { ...context, env };
  const { name, board } = chosenIn(env)(options);
  ownFieldsIn(env);
  return { name, open: async () => projectOn(await board(project.trim()), options) };
}

/** Reads a ticket, by its key or its address. One that only GitHub could have is read there, whichever tracker is chosen. */
export async function readTicket(
  typed: string,
  { env = process.env, ...context }: TrackerOptions = {},
): Promise<Ticket> {
  const [key, chosen] = [typed.trim(), chosenIn(env)];
  const [isIssue, repository] = GITHUB_ISSUE.exec(key) ?? [];
  const service = repository || (isIssue && chosen !== azureBoards) ? githubIssues : chosen;
  return service({ ...context, env }).read(key);
}
