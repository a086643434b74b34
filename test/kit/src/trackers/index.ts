import { localAzureBoards } from './azure.ts';
import { localGitHubIssues } from './github.ts';
import { localJira } from './jira.ts';
import { localLinear } from './linear.ts';
import { localRally } from './rally.ts';

/**
 * Each starts a tracker on loopback, with one `project`, and `env` makes Tewip use it. A test reads and sets `tickets`
 * directly, and `fail` takes the operations `find`, `create`, `notes` and `note`.
 */
export const LOCAL_TRACKERS = {
  'Jira Cloud': () => localJira(true),
  'Jira Data Center': () => localJira(false),
  GitHub: localGitHubIssues,
  'Azure Boards': localAzureBoards,
  Linear: localLinear,
  Rally: localRally,
};
