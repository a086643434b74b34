/** "Tewp", which marks the file as a history. */
export const APPLICATION_ID = 0x54657770;

/** A result is stored as its place here. Of two results of one test in one run, the later here stands. */
export const OUTCOMES = ['skipped', 'passed', 'flaky', 'failed'] as const;

/** Step N takes a file from version N to N + 1. A step that was released never changes. */
export const MIGRATIONS = [
  `CREATE TABLE runs (
     id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, at INTEGER NOT NULL, code TEXT, origin TEXT NOT NULL,
     whole_run_of TEXT
   );
   CREATE INDEX runs_by_time ON runs (at);
   CREATE TABLE parts (
     digest TEXT PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, duration_ms INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX parts_by_run ON parts (run);
   CREATE TABLE tests (id INTEGER PRIMARY KEY, name TEXT NOT NULL, file TEXT NOT NULL, UNIQUE (name, file));
   -- The run's time is repeated in the key, so that a test's latest results lie side by side.
   CREATE TABLE results (
     test INTEGER NOT NULL REFERENCES tests, at INTEGER NOT NULL,
     run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, status INTEGER NOT NULL, duration_ms INTEGER NOT NULL,
     PRIMARY KEY (test, at, run)
   ) WITHOUT ROWID;
   CREATE INDEX results_by_run ON results (run, status);
   CREATE TABLE failures (
     run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, test INTEGER NOT NULL, status INTEGER NOT NULL,
     failure TEXT NOT NULL, PRIMARY KEY (run, test)
   );`,
];
