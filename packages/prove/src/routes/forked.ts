import { delimiter, join } from 'node:path';
import { adjusted, type Bench, dealt, deskOf, inProject, layDesk, linesAt, runWithin } from '../bench.ts';
import type { Bug, Verdict } from '../model.ts';

const FEWEST_FOR_A_LANE = 100;
const POLL_MS = 500;

/** The route for pytest: a fork of one warm process for each bug. What it cannot vouch for stays open. */
export function tryForked(bench: Bench, bugs: readonly Bug[]): Promise<void> {
  return dealt(bench, bugs, FEWEST_FOR_A_LANE, async (copy, share) => {
    const job = {
      texts: Object.fromEntries(share.map(({ file }) => [join(copy.root, file), bench.tree.read(file)])),
      bugs: share.map(({ index, file, start, end, became, line, unitLine = line, lastLine }) => {
        return { index, path: join(copy.root, file), start, end, replacement: became, firstLine: unitLine, lastLine };
      }),
      deadline: bench.deadline,
    };
    layDesk(copy, { 'job.json': JSON.stringify(job), notes: '' });
    const byIndex = new Map(share.map((bug) => [bug.index, bug]));
    const readNotes = (): void => {
      for (const note of linesAt(copy, 'notes').map((line): Verdict & { bug: number } => JSON.parse(line))) {
        const bug = byIndex.get(note.bug);
        if (bug && bench.isOpen(bug)) bench.settle(bug, inProject(copy, note));
      }
    };
    const poll = setInterval(readNotes, POLL_MS);
    const suite = adjusted(bench.suite, ['-p', 'tewip_forks'], { PYTHONPATH: [deskOf(copy), delimiter] });
    await runWithin(bench, copy, suite).finally(() => clearInterval(poll));
    readNotes();
  });
}
