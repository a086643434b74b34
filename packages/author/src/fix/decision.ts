import type { Report } from '@tewip/core';

/** One locator, rewritten. `start` and `end` are offsets into the file's text. */
export type Edit = { file: string; line: number; start: number; end: number; was: string; became: string };

export type FixDecision = {
  test: string;
  at?: { file: string; line?: number } | undefined;
  /**
   * `proved`: the test passes with the edits. `unproved`: no candidate was shown to do that. `refused`: it is drift,
   * but a guard forbids trying. `not-drift`: no rule is sure enough that it is.
   */
  outcome: 'proved' | 'unproved' | 'refused' | 'not-drift';
  why: string;
  diagnosis: { category: string; confidence: number; rule: string };
  tried: { locator: string; result: string }[];
  edits: Pick<Edit, 'file' | 'line' | 'was' | 'became'>[];
};

export type FixData = {
  applied: boolean;
  /** One for each failed test. */
  decisions: FixDecision[];
};

export type FixReport = Report<FixData>;
