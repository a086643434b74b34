import type { ChosenTest, Suite } from '../suite.ts';

/** A test as its runner knows it, whichever report named it. */
export type Address = {
  /** The suite's test files that may hold it. Empty if that cannot be told. */
  files: string[];
  /** Its class or `describe` blocks, without its file and without what a reporter adds. */
  groups: readonly string[];
  name: string;
  /** Some reporters put the titles of all its groups before a test's name. */
  mayHoldGroups?: boolean;
};

/** `read` takes a project path. */
export type Addresser = (test: ChosenTest, suite: Suite, read: (path: string) => string | undefined) => Address;

/** The test files that a path may mean: one from another checkout, or one that starts at some inner folder. */
export function filesAt(path: string | undefined, { testFiles, dir }: Suite): string[] {
  if (!path) return [];
  const written = path.replaceAll('\\', '/').replace(/^(\.\.?\/)+/, '');
  const exact = [written, `${dir}/${written}`].find((file) => testFiles.includes(file));
  if (exact) return [exact];
  const longest = testFiles.filter((file) => written.endsWith(`/${file}`)).sort((a, b) => b.length - a.length);
  return longest[0] ? [longest[0]] : testFiles.filter((file) => file.endsWith(`/${written}`));
}

/** The titles as one text, without the separators that reporters put between them. */
function titleOf(titles: readonly string[]): string {
  return titles
    .join(' ')
    .split(/\s+/)
    .filter((word) => word && !/^[>›]$/.test(word))
    .join(' ');
}

/** What the test's whole title may be, the likelier first. */
export function titlesOf({ groups, name, mayHoldGroups }: Address): string[] {
  return [titleOf([...groups, name]), ...(mayHoldGroups ? [titleOf([name])] : [])];
}
