import type { Catalog } from '../catalog.ts';
import type { Engine, Framework, Statement } from '../operation.ts';

export type Effect = 'breaks-running-version' | 'destroys-data' | 'rewrites-table' | 'blocks-writes' | 'may-fail';

/** A name that the code can no longer use. */
export type Removal = {
  table: string;
  column?: string | undefined;
  model?: string | undefined;
  field?: string | undefined;
  /** The new name, which is no use of the old one however alike they are. */
  to?: string;
  dropped: boolean;
  /** Another table has a column of this name. */
  isShared?: boolean;
};

export type Hazard = {
  rule: string;
  /** The names that it is about, which make it the same finding tomorrow. */
  about: string;
  effects: Effect[];
  message: string;
  next: string;
  /** `certain` to fail, or in `doubt` because it rests on something that reading cannot know. */
  weight?: 'certain' | 'doubt' | undefined;
  /** It turns on a setting of the live session, which a rehearsal does not have. */
  dependsOnSession?: boolean;
  removal?: Removal | undefined;
};

/** A function is called when the release has ended, as later statements may make up for this one. */
export type Judgement = Hazard | (() => Hazard | Hazard[] | undefined) | undefined;

export type Situation = {
  engine: Engine;
  framework: Framework;
  /** As it is before the operation. */
  catalog: Catalog;
  statement: Statement;
  transaction: boolean | 'usually';
  /** By each table's key, the statement of this transaction that took a lock which stops its writes. */
  locks: ReadonlyMap<string, Statement>;
  checksForeignKeys: boolean;
};

export const REWRITE: Effect[] = ['rewrites-table', 'blocks-writes'];

export function failing(mayFail: boolean): Effect[] {
  return mayFail ? ['may-fail'] : [];
}

/** The end of a sentence about an operation that copies the table. */
export function rewriting(table: string, engine: Engine): string {
  if (engine === 'postgresql') return `rewrites ${table} under an ACCESS EXCLUSIVE lock, so its reads and writes wait`;
  return `copies ${table} row by row, and ${engine === 'mysql' ? 'writes to it' : 'all writes to the database'} wait`;
}

export function isLive({ catalog }: Situation, table: string): boolean {
  return catalog.table(table).liveName !== undefined;
}
