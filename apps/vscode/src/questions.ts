/** One way to put a question. `about` is filled in from the editor. */
export type Way = { label: string; detail?: string; about?: Subject; input?: Record<string, unknown> };

/**
 * `path` is the file or folder in hand, `chosen-file` one that is asked for, `change` all since the base, and `branch` the
 * one that is checked out.
 */
type Subject = 'path' | 'chosen-file' | 'change' | 'branch';

export type Question = {
  /** The command is `tewip.` and this. */
  verb: string;
  title: string;
  /** With several, the user chooses. */
  ways: readonly Way[];
  /** The verb's field for files. */
  pathsField?: string;
  /** It runs the project's tests. */
  runs?: boolean;
  /** It is quick, so a save of a file in which it found something asks it again. */
  followsSaves?: boolean;
  /** Its answer does not rest on the files as they are now, so unsaved edits do not matter. */
  looksBack?: boolean;
  /** By a refusal's code, what to add to it. */
  hints?: Record<string, string>;
};

const THIS_FILE: Way = { label: 'This file', about: 'path' };
const THIS_CHANGE: Way = {
  label: 'This change',
  detail: 'All since the base branch, committed or not',
  about: 'change',
};
const ALL: Way = { label: 'The whole project' };
const ANY_PART = { ways: [THIS_FILE, THIS_CHANGE, ALL], followsSaves: true };

export const questions: readonly Question[] = [
  {
    verb: 'done',
    title: 'Is this work done?',
    runs: true,
    ways: [
      { label: 'Run the tests', about: 'change', input: { run: true } },
      { label: 'Run the tests that could notice the change', about: 'change', input: { run: true, pick: true } },
      {
        label: 'Run the tests, and try small bugs in the changed lines',
        detail: 'In a scratch copy. It can take minutes.',
        about: 'change',
        input: { run: true, prove: true },
      },
    ],
  },
  { verb: 'vouch', title: 'Can these tests fail?', pathsField: 'paths', ...ANY_PART },
  {
    verb: 'prove',
    title: 'Would the tests catch a bug in this file?',
    pathsField: 'paths',
    runs: true,
    ways: [THIS_FILE],
  },
  { verb: 'pick', title: 'Which tests could notice this change?', ways: [THIS_CHANGE] },
  { verb: 'schema', title: 'What will this migration do?', pathsField: 'files', ...ANY_PART },
  { verb: 'access', title: 'Can everyone use this?', pathsField: 'paths', ...ANY_PART },
  {
    verb: 'ci',
    title: 'Why did CI fail on this branch?',
    looksBack: true,
    ways: [{ label: 'This branch', about: 'branch' }],
    hints: {
      BAD_INPUT: 'In the editor, it is the remote `origin` that names it.',
      SERVICE_REFUSED: 'GitHub knows a branch only once it is pushed.',
    },
  },
  {
    verb: 'explain',
    title: 'Explain a test report',
    pathsField: 'reports',
    ways: [
      { label: 'Choose a file…', detail: 'JUnit XML, a runner’s JSON or a CI job’s log', about: 'chosen-file' },
      THIS_FILE,
    ],
  },
  { verb: 'review', title: 'Review the change', ways: [THIS_CHANGE] },
  { verb: 'flaky', title: 'Which tests are flaky?', looksBack: true, ways: [ALL] },
  {
    verb: 'secure',
    title: 'Check security',
    ways: [
      { label: 'Look for committed credentials', detail: 'Nothing leaves this machine', input: { offline: true } },
      { label: 'Also audit the dependencies', detail: 'A scanner, such as npm audit, sends their list to its service' },
    ],
  },
  { verb: 'learn', title: 'What do the corrections add up to?', looksBack: true, ways: [ALL] },
];

export const commandOf = ({ verb }: Question): string => `tewip.${verb}`;

/** The commands that are no question. */
export const COMMANDS = {
  ask: 'tewip.ask',
  showReport: 'tewip.showReport',
  clear: 'tewip.clear',
  openPlace: 'tewip.openPlace',
} as const;
