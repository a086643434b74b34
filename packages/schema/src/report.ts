import {
  CONFIG_FILE,
  distinct,
  groupBy,
  listSome,
  type NotChecked,
  notCheckedFiles,
  plural,
  type Report,
  type Status,
  shorten,
  withDistinctIds,
} from '@tewip/core';
import type { Examined } from './examine.ts';
import type { SchemaFinding } from './findings.ts';
import { ENGINE_NAMES, type Engine, type Framework } from './operation.ts';
import type { Observation } from './rehearse/rehearse.ts';

export type SchemaData = {
  /** `engineFrom` is the file or flag that names the engine, and is absent where it was assumed. */
  migrations: { file: string; framework: Framework; engine: Engine; engineFrom?: string; statements: number }[];
  /** What could not be read. */
  unread: { file: string; line: number; quote: string; why: string }[];
  /** With `rehearse`, what each statement did. */
  rehearsal?: Observation[];
};

export type SchemaReport = Report<SchemaData, SchemaFinding>;

function dataOf(examined: readonly Examined[]): SchemaData {
  const migrations = new Map<string, SchemaData['migrations'][number]>();
  const unread: SchemaData['unread'] = [];
  for (const { judged, engine, from } of examined) {
    for (const { file, framework, steps } of judged) {
      const statements =
        (migrations.get(file)?.statements ?? 0) + new Set(steps.map(({ statement }) => statement)).size;
      migrations.set(file, { file, framework, engine, ...(from && { engineFrom: from }), statements });
      for (const { statement, why } of steps.filter((each) => each.kind === 'unread'))
        unread.push({ file, line: statement.line, quote: shorten(statement.quote), why });
    }
  }
  // A loop meets the same statement again.
  return { migrations: [...migrations.values()], unread: distinct(unread) };
}

function limitsOf(examined: readonly Examined[], unread: SchemaData['unread']): NotChecked[] {
  const judged = examined.flatMap((each) => each.judged);
  const withCode = judged.filter(({ steps }) => steps.some(({ kind }) => kind === 'code'));
  const squashed = judged.filter((each) => each.squashed);
  const earlier = examined.flatMap(({ migrations, judged: own }) => {
    const files = new Set(own.map(({ file }) => file));
    return migrations.filter(({ file, steps }) => !files.has(file) && steps.some(({ kind }) => kind === 'unread'));
  });
  const filesOf = (listed: readonly { file: string }[]): string[] => [...new Set(listed.map(({ file }) => file))];
  const whole = unread.filter(({ quote }) => !quote);
  const assumed = examined
    .filter(({ from, judged: own }) => !from && own.length > 0)
    .map(({ folder }) => folder || 'this project');
  return [
    ...unread.flatMap(({ file, line, quote, why }) =>
      quote ? { what: `${file}:${line} (${shorten(quote, 60)})`, why: `It could not be read: ${why}.` } : [],
    ),
    ...notCheckedFiles([
      ...[...groupBy(whole, ({ why }) => why)].map(([why, entries]): [string[], string] => {
        const files = filesOf(entries);
        return [files, `${files.length === 1 ? 'It' : 'They'} could not be read: ${why}.`];
      }),
      [filesOf(withCode), 'What the project’s own code does to rows there is not judged.'],
      [filesOf(squashed), 'A squashed migration does not run on a database that has run those that it replaces.'],
      [filesOf(earlier), 'These other migrations could not be read whole, so what they make is not known.'],
    ]),
    ...(assumed.length > 0
      ? [
          {
            what: `The engine of ${listSome(assumed)}`,
            why: `Nothing in the project names it, so PostgreSQL was assumed. Give --engine, or \`engine\` in ${CONFIG_FILE}.`,
          },
        ]
      : []),
    ...(judged.length > 0
      ? [
          {
            what: 'How long anything takes',
            why: 'Table sizes and load are unknown. Even a brief lock waits for running queries, and others wait behind it.',
          },
        ]
      : []),
  ];
}

function summaryOf({ migrations, unread }: SchemaData, findings: readonly SchemaFinding[]): string {
  if (migrations.length === 0) return 'No migrations were found.';
  const wholly = new Set(unread.flatMap(({ file, quote }) => (quote ? [] : file)));
  if (findings.length === 0 && migrations.every(({ file, statements }) => wholly.has(file) && statements <= 1))
    return `${plural(migrations.length, 'migration')} could not be read.`;
  const count = (level: string): number => findings.filter((finding) => finding.level === level).length;
  const engines = [
    ...new Set(migrations.map(({ engine, engineFrom }) => ENGINE_NAMES[engine] + (engineFrom ? '' : ' (assumed)'))),
  ];
  const parts = [
    count('blocking') > 0 ? plural(count('blocking'), 'blocking finding') : [],
    count('question') > 0 ? plural(count('question'), 'question') : [],
    count('advice') > 0 ? plural(count('advice'), 'warning') : [],
  ].flat();
  const lead =
    parts.length > 0
      ? listSome(parts)
      : unread.length > 0
        ? 'Nothing unsafe in what was read'
        : 'Nothing unsafe was found';
  const unreadFiles = new Set(unread.map(({ file }) => file)).size;
  const rest = unreadFiles > 0 ? ` ${plural(unreadFiles, 'file')} could not be read whole.` : '';
  return `${lead} in ${plural(migrations.length, 'migration')} for ${listSome(engines)}.${rest}`;
}

type Additions = { notChecked: NotChecked[]; rehearsal?: Observation[] | undefined; listsUnread?: boolean | undefined };

export function reportOf(
  examined: readonly Examined[],
  findings: readonly SchemaFinding[],
  { notChecked, rehearsal, listsUnread = true }: Additions,
): SchemaReport {
  const data = { ...dataOf(examined), ...(rehearsal && { rehearsal }) };
  const isBlocked = findings.some(({ level }) => level === 'blocking');
  const status: Status = isBlocked
    ? 'fail'
    : data.unread.length > 0
      ? 'cannot-tell'
      : data.migrations.length > 0
        ? 'pass'
        : 'nothing-to-check';
  return {
    version: 1,
    verb: 'schema',
    status,
    summary: summaryOf(data, findings),
    findings: withDistinctIds(findings),
    notChecked: [...notChecked, ...limitsOf(examined, listsUnread ? data.unread : [])],
    data,
  };
}
