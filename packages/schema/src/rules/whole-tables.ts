import { keyOf } from '../catalog.ts';
import type { Operation } from '../operation.ts';
import { isLive, type Judgement, REWRITE, rewriting, type Situation } from './rule.ts';
import { withoutTransaction } from './safe-ways.ts';

export function deleteRows({ table: name, verb, reach }: Operation<'write-rows'>, at: Situation): Judgement {
  const table = at.catalog.table(name);
  if (!table.liveName || !(verb === 'truncate' || (verb === 'delete' && reach === 'all'))) return undefined;
  return () => {
    const isKept = table.isRefilled || table.copiedTo.length > 0;
    return {
      rule: 'delete-rows',
      about: name,
      effects: ['destroys-data'],
      weight: isKept ? 'doubt' : undefined,
      message: `This deletes every row of ${reach === 'all' ? '' : 'a partition of '}${name}.`,
      next: isKept
        ? 'Rows are also copied or inserted here. Do those make up for all that is deleted?'
        : 'If the rows matter, copy them elsewhere first, or delete only those that a WHERE picks.',
    };
  };
}

export function backfill({ table, verb, reach, from = [] }: Operation<'write-rows'>, at: Situation): Judgement {
  if (reach === 'one' || verb === 'truncate' || (verb === 'delete' && reach === 'all')) return undefined;
  const scanned = verb === 'insert' ? from.filter((name) => at.catalog.find(name)) : [table];
  const locked = scanned.find((name) => at.locks.has(keyOf(name)) && isLive(at, name));
  const next = `Change the rows in batches, in a later step, ${withoutTransaction(at.framework)}.`;
  if (locked) {
    return {
      rule: 'backfill-under-lock',
      about: locked,
      effects: ['blocks-writes'],
      message: `The lock that line ${at.locks.get(keyOf(locked))?.line} took on ${locked} is held until the transaction ends, so writes wait while this goes through its rows.`,
      next,
    };
  }
  if (verb !== 'update' || reach !== 'all' || !isLive(at, table)) return undefined;
  return {
    rule: 'update-every-row',
    about: table,
    effects: ['blocks-writes'],
    message: `This updates every row of ${table} at once, and a write to any of them waits until it commits.`,
    next,
  };
}

export function rebuild({ table, how, online }: Operation<'rebuild'>, at: Situation): Judgement {
  if (!isLive(at, table)) return undefined;
  const tool = at.engine === 'mysql' ? 'Use an online schema change tool, or run it' : 'Run it';
  return {
    rule: 'rebuild-table',
    about: `${table} ${how}`,
    effects: online ? ['rewrites-table'] : REWRITE,
    message: `${how} ${online ? `rebuilds ${table}, while writes go on` : rewriting(table, at.engine)}.`,
    next: how.startsWith('REFRESH')
      ? `Use REFRESH MATERIALIZED VIEW CONCURRENTLY, which needs a unique index on ${table}.`
      : `${tool} apart from a deploy, when the table can wait.`,
  };
}

export function lockTable({ table, explicit }: Operation<'lock'>, at: Situation): Judgement {
  if (!explicit || !isLive(at, table)) return undefined;
  return {
    rule: 'lock-table',
    about: table,
    effects: ['blocks-writes'],
    message: `Writes to ${table} wait from here until the lock is released.`,
    next: 'Keep what follows it short.',
  };
}

export function attachPartition({ table, partition }: Operation<'attach-partition'>, at: Situation): Judgement {
  if (!isLive(at, partition)) return undefined;
  const isChecked = at.catalog.table(partition).constraints.some(({ type, notValid }) => type === 'check' && !notValid);
  if (isChecked) return undefined;
  return {
    rule: 'attach-partition',
    about: partition,
    effects: ['blocks-writes', 'may-fail'],
    message: `Attaching ${partition} to ${table} scans it under an ACCESS EXCLUSIVE lock, and fails on a row outside the bounds.`,
    next: `First give ${partition} a CHECK that matches the bounds, NOT VALID, and validate it. PostgreSQL then skips the scan.`,
  };
}
