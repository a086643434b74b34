import { Catalog, keyOf } from './catalog.ts';
import { type Engine, type Migration, type Operation, type Statement, type Step, stepOf } from './operation.ts';
import { changeNullability, changeType, dropDefault } from './rules/changed-columns.ts';
import { addConstraint, validateConstraint } from './rules/constraints.ts';
import { createIndex, reindex } from './rules/indexes.ts';
import { filledColumn, leftRequired } from './rules/new-columns.ts';
import { dropColumn, dropSchema, dropTable, renameColumn, renameEnumValue, renameTable } from './rules/removals.ts';
import type { Hazard, Judgement, Situation } from './rules/rule.ts';
import { insideTransaction, tablesLockedBy } from './rules/transactions.ts';
import { attachPartition, backfill, deleteRows, lockTable, rebuild } from './rules/whole-tables.ts';

type Rule<Of = Operation> = (operation: Of, at: Situation) => Judgement;

const RULES: { [Kind in Operation['kind']]?: Rule<Operation<Kind>>[] } = {
  'drop-table': [dropTable],
  'rename-table': [renameTable],
  'drop-schema': [dropSchema],
  'add-column': [leftRequired, filledColumn],
  'drop-column': [dropColumn],
  'rename-column': [renameColumn],
  'alter-column': [changeType, changeNullability, dropDefault],
  'create-index': [createIndex],
  reindex: [reindex],
  'add-constraint': [addConstraint],
  'validate-constraint': [validateConstraint],
  'write-rows': [deleteRows, backfill],
  rebuild: [rebuild],
  lock: [lockTable],
  'attach-partition': [attachPartition],
  'rename-enum-value': [renameEnumValue],
};

const DEEPEST_CALL = 4;

export type Placed = Hazard & { statement: Statement };

/** A migration with its calls of stored routines written out, and what they do. */
export type Judged = Migration & { engine: Engine; hazards: Placed[] };

function expand(operation: Operation, catalog: Catalog, depth = 0): Operation[] {
  if (operation.kind === 'drop-type') {
    return catalog.tables.flatMap(({ name: table, columns }) =>
      [...columns.values()]
        .filter(({ type }) => type === operation.type)
        .map(({ name: column }) => ({ kind: 'drop-column' as const, table, column })),
    );
  }
  if (operation.kind !== 'call') return [operation];
  const routine = catalog.functions.get(keyOf(operation.name));
  if (routine && depth < DEEPEST_CALL) return routine.body().flatMap((each) => expand(each, catalog, depth + 1));
  return operation.procedure ? [{ kind: 'unread', why: `no migration defines the procedure ${operation.name}` }] : [];
}

/** MySQL is told to refuse what would stop writes, so that is what it does. */
function refusedOnline(hazard: Hazard): Hazard {
  if (!hazard.effects.includes('blocks-writes')) return hazard;
  return {
    ...hazard,
    effects: ['may-fail'],
    weight: 'doubt',
    message: `The ALGORITHM or LOCK that is asked for makes MySQL refuse this if it has to stop writes. ${hazard.message}`,
  };
}

/** Applies a migration to the catalog. The function that it returns gives the result, once the release has ended. */
function play(migration: Migration, catalog: Catalog, engine: Engine, isJudged: boolean): () => Judged {
  const { framework } = migration;
  const judgements: [Judgement, Statement][] = [];
  const steps: Step[] = [];
  const locks = new Map<string, Statement>();
  let [transaction, checksForeignKeys, previous]: [Situation['transaction'], boolean, unknown] = [
    migration.transaction,
    true,
    undefined,
  ];
  for (const written of migration.steps) {
    const { statement } = written;
    if (!transaction && (statement.sent ?? statement) !== previous) locks.clear();
    previous = statement.sent ?? statement;
    const operations = expand(written, catalog);
    if (operations.length === 0) steps.push({ kind: 'other', statement });
    for (const operation of operations) {
      const step = operation === written ? written : stepOf(operation, statement);
      steps.push(step);
      if (step.kind === 'begin' || step.kind === 'commit') transaction = step.kind === 'begin';
      if (step.kind === 'commit') locks.clear();
      if (step.kind === 'foreign-key-checks') checksForeignKeys = step.on;
      const isSkipped = catalog.skips(step, statement.conditional || operation !== written);
      if (isJudged) {
        const at = { engine, framework, catalog, statement, transaction, locks, checksForeignKeys };
        // The table gives each rule only its own kind.
        const rules = isSkipped ? [] : ((RULES[step.kind] ?? []) as Rule[]);
        for (const rule of [insideTransaction, ...rules]) judgements.push([rule(step, at), statement]);
        for (const table of engine === 'postgresql' ? tablesLockedBy(step) : [])
          if (!locks.has(keyOf(table))) locks.set(keyOf(table), statement);
      }
      if (!isSkipped) catalog.apply(step);
    }
  }
  return () => ({
    ...migration,
    steps,
    engine,
    hazards: judgements.flatMap(([judgement, statement]) =>
      [(typeof judgement === 'function' ? judgement() : judgement) ?? []]
        .flat()
        .map((hazard) => ({ ...(statement.demandsOnline ? refusedOnline(hazard) : hazard), statement })),
    ),
  });
}

/**
 * Judges the `targets` among migrations that are in order. Those in `together` are deployed as one release, after the
 * others; any other is a release of its own.
 */
export function judge(
  migrations: readonly Migration[],
  engine: Engine,
  targets: ReadonlySet<string>,
  together: ReadonlySet<string> = new Set(),
): Judged[] {
  const catalog = new Catalog();
  const isIn = (files: ReadonlySet<string>, { file, partOf }: Migration): boolean =>
    files.has(file) || (partOf !== undefined && files.has(partOf));
  const releases: Migration[][] = [];
  for (const migration of migrations.filter((each) => !isIn(together, each))) {
    const [previous] = releases.at(-1) ?? [];
    if (previous && (previous.partOf ?? previous.file) === (migration.partOf ?? migration.file))
      releases.at(-1)?.push(migration);
    else releases.push([migration]);
  }
  releases.push(migrations.filter((each) => isIn(together, each)));
  return releases.flatMap((release) => {
    const results = release.flatMap((migration) => {
      const result = play(migration, catalog, engine, isIn(targets, migration) && !migration.squashed);
      return isIn(targets, migration) ? result : [];
    });
    const judged = results.map((result) => result());
    catalog.release();
    return judged;
  });
}
