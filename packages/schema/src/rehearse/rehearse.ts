import { addTo, type Context, findingId, listSome, type NotChecked, shorten } from '@tewip/core';
import type { Examined } from '../examine.ts';
import type { SchemaFinding } from '../findings.ts';
import type { Placed } from '../judge.ts';
import { ENGINE_NAMES, type Sent } from '../operation.ts';
import { REWRITE } from '../rules/rule.ts';
import { startEmbedded, TIMED_OUT } from './embedded.ts';
import { observe, type Seen, statementsOf, stopsWrites } from './observe.ts';

export type Observation = Omit<Seen, 'error'> & { file: string; line: number; statement: string; error?: string };

type Rehearsal = { seen: Map<Sent, Seen & { file: string }>; notChecked: NotChecked[] };

const BY_RUN = { layer: 'run', name: 'PGlite' } as const;
/** Errors of the embedded database's own making: it has no roles, no rows, no files and few extensions. */
const NOT_THE_MIGRATIONS = /^(0A000|58P01|23503|P000\d|42501|3D000|XX000|)$/;
const MISSING_OBJECT = /^(42P01|42703|42704|42883|3F000)$/;

async function rehearseSeries(
  { migrations, judged, engine, folder }: Examined,
  { seen, notChecked }: Rehearsal,
  context: Context,
): Promise<void> {
  const waiting = new Set(judged.map(({ file }) => file));
  const giveUp = (why: string): void =>
    void (waiting.size > 0 && notChecked.push({ what: `A rehearsal of ${listSome([...waiting])}`, why }));
  if (engine !== 'postgresql') return giveUp(`Only PostgreSQL is embedded, and these are for ${ENGINE_NAMES[engine]}.`);
  const needed = migrations.slice(0, migrations.findLastIndex(({ file }) => waiting.has(file)) + 1);
  const unfit = needed.find((migration) => !statementsOf(migration));
  const runnable = unfit ? needed.slice(0, needed.indexOf(unfit)) : needed;
  const notSql = `${unfit?.file} is not all plain SQL, and Tewip runs none of a project’s code.`;
  if (!runnable.some(({ file }) => waiting.has(file))) return giveUp(notSql);
  const extensions = runnable.flatMap(({ steps }) =>
    steps.flatMap(
      ({ statement }) =>
        /create\s+extension\s+(?:if not exists\s+)?"?([\w-]+)/i.exec(statement.sent?.sql ?? '')?.[1] ?? [],
    ),
  );
  context.onProgress?.(`Starting an embedded PostgreSQL for ${folder || 'this project'}`);
  const database = startEmbedded([...new Set(extensions)], context.signal);
  const targets = new Set(waiting);
  const created = new Set<string>();
  try {
    for (const migration of runnable) {
      const { file, steps } = migration;
      context.onProgress?.(`Rehearsing ${file}`);
      for (const step of steps) if (step.kind === 'create-table') created.add(step.table.replace(/.*\./, ''));
      for (const [sent, result] of await observe(database, migration, targets.has(file))) {
        const { error } = result;
        // A table that no migration creates may come from a baseline that is kept elsewhere.
        const isOutside =
          error &&
          MISSING_OBJECT.test(error.code) &&
          error.code !== '42703' &&
          !created.has(/"(?:\w+\.)?(.*?)"/.exec(error.message)?.[1] ?? '');
        if (
          error &&
          (!targets.has(file) || isOutside || error.code === TIMED_OUT || NOT_THE_MIGRATIONS.test(error.code))
        )
          return giveUp(`On an empty database, ${file}:${sent.line} stops it: ${error.message}.`);
        if (targets.has(file)) seen.set(sent, { ...result, file });
        if (!error) continue;
        waiting.delete(file);
        return giveUp(`${file} fails before them.`);
      }
      waiting.delete(file);
    }
    giveUp(notSql);
  } finally {
    await database.close();
  }
}

function evidenceOf({ locks, rewrites, scans, error }: Seen): string {
  if (error) return `rehearsed: ${error.message}`;
  const parts = [
    ...locks.map(({ table, mode }) => `${mode} lock on ${table}`),
    rewrites.length > 0 ? `rewrote ${listSome(rewrites)}` : 'no rewrite',
    ...(scans.length > 0 && rewrites.length === 0 ? [`scanned ${listSome(scans)}`] : []),
  ];
  return `rehearsed: ${parts.join('; ')}`;
}

