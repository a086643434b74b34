import { positionFinder } from '@tewip/core';
import { type Engine, HOLE, type Operation, type Statement, type Step, stepOf } from '../operation.ts';

/** One statement of a script. `inner` are those that it runs at once, each with its line within it, from 0. */
export type Parsed = {
  start: number;
  text: string;
  operations: Operation[];
  inner?: { line: number; text: string; operations: Operation[]; conditional: boolean }[];
  demandsOnline?: boolean;
};

/** `origin` is the line of the text's start, or the statement of another language that runs it. */
export type SqlReader = (sql: string, origin?: number | Statement) => Step[];

const QUOTED_CHARACTERS = 600;

function stepsOf(operations: Operation[], text: string, statement: Omit<Statement, 'quote'>): Step[] {
  const hasHole = text.includes(HOLE);
  const quote = text.slice(0, QUOTED_CHARACTERS);
  const shared = { ...statement, quote: hasHole ? quote.replaceAll(HOLE, '…') : quote };
  if (operations.length === 0) return [{ kind: 'other', statement: shared }];
  return operations.map((operation) =>
    // What is filled in after the table may be a WHERE clause.
    hasHole && operation.kind === 'write-rows' && operation.reach === 'all' && text.trimEnd().endsWith(HOLE)
      ? stepOf({ ...operation, reach: 'some' }, shared)
      : stepOf(operation, shared),
  );
}

export async function sqlReader(engine: Engine): Promise<SqlReader> {
  const parse =
    engine === 'postgresql'
      ? await (await import('./postgres/script.ts')).loadPostgres()
      : (await import('./dialects/statements.ts')).parserFor(engine);
  return (sql, origin = 1) => {
    const positionOf = positionFinder(sql);
    const outer = typeof origin === 'number' ? undefined : origin;
    return parse(sql).flatMap(({ start, text, operations, inner = [], demandsOnline }) => {
      const line = typeof origin === 'number' ? origin + positionOf(start).line - 1 : origin.line;
      const sent = text.includes(HOLE) || outer?.conditional ? undefined : { sql: text, line };
      return [
        ...stepsOf(operations, text, { line, sent, demandsOnline, conditional: outer?.conditional }),
        ...inner.flatMap((each) =>
          stepsOf(each.operations, each.text, {
            line: outer ? line : line + each.line,
            sent,
            inBlock: true,
            conditional: each.conditional || outer?.conditional,
          }),
        ),
      ];
    });
  };
}
