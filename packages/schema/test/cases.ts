import { type Files, folder } from '@tewip/test-kit';
import { type SchemaReport, schema } from '../src/index.ts';
import type { Engine } from '../src/operation.ts';

const SHORT = {
  'breaks-running-version': 'breaks',
  'destroys-data': 'destroys',
  'rewrites-table': 'rewrites',
  'blocks-writes': 'blocks',
  'may-fail': 'fails',
};
const MARKS = { blocking: '!', question: '?', advice: '' };

/** Each finding as `rule effects`, after `!` if it is blocking and `?` if it is a question; then what was not read. */
export function brief({ findings, data }: SchemaReport): string[] {
  return [
    ...findings.map(
      ({ level, rule, effects }) => `${MARKS[level]}${rule} ${effects.map((each) => SHORT[each]).join()}`,
    ),
    ...data.unread.map(({ why }) => `unread: ${why}`),
  ];
}

/** Judges the last of the files. */
export function judgeLast(files: Files, engine?: Engine): Promise<SchemaReport> {
  return schema({ cwd: folder(files), paths: Object.keys(files).slice(-1), engine });
}

export function judgeSql(earlier: string, sql: string, engine: Engine = 'postgresql'): Promise<SchemaReport> {
  return judgeLast({ 'migrations/1_start.sql': earlier, 'migrations/2_change.sql': sql }, engine);
}