/** What the run saw settles a claim about a rewrite, a lock or an error. Rows it cannot see, as there are none. */
function settled(finding: SchemaFinding, { weight, rule, dependsOnSession }: Placed, seen: Seen): SchemaFinding[] {
  const shown = { ...finding, evidence: [...finding.evidence, evidenceOf(seen)] };
  if (seen.error) return [weight === 'certain' ? { ...shown, decidedBy: BY_RUN } : finding];
  const claimsRewrite = finding.effects.includes('rewrites-table');
  if (claimsRewrite && seen.rewrites.length === 0) {
    const isRefuted = weight === 'doubt' && !dependsOnSession && (rule === 'change-type' || rule === 'filled-column');
    return isRefuted ? [] : [shown];
  }
  const isConfirmed =
    finding.effects.includes('blocks-writes') && (claimsRewrite || seen.locks.some(({ mode }) => stopsWrites(mode)));
  return [
    isConfirmed
      ? { ...shown, level: finding.level === 'question' ? 'advice' : finding.level, decidedBy: BY_RUN }
      : shown,
  ];
}

/** What the run saw that no rule foresaw. */
function surprises(sent: Sent, seen: Seen & { file: string }, known: readonly SchemaFinding[]): SchemaFinding[] {
  const { file, error, rewrites } = seen;
  const shared = (rule: string) => ({
    id: findingId(rule, file, shorten(sent.sql)),
    rule,
    at: { file, line: sent.line },
    evidence: [shorten(sent.sql, 200), evidenceOf(seen)],
    decidedBy: BY_RUN,
  });
  if (error && !known.some(({ decidedBy }) => decidedBy === BY_RUN)) {
    const next = 'Correct it, unless the live database has something that no migration makes.';
    return [
      {
        ...shared('fails-in-rehearsal'),
        level: 'blocking',
        effects: ['may-fail'],
        message: `This fails after the earlier migrations: ${error.message}.`,
        next,
      },
    ];
  }
  if (rewrites.length === 0 || known.some(({ effects }) => effects.includes('rewrites-table'))) return [];
  const message = `This rewrites ${listSome(rewrites)}, and its reads and writes wait.`;
  return [
    {
      ...shared('rewrites-in-rehearsal'),
      level: 'advice',
      effects: REWRITE,
      message,
      next: 'Run it when the table can wait, or make the change in a new column.',
    },
  ];
}

/** Runs the SQL on an empty embedded PostgreSQL. `findings` are those of the hazards in `found`, in the same order. */
export async function rehearse(
  examined: readonly Examined[],
  found: readonly { hazard: Placed }[],
  findings: readonly SchemaFinding[],
  context: Context,
) {
  const rehearsal: Rehearsal = { seen: new Map(), notChecked: [] };
  for (const series of examined) await rehearseSeries(series, rehearsal, context);
  const bySent = new Map<Sent | undefined, SchemaFinding[]>();
  const kept = findings.flatMap((finding, index) => {
    const hazard = found[index]?.hazard;
    const { sent } = hazard?.statement ?? {};
    const seen = sent && rehearsal.seen.get(sent);
    const results = hazard && seen ? settled(finding, hazard, seen) : [finding];
    for (const result of results) addTo(bySent, sent, result);
    return results;
  });
  const observations = [...rehearsal.seen].map(
    ([{ sql, line }, { file, error, ...seen }]): Observation => ({
      file,
      line,
      statement: shorten(sql),
      ...seen,
      ...(error && { error: error.message }),
    }),
  );
  if (observations.length > 0)
    rehearsal.notChecked.push({
      what: 'Existing rows',
      why: 'The tables of a rehearsal are empty, so it cannot show which rows would make a statement fail.',
    });
  return {
    findings: [
      ...kept,
      ...[...rehearsal.seen].flatMap(([sent, seen]) => surprises(sent, seen, bySent.get(sent) ?? [])),
    ],
    observations,
    notChecked: rehearsal.notChecked,
  };
}
