import { type Change, type Config, type NotChecked, plural } from '@tewip/core';
import type { Suite } from '@tewip/runner';
import { pickIn } from './pick.ts';
import { reachIn } from './reach.ts';
import { scopeOfChange } from './scope.ts';

/** A suite, and which of its test files to run. Without `files`, all of it. */
type Chosen = { suite: Suite; files?: string[] };

/** Takes from a planned run the tests that could not notice the change, and says so. It never takes them all. */
export async function narrow(
  change: Change,
  config: Config,
  planned: readonly Chosen[],
): Promise<{ chosen: Chosen[]; leftOut: number; note: NotChecked }> {
  const scope = await scopeOfChange(change, config);
  const { summary, data } = pickIn(scope, reachIn(scope));
  const skipped = new Set(data.skipped);
  const leftOut = new Set(
    planned.flatMap(({ suite, files = suite.testFiles }) => files.filter((file) => skipped.has(file))),
  );
  const chosen = planned.flatMap((each): Chosen[] => {
    const all = each.files ?? each.suite.testFiles;
    const files = all.filter((file) => !skipped.has(file));
    return files.length === all.length ? [each] : files.length > 0 ? [{ suite: each.suite, files }] : [];
  });
  if (leftOut.size > 0 && chosen.length > 0) {
    const why = 'left out by --pick, as nothing that they load has changed. `tewip pick` gives the reasons';
    return { chosen, leftOut: leftOut.size, note: { what: plural(leftOut.size, 'test file'), why } };
  }
  const why = chosen.length > 0 ? summary : 'None could notice the change, and an empty run would show nothing.';
  return { chosen: [...planned], leftOut: 0, note: { what: 'No test was left out by --pick', why } };
}
