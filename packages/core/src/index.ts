export { addTo, distinct, groupBy, groupByEach } from './collections.ts';
export { CONFIG_FILE, type Config, type ConfiguredSuite, readConfig } from './config.ts';
export { messageOf, TewipError } from './errors.ts';
export { type Change, readChange } from './git/change.ts';
export { checkOutInto } from './git/check-out.ts';
export type { ChangedFile } from './git/diff.ts';
export { fingerprintOf } from './git/fingerprint.ts';
export { askGit } from './git/git.ts';
export { personAt } from './git/person.ts';
export { defaultBranch } from './git/range.ts';
export { undoneCommitOf } from './git/reverted.ts';
export { ACTIONS_FILE, prepareFolder } from './own-folder.ts';
export { foldersAbove, globMatcher, isWithin, projectPath } from './paths.ts';
export { type ProcessOptions, type ProcessResult, runProcess } from './process/run-process.ts';
export { withoutCredentials } from './render/credentials.ts';
export { inert } from './render/inert.ts';
export { paragraph as markdownText } from './render/markdown.ts';
export { FORMATS, type Format, type RenderOptions, renderReport } from './render/render.ts';
export type { Cell, Table, Tone, View } from './render/view.ts';
export {
  type Context,
  type Finding,
  findingId,
  type ModelUse,
  type NotChecked,
  notCheckedFiles,
  type Report,
  type Status,
  withDistinctIds,
} from './report.ts';
export { scrubCode, scrubOutput, secretsIn } from './scrub.ts';
export { ignoreCommentAt, reasonToIgnore, setAsideByComments } from './set-aside.ts';
export {
  compareText,
  decodeText,
  listSome,
  literally,
  outOf,
  plural,
  positionFinder,
  shellWord,
  shorten,
  splitLines,
} from './text.ts';
export { selectFiles, type Tree, workingTree } from './tree.ts';
export { appendLines, writeNamed, writeWhole } from './write-files.ts';
