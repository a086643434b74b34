export type Outcome = 'passed' | 'failed' | 'flaky' | 'skipped';

/** What makes a test the same one in another run. `file` is a project path, or '' where the report gives none. */
export type TestId = { name: string; file: string };

export type CiRun = {
  provider: string;
  id: string;
  /** Tells a retry from the first try, where both have one `id`. */
  attempt?: string | undefined;
  url?: string | undefined;
  pullRequest?: string | undefined;
};

/** Where a run took place, and on what code. */
export type Origin = {
  commit?: string | undefined;
  branch?: string | undefined;
  /** Absent if it is not known. */
  onDefaultBranch?: boolean | undefined;
  /** A fingerprint of the files that were tested. Absent if they are not known. */
  code?: string | undefined;
  /** Those files were the commit's, with nothing uncommitted. */
  clean: boolean;
  /** The files in which that code differs from the default branch. Absent if they are not known. */
  touched?: string[] | undefined;
  /** The platform and the CI job. A pass in one setting says nothing of a failure in another. */
  setting: string;
  ci?: CiRun | undefined;
};

type Verdict = {
  category: string;
  confidence: number;
  rule: string;
  decidedBy: 'rule' | 'run' | 'model' | 'person';
};

export type StoredFailure = { shape: string; type?: string | undefined; message: string; diagnosis: Verdict };

export type Result = TestId & { status: Outcome; durationMs: number; failure?: StoredFailure | undefined };

export type Run = {
  /** The same for all the reports of one run, in any history. */
  key: string;
  /** Milliseconds since 1970. */
  at: number;
  origin: Origin;
  /** Set when Tewip itself ran all of the project's suites to their end: the commands. */
  wholeRunOf?: string | undefined;
};

/** One report. A history holds each `digest` once. */
export type Part = { digest: string; durationMs: number; results: readonly Result[] };

export type CountedRun = Run & { durationMs: number; totals: Record<Outcome, number> };

export type Sighting<Of extends Run = Run> = Pick<Result, 'status' | 'durationMs' | 'failure'> & { run: Of };

export type Period = {
  /** Oldest first. */
  runs: CountedRun[];
  /** Each test that failed or was flaky in them, with all its results there, oldest first. */
  troubled: (TestId & { sightings: Sighting<CountedRun>[] })[];
};
