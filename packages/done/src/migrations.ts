import { type Change, type Config, type Context, plural } from '@tewip/core';
import { judgeMigrations } from '@tewip/schema';
import { finding } from './finding.ts';
import { DOUBTS, type Inquiry, type Weighed } from './question.ts';

/** Undefined for a change that has no migration, as the question does not arise. */
export async function migrations(change: Change, { engine }: Config, context: Context): Promise<Inquiry | undefined> {
  const { data, findings, notChecked, summary } = await judgeMigrations(change, {
    ...context,
    engine,
    listsUnread: false,
  });
  if (data.migrations.length === 0) return undefined;
  const doubts = data.unread.map(({ file, line, quote, why }) =>
    finding('unread-migration', DOUBTS, {
      identity: [file, quote],
      at: { file, line },
      message: `What this does to the database is not known: ${why}.`,
      evidence: quote ? [quote] : [],
      next: 'Write it so that its SQL can be read, or have a person check it and accept this finding.',
    }),
  );
  const weighed = findings.map((each): Weighed => (each.level === 'blocking' ? { ...each, answer: 'no' } : each));
  return {
    id: 'migrations',
    otherwise: 'yes',
    why:
      findings.length + doubts.length > 0
        ? summary.replace(/\.$/, '')
        : `nothing unsafe in ${plural(data.migrations.length, 'migration')}`,
    findings: [...weighed, ...doubts],
    notChecked,
  };
}
