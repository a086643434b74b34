import { resolve } from 'node:path';
import { plural, TewipError, type View, writeNamed } from '@tewip/core';
import type { ProveData } from '@tewip/prove';
import * as z from 'zod';
import { defineVerb, field, isBlocked } from '../verb.ts';

const MOST_SHARDS = 1000;
const MOST_FILES_SHOWN = 20;
const COLUMNS = {
  Caught: ['caught', 'timeout'],
  Survived: ['survived'],
  Unreached: ['no-coverage'],
  Invalid: ['invalid'],
  Untried: ['not-run'],
};

const count = z.number().int().positive().optional();

function shardOf(typed: string): { current: number; total: number } {
  const [current = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(typed.replace(/\s/g, ''))?.slice(1).map(Number) ?? [];
  if (current >= 1 && current <= total && total <= MOST_SHARDS) return { current, total };
  throw new TewipError(
    'BAD_INPUT',
    `"${typed}" names no shard.`,
    `Write it as 2/8, counting from 1, with at most ${MOST_SHARDS} in all.`,
  );
}

function viewOf({ mutants, reused }: ProveData): View {
  const files = [...new Set(mutants.map(({ file }) => file))];
  const rows = files.map((file) => ({
    file,
    counts: Object.values(COLUMNS).map(
      (statuses) => mutants.filter((each) => each.file === file && statuses.includes(each.status)).length,
    ),
  }));
  const unnoticed = ({ counts: [, survived = 0, unreached = 0] }: (typeof rows)[number]): number =>
    survived + unreached;
  const worst = rows.sort((a, b) => unnoticed(b) - unnoticed(a)).slice(0, MOST_FILES_SHOWN);
  return {
    scope: `${plural(mutants.length, 'bug')} in ${plural(files.length, 'file')}${reused > 0 ? `; ${plural(reused, 'result')} reused` : ''}`,
    tables: [
      {
        columns: [...Object.keys(COLUMNS), 'File'],
        rows: worst.map(({ file, counts }) => [...counts.map(String), file]),
      },
    ],
  };
}

export const prove = defineVerb({
  name: 'prove',
  summary: 'Make small deliberate bugs, and report each that no test notices',
  examples: ['src/price.ts', '--diff main --strict', '--shard 2/8 --json --out part-2.json', '--merge part-*.json'],
  input: z.strictObject({
    paths: field(z.array(z.string()).optional(), 'files or folders; by default all under this folder', {
      positional: true,
    }),
    diff: field(z.string().min(1).optional(), 'only the lines that this change wrote, such as main...HEAD', {
      placeholder: 'RANGE',
    }),
    budget: field(count, 'the time for all runs; 600 seconds by default', { placeholder: 'SECONDS' }),
    jobs: field(count, 'the most runs at once; one for each core by default', { placeholder: 'N' }),
    shard: field(z.string().optional(), 'do one part of the work, such as 2/8', { placeholder: 'N/M' }),
    merge: field(z.array(z.string()).optional(), 'run nothing, and join the JSON reports of shards', {
      placeholder: 'FILE',
    }),
    thorough: field(z.boolean().optional(), 'make more kinds of bug; more of them make no difference'),
    fresh: field(z.boolean().optional(), 'reuse no earlier result'),
    mutationReport: field(z.string().min(1).optional(), 'also write the JSON that mutation testing viewers read', {
      placeholder: 'FILE',
    }),
    strict: field(z.boolean().optional(), 'exit 1 if a bug goes unnoticed, or some were not tried'),
  }),
  effect: ({ merge, mutationReport }) => (merge ? (mutationReport ? 'write' : 'read') : 'run'),
  async call({ merge, budget, shard: typed, mutationReport, strict, ...input }, context) {
    if (merge && (typed || input.diff || input.paths?.length)) {
      throw new TewipError(
        'BAD_INPUT',
        '--merge joins work that is done, so it takes no paths, --diff or --shard.',
        'Leave those out.',
      );
    }
    const shard = typed === undefined ? undefined : shardOf(typed);
    const library = await import('@tewip/prove');
    const report = merge
      ? await library.mergeShards({ ...context, files: merge })
      : await library.prove({ ...context, ...input, shard, budgetMs: budget && budget * 1000 });
    if (mutationReport)
      writeNamed(resolve(context.cwd ?? '.', mutationReport), library.mutationTestingReport(report, context));
    const view = { ...viewOf(report.data), listings: library.listingsOf(report, context) };
    return { report, view, tripped: strict === true && (isBlocked(report) || report.status === 'cannot-tell') };
  },
});
