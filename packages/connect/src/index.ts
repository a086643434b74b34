export { ARTIFACT_FILE, ARTIFACT_NAME, type StoredReport, storedReportIn } from './artifact.ts';
export {
  type Browser,
  type BrowserContext,
  type BrowserOptions,
  type Locator,
  launchBrowser,
  type Page,
} from './browser.ts';
export { type ChatOptions, postToChat } from './chat.ts';
export { type OwnComment, ownCommentIn, type Part, postPart } from './comment.ts';
export { readFigma } from './figma.ts';
export { ACTIONS_LOGIN, type GitHub, type GitHubOptions, github } from './github.ts';
export { githubLogin } from './github-login.ts';
export { commitOnto } from './github-proposal.ts';
export { type MergeRequest, mergeRequestNotes, withoutQuickActions } from './gitlab.ts';
export { markOf, stateIn, stateLine } from './hidden-state.ts';
export { keepNote, type Note, type Thread } from './thread.ts';
export { readTicket, trackerFor } from './trackers/open.ts';
export type { Project } from './trackers/project.ts';
export { safeDraft } from './trackers/safe-draft.ts';
export type { Block, Draft, Ticket } from './trackers/tracker.ts';
