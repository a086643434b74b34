import { literally } from '@tewip/core';
import pluralize from 'pluralize';
import { snakeCase } from '../names.ts';
import type { Removal } from '../rules/rule.ts';

/** `sure`: it is tied to the table, and not only near it. `implied`: a model has the column without naming it. */
export type Mention = { line: number; text: string; sure: boolean; implied?: boolean };

/** `full_name`, `fullName` and `FullName` are one word. */
export const folded = (word: string): string => word.replaceAll('_', '').toLowerCase();

const COMMENT = /^\s*(\/\/|#(?![[{])|--|\/?\*|<!--)/;
const IGNORES = /ignored_columns|ignore_columns?\b|@ignore\b|NotMapped/;
const DECLARES = /\b(class|model|struct|interface|type|record|view)\s+\w|\b(\w+Table|define|Table|Entity)\s*[(<]/;
const NAMES_ITS_TABLE = /\b(db_table|__tablename__|table_name|tableName|\$table)\b\s*[=:]|@@map\(/;
const IN_SQL = String.raw`\b(?:from|join|into|update(?=.*\bset\b|\s+\S+\s*$(?<![,;)'\x22]))|table)\s+(?:\W?\w+\W?\.)?\\?["\x60[]?`;
const CAPITALISES_FIELDS = /\.(cs|cshtml|razor|go|sql)$/i;
const LONGEST_STATEMENT = 25;

export function tableWords({ table, model }: Removal): Set<string> {
  const name = table.replace(/.*\./, '');
  const names = [name, ...(model ? [model] : [])].map(snakeCase);
  return new Set(names.flatMap((each) => [each, pluralize.singular(each), pluralize(each)]).map(folded));
}

export function ownWords(removal: Removal): Set<string> {
  const { column, field } = removal;
  return column || field ? new Set([column, field].flatMap((word) => (word ? folded(word) : []))) : tableWords(removal);
}

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
const indentOf = (line: string): number => line.search(/\S/);

/** The lines that open the blocks around a line, innermost first. */
function openersOf(lines: string[], index: number): number[] {
  const openers: number[] = [];
  let indent = indentOf(lines[index] ?? '');
  for (let at = index - 1; at >= 0 && indent > 0; at--) {
    const line = lines[at] ?? '';
    if (indentOf(line) < 0 || indentOf(line) >= indent || /^\s*[{)]\S?\s*$/.test(line)) continue;
    openers.push(at);
    indent = indentOf(line);
  }
  return openers;
}

/** The lines of one file that name a table or one of its columns. */
export class Mentions {
  readonly #lines: string[];
  readonly #removal: Removal;
  readonly #table: Set<string>;
  readonly #file: string;

  constructor(file: string, lines: string[], removal: Removal) {
    this.#file = file;
    this.#lines = lines;
    this.#removal = removal;
    this.#table = tableWords(removal);
  }

  /** `full_name` may be `fullName`, and in some languages `FullName`. Elsewhere a capital starts a class. */
  #spellsColumn(word: string): boolean {
    const { column, field, to } = this.#removal;
    const isClass = /^[A-Z][a-z]/.test(word) && !CAPITALISES_FIELDS.test(this.#file);
    const isSpelling = (name: string): boolean =>
      word === name || (!isClass && (snakeCase(word) === snakeCase(name) || word.toLowerCase() === name.toLowerCase()));
    return word !== to && [column, field].some((name) => name !== undefined && isSpelling(name));
  }

  #namesTable(text: string): boolean {
    return wordsOf(text).some((word) => this.#table.has(folded(word)));
  }

  /** Whether a line starts the definition of the table's model, by its name or by the table that it names. */
  #declaresModel(index: number): boolean {
    const line = this.#lines[index] ?? '';
    if (!DECLARES.test(line)) return false;
    const declared = /\b(?:class|model|struct|interface|type|record|view)\s+(?:\w+::)*(\w+)/.exec(line)?.[1];
    if (
      declared
        ? this.#table.has(folded(declared.replace(/(?<=.)(Entity|Model|Record|Row)$/, '')))
        : this.#namesTable(line)
    )
      return true;
    const after = this.#lines.slice(index + 1);
    const end = after.findIndex(
      (next) => indentOf(next) >= 0 && indentOf(next) <= indentOf(line) && !/^\s*\{/.test(next),
    );
    const settings = [this.#lines[index - 1] ?? '', ...after.slice(0, end < 0 ? undefined : end)];
    return settings.some((each, at) => (at === 0 ? /^\s*[@[]/ : NAMES_ITS_TABLE).test(each) && this.#namesTable(each));
  }

  #isTied(index: number, word: string): boolean {
    const line = this.#lines[index] ?? '';
    const receivers = [
      ...line.matchAll(new RegExp(String.raw`(\w+)\W?(?:[?&!]?\.|\??->|::|\[:?)["'\x60]?${word}\b`, 'g')),
    ].map(([, name = '']) => snakeCase(name));
    if (
      receivers.some((name) => [...this.#table].some((table) => folded(name) === table || name.endsWith(`_${table}`)))
    )
      return true;
    const isOwn =
      receivers.length === 0 || receivers.some((name) => name.length <= 2 || /^(self|this|cls)$/.test(name));
    const openers = openersOf(this.#lines, index);
    const isDeclaration = new RegExp(
      String.raw`^\s*(\w+\s+[\w<>?[\] ]*)?["']?${word}\b|["':]${word}\b|(self|this)\W+${word}\b`,
      'i',
    ).test(line);
    if (isOwn && isDeclaration && openers.some((at) => this.#declaresModel(at))) return true;
    if (!isOwn) return false;
    // A query: the model with a call on it, or SQL, on this line or on one that opens its brackets.
    const open = openers.filter(
      (at) =>
        index - at < LONGEST_STATEMENT &&
        /[({[]\s*$/.test(this.#lines[at] ?? '') &&
        !/\b(function|def|class|if|for)\b|=>\s*\{/.test(this.#lines[at] ?? ''),
    );
    const queried = [index, ...open].flatMap((at) => [
      ...(this.#lines[at] ?? '').matchAll(
        /(?:\b([A-Z]\w+)|\b(?:prisma|db|tx)\.(\w+))(?:\.|::)[a-z]|\b(?:knex|table|from)\(["'](\w+)/g,
      ),
    ]);
    const isArgument = new RegExp(String.raw`["':]${word}\b|\b${word}(__\w+)?\s*[:=]`).test(line);
    if (isArgument && queried.some((match) => this.#table.has(folded(match[1] ?? match[2] ?? match[3] ?? ''))))
      return true;
    return this.#isInQuery(index);
  }

  #isInQuery(index: number): boolean {
    const ends = (line: string | undefined): boolean =>
      line === undefined || /^\s*$|["'`)];?,?\s*$(?<!\w"\s*,?\s*)|;\s*$/.test(line);
    let [first, last] = [index, index];
    while (
      index - first < LONGEST_STATEMENT &&
      !/\b(select|insert|update)\s/i.test(this.#lines[first] ?? '') &&
      !ends(this.#lines[first - 1])
    )
      first--;
    while (last - index < LONGEST_STATEMENT && !ends(this.#lines[last])) last++;
    const text = this.#lines.slice(first, last + 1).join('\n');
    return /\b(select|insert|update|delete)\s/i.test(text) && this.#sql().test(text);
  }

  #sql(): RegExp {
    return new RegExp(`${IN_SQL}${literally(this.#removal.table.replace(/.*\./, ''))}\\b`, 'i');
  }

  /** `isRare`: no other table has such a column, and it is no everyday word. If it `isIgnored`, only SQL reaches it. */
  ofColumn(isRare: boolean, isIgnored: boolean): Mention[] {
    const isAboutTable = this.#lines.some((line) => this.#namesTable(line));
    let isIgnoring = false;
    return this.#lines.flatMap((text, index) => {
      const ignores = isIgnoring || IGNORES.test(text) || /^\s*\[NotMapped/.test(this.#lines[index - 1] ?? '');
      isIgnoring = ignores && (/[[(]\s*$/.test(text) || (isIgnoring && !/[\])]/.test(text)));
      const word = wordsOf(text)
        .map((each) => each.replace(/(?<=\w)__\w+$/, ''))
        .find((each) => this.#spellsColumn(each));
      if (!word || ignores || COMMENT.test(text) || /^\s*(import|using|use)\s/.test(text)) return [];
      const sure = isIgnored
        ? this.#isInQuery(index) && !new RegExp(String.raw`\bas\s+${word}\b`, 'i').test(text)
        : this.#isTied(index, word) || (isRare && isAboutTable);
      return sure || isRare ? { line: index + 1, text, sure } : [];
    });
  }

  ofTable(): Mention[] {
    const name = this.#removal.table.replace(/.*\./, '');
    const sql = this.#sql();
    return this.#lines.flatMap((text, index) => {
      if (COMMENT.test(text) || !this.#namesTable(text)) return [];
      const called = [
        ...text.matchAll(/\b([A-Z]\w+)(?:\.|::)[a-z]|\b(?:prisma|db|tx|_?context|dbContext)\.(\w+)|DbSet<(\w+)/g),
      ];
      const isQuoted =
        /\b(knex|table\w*|Table|from|join|Entity|define|map)\b|_table|tablename/.test(text) &&
        /["'`:]/.test(text.charAt(text.indexOf(name) - 1));
      const sure =
        sql.test(text) ||
        isQuoted ||
        this.#declaresModel(index) ||
        called.some((match) => this.#table.has(folded(match[1] ?? match[2] ?? match[3] ?? '')));
      return sure || (name.includes('_') && wordsOf(text).includes(name)) ? { line: index + 1, text, sure } : [];
    });
  }

  /** Active Record reads a table's columns as it starts, so its model uses each one that it does not ignore. */
  ofRailsModel(): Mention | 'ignored' | undefined {
    const index = this.#lines.findIndex(
      (line, at) => /<\s*(::)?(ApplicationRecord|ActiveRecord::Base)/.test(line) && this.#declaresModel(at),
    );
    if (index < 0) return undefined;
    const { column = '' } = this.#removal;
    const listedAfter = (start: string): string[] =>
      [...this.#lines.join('\n').matchAll(new RegExp(String.raw`${start}([^\n[(]*(?:[[(][^\])]*)?)`, 'g'))].flatMap(
        ([, list = '']) => wordsOf(list),
      );
    const ignored = listedAfter(String.raw`ignored?_columns?\b`).flatMap((word) =>
      /^[A-Z_]+$/.test(word) ? listedAfter(String.raw`\b${word}\s*=`) : word,
    );
    if (ignored.includes(column)) return 'ignored';
    const text = `${this.#lines[index]?.trim()} (it does not ignore ${column})`;
    return { line: index + 1, text, sure: true, implied: true };
  }
}
