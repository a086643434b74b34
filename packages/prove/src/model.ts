import type { MutationKind } from '@tewip/source';

export const STATUSES = ['no-coverage', 'survived', 'not-run', 'invalid', 'timeout', 'caught'] as const;

/** Of two suites' results for one bug, the later in STATUSES stands. */
export type MutantStatus = (typeof STATUSES)[number];

export type Verdict = {
  status: MutantStatus;
  /** The test that caught it. */
  by?: { name: string; file?: string | undefined } | undefined;
};

export type Mutant = Verdict & {
  /** The same when lines move. */
  id: string;
  file: string;
  line: number;
  kind: MutationKind;
  /** `was` lies between these offsets of the file's text, in UTF-16 units. */
  start: number;
  end: number;
  was: string;
  became: string;
};

/** A bug that is yet to be tried. */
export type Bug = Omit<Mutant, keyof Verdict> & {
  /** Its place in the plan, by which the workers know it. */
  index: number;
  /** The first line of the statement that it is in, where the language's statements are known. */
  unitLine: number | undefined;
  lastLine: number;
};

export const isNoticed = ({ status }: Verdict): boolean => status === 'caught' || status === 'timeout';

export const isUnnoticed = ({ status }: Verdict): boolean => status === 'survived' || status === 'no-coverage';

export function textWith({ start, end, became }: Bug, text: string): string {
  return text.slice(0, start) + became + text.slice(end);
}
