import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type Context,
  compareText,
  decodeText,
  distinct,
  listSome,
  messageOf,
  TewipError,
  workingTree,
} from '@tewip/core';
import { MUTATION_KINDS } from '@tewip/source';
import * as z from 'zod/mini';
import { STATUSES } from './model.ts';
import { type ProveData, type ProveReport, reportOf } from './report.ts';

const count = z.int().check(z.nonnegative());
const comments = z.array(z.object({ file: z.string(), line: count, reason: z.string() }));
const part = z.object({
  verb: z.literal('prove'),
  data: z.object({
    mutants: z.array(
      z.object({
        ...{
          id: z.string(),
          file: z.string(),
          line: count,
          start: count,
          end: count,
          was: z.string(),
          became: z.string(),
        },
        kind: z.enum(MUTATION_KINDS),
        status: z.enum(STATUSES),
        by: z.optional(z.object({ name: z.string(), file: z.optional(z.string()) })),
      }),
    ),
    setAside: comments,
    doubts: z.array(z.object({ what: z.string(), why: z.string() })),
    leftOut: z.array(z.string()),
    reused: count,
    shard: z.object({ current: count, total: count.check(z.lte(1000)), plan: z.string() }),
  }),
});

function partIn(cwd: string, file: string): z.infer<typeof part>['data'] {
  try {
    const { data } = part.safeParse(JSON.parse(decodeText(readFileSync(resolve(cwd, file)))));
    if (data) return data.data;
    throw new Error('it is not the JSON report of a shard');
  } catch (error) {
    throw new TewipError(
      'BAD_SHARD',
      `${file} cannot be merged: ${messageOf(error)}.`,
      'Give what `tewip prove --shard 1/4 --json` wrote.',
    );
  }
}

/** Joins the JSON reports of shards. A missing one is named, and keeps the whole from passing. */
export async function mergeShards({
  cwd = process.cwd(),
  files,
}: Context & { files: readonly string[] }): Promise<ProveReport> {
  const read = files.map((file) => ({ file, ...partIn(cwd, file) }));
  const [first] = read;
  const stranger = read.find(({ shard }) => shard.plan !== first?.shard.plan || shard.total !== first.shard.total);
  if (!first || stranger) {
    const problem = stranger
      ? `${stranger.file} and ${first?.file} are shards of different work.`
      : 'No shard was given.';
    throw new TewipError('BAD_SHARD', problem, 'Run every shard on one commit, with the same arguments.');
  }
  const parts = [...new Map(read.map((each) => [each.shard.current, each])).values()];
  const { total } = first.shard;
  const missing = Array.from({ length: total }, (_, index) => index + 1).filter(
    (at) => !parts.some(({ shard }) => shard.current === at),
  );
  const data: ProveData = {
    mutants: parts
      .flatMap(({ mutants }) => mutants)
      .sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.start - b.start || compareText(a.id, b.id)),
    setAside: first.setAside,
    ownExcuses: [],
    doubts: [
      ...(missing.length > 0
        ? [{ what: `Shard ${listSome(missing.map(String), 10)} of ${total}`, why: 'its report is missing' }]
        : []),
      ...distinct(parts.flatMap(({ doubts }) => doubts)),
    ],
    leftOut: distinct(parts.flatMap(({ leftOut }) => leftOut)),
    reused: parts.reduce((sum, { reused }) => sum + reused, 0),
  };
  return reportOf(data, workingTree(cwd));
}
