export type Verdict = 'sound' | 'cannot-fail' | 'no-comparison' | 'undecided' | 'skipped';

/** Why a check cannot fail its test. */
export type Reason =
  'unfinished-expectation' | 'self-comparison' | 'constant-check' | 'swallowed-failure' | 'never-runs';

/** What keeps a test from running, or its failure from counting. */
export type Held = {
  by: 'skipped' | 'conditional-skip' | 'expected-to-fail' | 'shadowed-by-only' | 'not-collected';
  line: number;
  quote: string;
};

export type Check = {
  /** Another file than the test's, for a check in a helper. */
  file: string;
  line: number;
  quote: string;
  /** It can fail the test. */
  live: boolean;
  /** Why it is not live. */
  reason?: Reason;
  /** In a subtest that is listed as a test of its own too, and reported there. */
  inSubtest?: true;
  /** Under an `if`, a `catch`, or a loop or callback that may not run. */
  conditional: boolean;
  /** The normalised expression under test, with single-assignment locals and helpers' parameters inlined. */
  subject: string;
  /** The same in every style: `equal`, `not equal`, `truthy`, `throws`, `<`..., else the library's own name. */
  matcher: string;
  /** Normalised, like `subject`. */
  expected?: string;
  strength: 'exact' | 'partial' | 'existence';
};

export type JudgedTest = {
  file: string;
  line: number;
  endLine: number;
  /** Its suites and its title, joined by ` > `. */
  name: string;
  title: string;
  verdict: Verdict;
  /** Set for `cannot-fail`. */
  reason?: Reason;
  /** For `undecided`: the call that could not be followed. */
  unfollowed?: { file: string; line: number; quote: string };
  held?: Held;
  /** Those in followed helpers too, and those of a skipped test. */
  checks: Check[];
  /** Without layout, comments or title: the same for a moved, renamed or reformatted test. */
  body: string;
  /** The names that it calls or refers to, sorted. */
  uses: string[];
  /** The normalised rows of its literal tables. */
  rows?: string[];
  /** A `tewip-ignore: reason` comment in or just above it. */
  setAside?: { line: number; reason: string };
};

export type Judgement = { tests: JudgedTest[]; unread: { file: string; why: string }[] };

export type VouchData = { tests: Pick<JudgedTest, 'file' | 'line' | 'name' | 'verdict' | 'reason'>[] };
