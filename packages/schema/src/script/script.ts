import { posix } from 'node:path';
import { foldersAbove, type Tree } from '@tewip/core';
import { type Code, type ProgramLanguage, programReader, UnreadableSource } from '@tewip/source';
import type { Reading } from '../frameworks/reading.ts';
import {
  type Column,
  type Engine,
  type Framework,
  HOLE,
  type Migration,
  type Operation,
  type Step,
  stepOf,
  unreadMigration,
} from '../operation.ts';
import { type Host, Machine, TooMuchWork } from './machine.ts';
import { type Class, is, type Link, pathOf, Scope, type Source, textsWithin, UNKNOWN, type Value } from './value.ts';

type Parse = (file: string, text: string) => Code[];

const DIALECT_NAMES: [RegExp, Record<Engine, string>][] = [
  [
    /\b(dialect\.name|engine\.name|connection\.vendor)$/,
    { postgresql: 'postgresql', mysql: 'mysql', sqlite: 'sqlite' },
  ],
  [/\badapter_name$/, { postgresql: 'PostgreSQL', mysql: 'Mysql2', sqlite: 'SQLite' }],
  [/\bgetDriverName$/, { postgresql: 'pgsql', mysql: 'mysql', sqlite: 'sqlite' }],
  [/\b(getDialect|options\.(type|dialect))$/, { postgresql: 'postgres', mysql: 'mysql', sqlite: 'sqlite' }],
];
const DIALECT_TESTS: Record<string, Engine | 'other'> = {
  IsNpgsql: 'postgresql',
  IsMySql: 'mysql',
  IsSqlite: 'sqlite',
  IsSqlServer: 'other',
};

/** Leaves a call as a value, and what it is given uncalled. */
export const keepCall = (links: Link[]): Value => ({ kind: 'chain', links });

function importedFile(tree: Tree, from: string, { file }: Source): string | undefined {
  const folder = posix.dirname(file);
  if (file.endsWith('.py')) {
    const [, dots = '', path = ''] = /^(\.*)(.*)$/.exec(from) ?? [];
    const roots = dots ? [posix.join(folder, '../'.repeat(dots.length - 1))] : foldersAbove(file);
    const stems = roots.map((root) => posix.join(root, path.replaceAll('.', '/')));
    const found = stems.flatMap((stem) => [`${stem}.py`, posix.join(stem, '__init__.py')]).find(tree.has);
    // A project may have a folder that is named after the library.
    return /^(alembic|django|sqlalchemy)\b/.test(from) ? undefined : found;
  }
  if (!from.startsWith('.')) return undefined;
  const stem = posix.join(folder, from);
  const endings = ['', '.js', '.ts', '.cjs', '.mjs', '/index.js', '/index.ts'];
  return [...endings.map((ending) => stem + ending), stem.replace(/\.js$/, '.ts')].find(
    (path) => /\.[cm]?[jt]s$/.test(path) && tree.has(path),
  );
}

/** One migration in a programming language: follows it, and keeps the steps that a framework's reader finds. */
export class Script {
  readonly engine: Engine;
  readonly machine: Machine;
  readonly top: Scope;
  steps: Step[] = [];
  /** The framework's meaning of a call. */
  onCall: Host['link'] = keepCall;
  onLeave: NonNullable<Host['leave']> = () => {};
  readonly #reading: Reading;
  readonly #parse: Parse;
  readonly #modules = new Map<string, Scope | undefined>();

  constructor(source: Source, reading: Reading, parse: Parse) {
    this.engine = reading.engine;
    this.#reading = reading;
    this.#parse = parse;
    this.top = new Scope(source);
    this.machine = new Machine(source, {
      link: (links, last) => this.#dialect(links, last) ?? (last.called ? this.onCall(links, last) : undefined),
      leave: (value) => this.onLeave(value),
      load: (from, importer) => this.#load(from, importer),
    });
  }

