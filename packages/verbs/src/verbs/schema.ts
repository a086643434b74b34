import type { View } from '@tewip/core';
import type { SchemaData } from '@tewip/schema';
import * as z from 'zod';
import { defineVerb, field, isBlocked } from '../verb.ts';

const ENGINES = { postgresql: 'postgresql', postgres: 'postgresql', mysql: 'mysql', sqlite: 'sqlite' } as const;

function viewOf({ migrations, rehearsal = [] }: SchemaData): View {
  const sources = [...new Set(migrations.flatMap(({ engineFrom }) => engineFrom ?? []))];
  const rows = rehearsal
    .filter(({ locks, rewrites, error }) => error || locks.length + rewrites.length > 0)
    .map(({ file, line, locks, rewrites, error }) => [
      `${file}:${line}`,
      locks.map(({ table, mode }) => `${mode} on ${table}`).join(', '),
      error ? { text: error, tone: 'bad' as const } : rewrites.map((table) => `rewrote ${table}`).join(', '),
    ]);
  return {
    ...(sources.length > 0 && { scope: `The engine is from ${sources.join(', ')}.` }),
    tables: [{ title: 'Rehearsal', columns: ['Statement', 'Locks held', 'Result'], rows }],
  };
}

export const schema = defineVerb({
  name: 'schema',
  summary: 'Say what migrations will do to a live database',
  examples: ['--diff main...HEAD --strict', 'db/migrate/20260301_add_index.rb', 'migrations --rehearse'],
  input: z.strictObject({
    files: field(z.array(z.string()).optional(), 'migrations or folders; by default all under this folder', {
      positional: true,
    }),
    diff: field(z.string().min(1).optional(), 'only what this range adds, with its base as the running version', {
      placeholder: 'RANGE',
    }),
    engine: field(
      z
        .string()
        .toLowerCase()
        .pipe(z.enum(['postgresql', 'postgres', 'mysql', 'sqlite']))
        .optional(),
      'postgresql, mysql or sqlite, where the project does not say',
      { placeholder: 'NAME' },
    ),
    rehearse: field(z.boolean().optional(), 'also run the SQL on an empty, embedded PostgreSQL'),
    strict: field(z.boolean().optional(), 'exit 1 if a finding is blocking'),
  }),
  effect: ({ rehearse }) => (rehearse ? 'run' : 'read'),
  async call({ files, diff, engine, rehearse, strict }, context) {
    const options = { ...context, paths: files, diff, engine: engine && ENGINES[engine], rehearse };
    const report = await (await import('@tewip/schema')).schema(options);
    return { report, view: viewOf(report.data), tripped: strict === true && isBlocked(report) };
  },
});
