import { ENGINE_NAMES, type Operation } from '../operation.ts';
import type { Judgement, Situation } from './rule.ts';
import { withoutTransaction } from './safe-ways.ts';

/** The operation's name, if it is one that cannot run inside a transaction. */
export function needsNoTransaction(operation: Operation): string | undefined {
  switch (operation.kind) {
    case 'create-index':
    case 'drop-index':
    case 'reindex':
      return operation.concurrently ? `${operation.kind.replace('-', ' ').toUpperCase()} CONCURRENTLY` : undefined;
    case 'rebuild':
      return operation.alone ? operation.how : undefined;
    default:
      return operation.kind === 'alone' ? operation.what : undefined;
  }
}

export function insideTransaction(
  operation: Operation,
  { engine, framework, transaction, statement }: Situation,
): Judgement {
  const what = needsNoTransaction(operation);
  if (!what || !(engine === 'postgresql' || what === 'VACUUM') || !(transaction || statement.inBlock)) return undefined;
  const isCertain = transaction === true || statement.inBlock;
  const place = statement.inBlock ? 'a DO block' : 'a transaction';
  return {
    rule: 'inside-transaction',
    about: `${what} ${Reflect.get(operation, 'name') ?? Reflect.get(operation, 'table') ?? ''}`,
    effects: ['may-fail'],
    weight: isCertain ? 'certain' : 'doubt',
    message: `${ENGINE_NAMES[engine]} refuses ${what} inside ${place}, and ${isCertain ? 'this runs in one' : 'this tool usually runs such a file in one'}.`,
    next: `Run it ${statement.inBlock ? 'outside the block, and ' : ''}${withoutTransaction(framework)}.`,
  };
}

/** The tables whose writes the operation stops in PostgreSQL, from then until its transaction ends. */
export function tablesLockedBy(operation: Operation): string[] {
  switch (operation.kind) {
    case 'add-constraint':
      return [operation.table, operation.constraint.references ?? []].flat();
    case 'rename-table':
      return [operation.to];
    case 'create-index':
    case 'drop-index':
    case 'reindex':
      return operation.concurrently || !operation.table ? [] : [operation.table];
    case 'write-rows':
      return operation.verb === 'truncate' ? [operation.table] : [];
    case 'add-column':
    case 'drop-column':
    case 'rename-column':
    case 'alter-column':
    case 'drop-constraint':
    case 'rebuild':
    case 'lock':
      return [operation.table];
    default:
      return [];
  }
}
