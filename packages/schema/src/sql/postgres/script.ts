import { messageOf } from '@tewip/core';
import { type CreateFunctionStmt, loadModule, type Node, parsePlPgSQLSync, parseSync } from 'libpg-query';
import { HOLE, type Operation } from '../../operation.ts';
import type { Parsed } from '../read-sql.ts';
import { splitStatements, withoutPlaceholders } from '../tokens.ts';
import { as, each, words } from './nodes.ts';
import { operationsOf } from './statements.ts';

type Inner = NonNullable<Parsed['inner']>;

/** The text that an expression of PL/pgSQL gives to EXECUTE, with holes. */
function textOf(node: Node | undefined): string {
  const constant = as(node, 'A_Const')?.sval;
  if (constant) return constant.sval ?? '';
  const joined = as(node, 'A_Expr');
  if (words(joined?.name)[0] === '||') return textOf(joined?.lexpr) + textOf(joined?.rexpr);
  const call = as(node, 'FuncCall');
  if (words(call?.funcname).at(-1) !== 'format') return HOLE;
  const [pattern = HOLE, ...values] = (call?.args ?? []).map(textOf);
  return pattern.replace(/%(?:(\d+)\$)?([sIL])/g, (_, place: string | undefined, form: string) => {
    const value = (place ? values[Number(place) - 1] : values.shift()) ?? HOLE;
    return form === 'I' ? `"${value}"` : form === 'L' ? `'${value}'` : value;
  });
}

function queryAt(node: unknown, key: string): string {
  return Reflect.get(Object(Reflect.get(Object(node), key)?.PLpgSQL_expr), 'query') ?? '';
}

function sqlRunBy(tag: string, node: unknown): string | undefined {
  if (tag === 'PLpgSQL_stmt_execsql') return queryAt(node, 'sqlstmt');
  if (tag === 'PLpgSQL_stmt_perform' || tag === 'PLpgSQL_stmt_call') return queryAt(node, 'expr');
  if (tag === 'PLpgSQL_stmt_commit') return 'COMMIT AND CHAIN';
  if (tag !== 'PLpgSQL_stmt_dynexecute') return undefined;
  const select = as(parseSync(`SELECT ${queryAt(node, 'query')}`).stmts?.[0]?.stmt, 'SelectStmt');
  return textOf(each(select?.targetList, 'ResTarget')[0]?.val);
}

/** The SQL statements in a tree of PL/pgSQL. Handlers of errors are not the forward path. */
function statementsIn(tree: unknown, firstLine: number, conditional = false): Inner {
  if (typeof tree !== 'object' || tree === null) return [];
  return Object.entries(tree).flatMap(([tag, node]): Inner => {
    if (tag === 'exceptions' || tag === 'datums') return [];
    const sql = sqlRunBy(tag, node);
    if (sql === undefined) return statementsIn(node, firstLine, conditional || /^PLpgSQL_stmt_(?!block)/.test(tag));
    const line = firstLine + (node.lineno ?? 1) - 1;
    return parseScript(sql).map(({ text, operations }) => ({ line, text, operations, conditional }));
  });
}

function optionOf(options: Node[] | undefined, name: string): Node | undefined {
  return each(options, 'DefElem').find(({ defname }) => defname === name)?.arg;
}

function functionOf({ funcname, options }: CreateFunctionStmt, text: string): Operation {
  const volatility = as(optionOf(options, 'volatility'), 'String')?.sval ?? 'volatile';
  const language = as(optionOf(options, 'language'), 'String')?.sval;
  const [source = ''] = words(as(optionOf(options, 'as'), 'List')?.items);
  // Read only if a migration calls it, as most functions are for triggers and for the application.
  const body = (): Operation[] => {
    try {
      const statements = language === 'plpgsql' ? statementsIn(parsePlPgSQLSync(text), 0) : parseScript(source);
      return statements.flatMap(({ operations }) => operations);
    } catch (error) {
      return [{ kind: 'unread', why: `the function that it calls does not parse: ${messageOf(error)}` }];
    }
  };
  // PostgreSQL puts a plain SQL function's body in its place, so its own label does not decide.
  const volatile = volatility !== 'volatile' ? false : language === 'sql' ? undefined : true;
  return { kind: 'create-function', name: words(funcname).at(-1) ?? '', volatile, body };
}

function parsedFrom(node: Node | undefined, start: number, text: string): Parsed {
  const routine = as(node, 'CreateFunctionStmt');
  if (routine) return { start, text, operations: [functionOf(routine, text)] };
  const block = as(node, 'DoStmt');
  if (!block) return { start, text, operations: operationsOf(node) };
  const language = as(optionOf(block.args, 'language'), 'String')?.sval ?? 'plpgsql';
  if (language !== 'plpgsql') return { start, text, operations: [{ kind: 'unread', why: `it is in ${language}` }] };
  const linesBeforeBody = text.slice(0, Math.max(0, text.search(/[$']/))).split('\n').length - 1;
  return { start, text, operations: [], inner: statementsIn(parsePlPgSQLSync(text), linesBeforeBody) };
}

function parseWhole(sql: string): Parsed[] {
  // The parser counts bytes.
  const bytes = Buffer.byteLength(sql) === sql.length ? undefined : Buffer.from(sql);
  let [byte, start] = [0, 0];
  return (parseSync(sql).stmts ?? []).map(({ stmt, stmt_location: from = 0, stmt_len: length }) => {
    const to = length ? from + length : undefined;
    start = bytes ? start + bytes.toString('utf8', byte, from).length : from;
    byte = from;
    return parsedFrom(stmt, start, (bytes ? bytes.toString('utf8', from, to) : sql.slice(from, to)).trimEnd());
  });
}

function parseOne(text: string, start: number): Parsed[] {
  let fault: unknown;
  for (const attempt of new Set([text, withoutPlaceholders(text)])) {
    try {
      return parseWhole(attempt).map((parsed) => ({ ...parsed, start: start + parsed.start }));
    } catch (error) {
      fault ??= error;
    }
  }
  if (/^(select|insert)\b/i.test(text) && text.includes(HOLE)) return [{ start, text, operations: [{ kind: 'code' }] }];
  const why = text.includes(HOLE)
    ? 'part of it is known only when it runs'
    : `PostgreSQL’s parser says: ${messageOf(fault)}`;
  return [{ start, text, operations: [{ kind: 'unread', why }] }];
}

function parseScript(sql: string): Parsed[] {
  if (sql.trim() === '') return [];
  try {
    return parseWhole(sql);
  } catch {
    // One bad statement must not hide the others, nor must the settings of psql or the rows of a dump.
    const blanked = sql.replace(
      /^\\(set|echo|timing|(un)?restrict)\b.*|(?<=\bfrom stdin;\r?\n)[\s\S]*?^\\\.$/gim,
      (lines) => lines.replace(/./g, ' '),
    );
    return splitStatements(blanked, 'postgresql').flatMap((tokens) => {
      const start = tokens[0]?.start ?? 0;
      return parseOne(blanked.slice(start, tokens.at(-1)?.end), start);
    });
  }
}

export async function loadPostgres(): Promise<(sql: string) => Parsed[]> {
  await loadModule();
  return parseScript;
}
