/** What a file depends on: another file, or a group of them. */
export type Link = {
  /** A project path, or a group's name after a slash, such as `/package tax`. */
  to: string;
  /**
   * `use`: it imports it, or names what it declares. `types`: only its types. `unit`: they are built or loaded together.
   * `mention`: a string happens to name it, which is reason to run a test but no proof that the file is tested.
   */
  by: 'use' | 'types' | 'unit' | 'mention';
};

/** Why a file may reach more than its links show: anything at all, or anything in the build unit of the test that runs. */
export type Blind = { why: string; line?: number; reaches: 'anything' | 'unit' };

export type Links = { links: Link[]; blind?: Blind | undefined };

/** One language's part. */
export type Reader = {
  read(file: string, text: string): Links;
  /** The group of all that is built with this test. Needed where a `Blind` reaches a `unit`. */
  unitOf?(test: string): string;
  /** What is loaded for this test although nothing in it says so. */
  loadedFor?(test: string): Link[];
};

/** Signs in code that it reaches what no import shows. The first that matches counts. */
export type Signs = readonly [pattern: RegExp, does: string, reaches?: Blind['reaches']][];

export const STARTS_PROGRAM = 'starts a program';
export const READS_FILES = 'reads files';
export const LOADS_COMPUTED = 'loads a computed path';
export const REFLECTS = 'finds code by reflection or injection';

export function linked(by: Link['by'], targets: Iterable<string>): Link[] {
  return Array.from(targets, (to) => ({ to, by }));
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, Math.max(0, index)).split('\n').length;
}

export function blindBy(signs: Signs, code: string): Blind | undefined {
  for (const [pattern, does, reaches = 'anything'] of signs) {
    const match = pattern.exec(code);
    if (!match) continue;
    const quote = match[0].replace(/^\W+|\W+$/g, '').replace(/\s+/g, ' ');
    return { why: `${does} (${quote})`, line: lineAt(code, match.index + match[0].search(/\S/)), reaches };
  }
  return undefined;
}

/** The text with each match blanked, and its lines where they were. */
export function without(pattern: RegExp, text: string, keep: (match: string) => string = () => ''): string {
  return text.replace(pattern, (match) => keep(match) + match.replace(/[^\n]+/g, ''));
}

/** The first group of each match. */
export function captures(pattern: RegExp, text: string): string[] {
  return Array.from(text.matchAll(pattern), (match) => match.slice(1).find(Boolean) ?? '');
}
