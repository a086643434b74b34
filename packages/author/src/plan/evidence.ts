import { type Context, type NotChecked, readChange, shorten, type Tree } from '@tewip/core';
import { historyOf } from '@tewip/history';
import { holdsTests, roleOf } from '@tewip/source';
import { type JudgedTest, judgeTests } from '@tewip/vouch';
import { openPages } from '../context/pages.ts';
import { fitting, ranked } from '../context/relevant.ts';
import { standardsFor } from '../context/standards.ts';
import { addedText } from '../patch/draft.ts';
import { whyOffLimits } from '../patch/guards.ts';

const MOST_TEST_FILES = 20;
const MOST_TESTS = 300;
const MOST_CHANGED_FILES = 20;
const MOST_ADDED_CHARACTERS = 3000;
const MOST_FAILURES = 20;
const PAST_MS = 90 * 86_400_000;

export type Sources = Context & { url?: string | undefined; diff?: string | undefined };

type Evidence = { facts: Record<string, unknown>; files: Record<string, string>; notChecked: NotChecked[] };

export const guardsAnything = ({ verdict }: JudgedTest): boolean => verdict !== 'cannot-fail' && verdict !== 'skipped';

async function changeIn(tree: Tree, diff: string): Promise<{ file: string; status: string; added?: string }[]> {
  const change = readChange(tree.root, diff);
  const files = change.files.filter(({ path }) => !path.startsWith('.tewip/')).slice(0, MOST_CHANGED_FILES);
  return Promise.all(
    files.map(async (file) => {
      const added = addedText({ ...change, files: [file] });
      const isShown = added.length <= MOST_ADDED_CHARACTERS && !(await whyOffLimits(change.after, file.path));
      return { file: file.path, status: file.status, ...(isShown && { added }) };
    }),
  );
}

function pastFailuresIn(tree: Tree): object[] {
  return historyOf(tree.root)
    .periodSince(Date.now() - PAST_MS)
    .troubled.map(({ name, file, sightings }) => ({
      name,
      file,
      failures: sightings.flatMap(({ failure }) => failure ?? []),
    }))
    .sort((a, b) => b.failures.length - a.failures.length)
    .slice(0, MOST_FAILURES)
    .map(({ name, file, failures }) => ({
      name,
      file,
      times: failures.length,
      error: shorten(failures.at(-1)?.message ?? ''),
    }));
}

/** What a plan is made from: the tests and source nearest to the feature, the change, the page and past failures. */
export async function evidenceFor(tree: Tree, feature: string, { url, diff, ...context }: Sources): Promise<Evidence> {
  const change = diff === undefined ? undefined : await changeIn(tree, diff);
  const about = [feature, ...(change ?? []).map(({ file }) => file)].join(' ');
  const best = (files: readonly string[]): string[] => ranked(tree, files, about).map(({ file }) => file);
  const testFiles = best(tree.files.filter((file) => holdsTests(tree, file)));
  const { tests, unread } = await judgeTests(tree, testFiles.slice(0, MOST_TEST_FILES));
  const live = tests.filter(guardsAnything);
  const files = await fitting(tree, best(tree.files.filter((file) => roleOf(file) === 'source')), 4);
  const pages = url === undefined ? undefined : await openPages([url], 'data-testid', context);
  await pages?.close();
  const pastFailures = pastFailuresIn(tree);
  const isCut = testFiles.length > MOST_TEST_FILES || live.length > MOST_TESTS;
  const gaps: [holds: boolean, what: string, why: string][] = [
    [isCut, 'Whether other tests cover a scenario', 'the model saw only those nearest to the feature'],
    [pastFailures.length === 0, 'Past failures', 'the history holds none of the last 90 days'],
    [!pages, 'The page', 'no --url was given'],
    [!change, 'The change', 'no --diff was given'],
  ];
  return {
    facts: {
      feature,
      tests: live.slice(0, MOST_TESTS).map(({ file, name }) => ({ file, name })),
      change,
      page: pages?.seen[0]?.outline,
      pastFailures,
      standards: standardsFor(tree, testFiles.slice(0, MOST_TEST_FILES)),
    },
    files,
    notChecked: [
      ...unread.map(({ file, why }) => ({ what: file, why })),
      ...gaps.flatMap(([holds, what, why]) => (holds ? { what, why } : [])),
    ],
  };
}