  #dialect(links: Link[], { name }: Link): Value {
    if (Object.hasOwn(DIALECT_TESTS, name)) return DIALECT_TESTS[name] === this.engine;
    const path = pathOf(links.slice(-2));
    return DIALECT_NAMES.find(([pattern]) => pattern.test(path))?.[1][this.engine];
  }

  #load(from: string, importer: Source): Scope | undefined {
    const file = importedFile(this.#reading.tree, from, importer);
    const text = file && this.#reading.tree.read(file);
    if (!file || !text || this.#modules.has(file)) return this.#modules.get(file ?? '');
    const [scope, { onCall }] = [new Scope({ file, text }), this];
    this.#modules.set(file, scope);
    this.onCall = keepCall;
    try {
      this.machine.flow.body(this.#parse(file, text), scope);
    } catch (error) {
      if (!(error instanceof UnreadableSource)) throw error;
    }
    this.onCall = onCall;
    return scope;
  }

  /** Follows the file's top level, and gives what it returns. */
  start(): Value {
    const { file, text } = this.top.source;
    return this.machine.flow.body(this.#parse(file, text), this.top);
  }

  /** The file's classes, those inside a module too. */
  classes(scope = this.top): Class[] {
    const own = [...new Set(scope.names.values())].flatMap((value) =>
      typeof value !== 'function' && is('class', value) && value.scope.parent === scope ? value : [],
    );
    return own.flatMap((each) => [each, ...this.classes(each.scope)]);
  }

  /** Calls the function that holds the forward path. */
  forward(entry: Value, name: string, ...args: Value[]): void {
    if (!is('function', entry)) throw new UnreadableSource(`it has no ${name} that Tewip can follow`);
    this.machine.invoke(entry, args);
  }

  /** Gives the reason if `work` cannot follow the file. */
  attempt<Result>(work: () => Result): Result | { why: string } {
    try {
      return work();
    } catch (error) {
      if (error instanceof RangeError) return { why: 'it is nested too deeply, or builds too large a value' };
      if (error instanceof UnreadableSource || error instanceof TooMuchWork) return { why: error.message };
      throw error;
    }
  }

  /** Whether one of the project's files with such a name has such a text. */
  settingsSay(name: RegExp, text: RegExp): boolean {
    return this.#reading.filesNamed(name).some((file) => text.test(this.#reading.tree.read(file) ?? ''));
  }

  /** Gives UNKNOWN, as the result of a call that has been dealt with. */
  add({ statement }: Pick<Link, 'statement'>, ...operations: Operation[]): Value {
    if (operations.length === 0) this.steps.push({ kind: 'other', statement });
    for (const operation of operations) this.steps.push(stepOf(operation, statement));
    return UNKNOWN;
  }

  unknown(link: Link): Value {
    return this.add(link, { kind: 'unread', why: `Tewip does not know what ${link.name} does` });
  }

  /** The SQL file that a value names, such as the argument of a call that reads one. */
  fileNamedIn(value: Value): string | undefined {
    const { tree, filesNamed } = this.#reading;
    const named = textsWithin(value).findLast((text) => /^[^\n]*\.\w*sql$/i.test(text));
    if (!named) return undefined;
    const ending = named
      .split(HOLE)
      .at(-1)
      ?.replace(/^[./\\]+/, '')
      .replace(/[/\\]/g, '.');
    // An embedded resource is named by its path, with dots.
    const matches = filesNamed(/\.\w*sql$/i).filter((path) => `.${path.replaceAll('/', '.')}`.endsWith(`.${ending}`));
    const nearest = foldersAbove(this.top.source.file)
      .map((folder) => matches.filter((path) => path.startsWith(folder)))
      .findLast((inside) => inside.length > 0);
    return nearest?.length === 1 ? tree.read(nearest[0] ?? '') : undefined;
  }

  sql(link: Pick<Link, 'statement'>, value: Value): Value {
    const text = typeof value === 'string' && !/^\S+\.\w*sql$/.test(value) ? value : this.fileNamedIn(value);
    if (text === undefined) return this.add(link, { kind: 'unread', why: 'its SQL is known only when it runs' });
    for (const step of this.#reading.readSql(text, link.statement)) this.steps.push(step);
    return UNKNOWN;
  }

  /** A table whose columns are those that `define` adds. Its indexes and keys cost nothing, as it is empty. */
  create(link: Link, table: string, ifMissing: boolean, define: () => void): Value {
    const outer = this.steps;
    this.steps = [];
    define();
    const inner = this.steps;
    this.steps = outer;
    const columns = inner.flatMap((step): Column | [] => (step.kind === 'add-column' ? step.column : []));
    outer.push(...inner.filter(({ statement }) => statement.sent));
    // Whatever its name, a new table harms nothing.
    return table.includes(HOLE) ? this.add(link) : this.add(link, { kind: 'create-table', table, columns, ifMissing });
  }
}

/** Gives a function that follows one file with `read`. A file that cannot be followed gives the reason. */
export async function scriptReader(language: ProgramLanguage, reading: Reading) {
  const lower = await programReader(language);
  const lowered = new Map<string, Code[]>();
  return <Result>(file: string, read: (script: Script) => Result): Result | { why: string } => {
    const parse: Parse = (path, text) => {
      const code = lowered.get(path) ?? lower(path, text);
      if (path !== file) lowered.set(path, code);
      return code;
    };
    const text = reading.tree.read(file);
    if (text === undefined) return { why: 'it is over 4 MiB' };
    const script = new Script({ file, text }, reading, parse);
    return script.attempt(() => read(script));
  };
}

/** A reader of files that stand alone. `read` gives whether the migration runs in a transaction. */
export function eachScript(
  framework: Framework,
  language: ProgramLanguage,
  read: (script: Script) => Migration['transaction'],
) {
  return async (files: readonly string[], reading: Reading): Promise<Migration[]> => {
    const follow = await scriptReader(language, reading);
    return files.map((file) => {
      const result = follow(file, (script) => ({ transaction: read(script), steps: script.steps }));
      return 'why' in result ? unreadMigration(file, framework, result.why) : { file, framework, ...result };
    });
  };
}
