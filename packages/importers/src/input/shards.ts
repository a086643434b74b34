import type { ParsedReport } from '../parse-report.ts';

/** The tests of a shard that never uploaded its report would otherwise go unmissed. */
export function warnOfMissingShards(reports: readonly ParsedReport[]): void {
  const sharded = reports.filter((report) => report.kind === 'tests').filter((report) => report.shard);
  for (const total of new Set(sharded.map((report) => report.shard?.total ?? 0))) {
    const parts = sharded.filter((report) => report.shard?.total === total);
    const present = [...new Set(parts.map((report) => report.shard?.current ?? 0))].sort((a, b) => a - b);
    if (present.length < total)
      parts[0]?.warnings.push(`The run has ${total} shards, and only these were given: ${present.join(', ')}.`);
  }
}
