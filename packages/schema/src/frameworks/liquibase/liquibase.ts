import { posix } from 'node:path';
import { foldersAbove, isWithin, messageOf, splitLines } from '@tewip/core';
import type { Element } from '@tewip/importers';
import { HOLE, type Migration, type Operation, type Step, stepOf, unreadMigration } from '../../operation.ts';
import type { Reader, Reading } from '../reading.ts';
import { readSqlFile } from '../sql-files.ts';
import { childrenNamed, operationsOf } from './changes.ts';
import { isFormattedSql, parseChangelog } from './documents.ts';

/** Reads changelogs in the order in which they include each other. */
class Changelogs {
  readonly migrations: Migration[] = [];
  readonly #documents = new Map<string, Element | string>();
  readonly #seen = new Set<string>();
  readonly #properties = new Map<string, string>();
  readonly #files: readonly string[];
  readonly #reading: Reading;

  constructor(files: readonly string[], reading: Reading) {
    this.#files = files;
    this.#reading = reading;
  }

  readAll(): void {
    const changelogs = this.#files.filter((file) => this.#document(file));
    const named = new Set(changelogs.flatMap((file) => this.#namedBy(file, this.#document(file))));
    for (const file of this.#files) if (!named.has(file) && changelogs.includes(file)) this.#read(file);
    // What only a rollback names stays out.
    for (const file of this.#files) if (!named.has(file) || changelogs.includes(file)) this.#read(file);
  }

  /** Undefined for plain SQL, and the reason for what cannot be read. */
  #document(file: string): Element | string | undefined {
    const text = this.#reading.tree.read(file);
    if (text === undefined) return 'it is over 4 MiB';
    if (/\.sql$/i.test(file) && !isFormattedSql(text)) return undefined;
    try {
      if (!this.#documents.has(file)) this.#documents.set(file, parseChangelog(file, text));
    } catch (error) {
      this.#documents.set(file, messageOf(error).replace(/^is /, 'it is '));
    }
    return this.#documents.get(file);
  }

  #namedBy(file: string, element: Element | string | undefined): string[] {
    if (typeof element !== 'object') return [];
    if (/^(include|includeAll|sqlFile)$/.test(element.name)) return this.#resolve(file, element);
    return element.children.flatMap((child) => this.#namedBy(file, child));
  }

  /** A path starts at the changelog, or at a root of the class path, which may be any folder above it. */
  #resolve(file: string, { name, attributes }: Element): string[] {
    const path = (attributes.file ?? attributes.path ?? '').replace(/^classpath\*?:/, '').replaceAll('\\', '/');
    const places = foldersAbove(file)
      .map((folder) => posix.join(folder, `./${path}`).replace(/\/$/, ''))
      .reverse();
    if (name !== 'includeAll') return places.filter(this.#reading.tree.has).slice(0, 1);
    return (
      places
        .map((place) => this.#files.filter((each) => isWithin(place, each)).sort())
        .find((inside) => inside.length > 0) ?? []
    );
  }

  #applies({ attributes: { dbms, ignore } }: Element): boolean {
    const listed = (dbms || 'all')
      .toLowerCase()
      .replaceAll('mariadb', 'mysql')
      .split(/\s*,\s*/);
    const { engine } = this.#reading;
    if (ignore === 'true' || listed.includes(`!${engine}`)) return false;
    return listed.includes('all') || listed.includes(engine) || listed.every((each) => each.startsWith('!'));
  }

  #filled(element: Element): Element {
    const fill = (text: string): string =>
      text.replace(/\$\{([^}]+)\}/g, (_, key: string) => this.#properties.get(key) ?? HOLE);
    const attributes = Object.entries(element.attributes).map(([key, value]) => [
      key,
      /schemaName$/i.test(key) ? fill(value).replace(HOLE, '') : fill(value),
    ]);
    return {
      ...element,
      text: fill(element.text),
      attributes: Object.fromEntries(attributes),
      children: element.children.map((child) => this.#filled(child)),
    };
  }

  #changeSet(file: string, changeSet: Element, lines: string[]): void {
    const { readSql, engine } = this.#reading;
    const transaction = changeSet.attributes.runInTransaction !== 'false';
    const conditional = childrenNamed(changeSet, 'preConditions').length > 0;
    const edits = JSON.stringify(childrenNamed(changeSet, 'modifySql'));
    const add = (steps: Step[], source = file): void =>
      void this.migrations.push({ file: source, partOf: file, framework: 'liquibase', transaction, steps });
    let steps: Step[] = [];
    for (const change of changeSet.children.filter((each) => this.#applies(each))) {
      const statement = {
        line: change.line,
        quote: lines.slice(change.line - 1, change.line + (/\.xml$/i.test(file) ? 0 : 3)).join(' '),
        conditional,
      };
      const [source] = change.name === 'sqlFile' ? this.#resolve(file, change) : [];
      if (source) {
        add(steps);
        add(readSql(this.#reading.tree.read(source) ?? ''), source);
        steps = [];
      } else if (change.name === 'script') steps.push(...readSql(change.text, change.line));
      else if (change.name === 'sql') steps.push(...readSql(change.attributes.sql ?? change.text, statement));
      else if (change.name !== 'modifySql') {
        const why =
          change.name === 'sqlFile' ? 'its file is not in the project' : `Tewip does not know what ${change.name} does`;
        const operations: Operation[] = operationsOf(change, engine) ?? [{ kind: 'unread', why }];
        for (const operation of operations) {
          if (operation.kind === 'create-index') operation.concurrently = /concurrently/i.test(edits);
          if (operation.kind === 'add-constraint') operation.constraint.notValid ||= /not valid/i.test(edits);
          steps.push(stepOf(operation, statement));
        }
      }
    }
    add(steps);
  }

  #read(file: string): void {
    if (this.#seen.has(file)) return;
    this.#seen.add(file);
    const document = this.#document(file);
    if (typeof document !== 'object') {
      const migration = document ? unreadMigration(file, 'liquibase', document) : readSqlFile(file, this.#reading);
      this.migrations.push({ ...migration, framework: 'liquibase', transaction: true });
      return;
    }
    const lines = splitLines(this.#reading.tree.read(file) ?? '');
    this.migrations.push({ file, framework: 'liquibase', transaction: false, steps: [] });
    for (const element of document.children.filter((each) => this.#applies(each))) {
      const { name = '', value } = element.attributes;
      if (element.name === 'property' && value !== undefined && !this.#properties.has(name))
        this.#properties.set(name, value);
      if (element.name === 'changeSet') this.#changeSet(file, this.#filled(element), lines);
      if (element.name.startsWith('include')) for (const included of this.#resolve(file, element)) this.#read(included);
    }
  }
}

export const readLiquibase: Reader = async (files, reading) => {
  const changelogs = new Changelogs(files, reading);
  changelogs.readAll();
  return changelogs.migrations;
};
