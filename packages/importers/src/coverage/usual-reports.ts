import { existsSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';

/** Where tools write by default or by strong custom. Of a group, which one run writes together, the first is enough. */
const USUAL_PLACES = [
  [
    'coverage/coverage-final.json',
    'coverage/lcov.info',
    'coverage/cobertura-coverage.xml',
    'coverage/clover.xml',
    'coverage/coverage-summary.json',
  ],
  ['coverage/coverage.xml'],
  ['lcov.info'],
  ['coverage.info'],
  ['coverage.lcov'],
  ['coverage.xml'],
  ['coverage.json'],
  ['cobertura.xml'],
  ['coverage.cobertura.xml'],
  ['clover.xml'],
  ['build/logs/clover.xml'],
  ['coverage.out'],
  ['cover.out'],
  ['target/site/jacoco/jacoco.xml'],
  ['target/site/jacoco-aggregate/jacoco.xml'],
  ['build/reports/jacoco/test/jacocoTestReport.xml'],
  ['build/reports/kover/report.xml'],
];

/** Files of one run are written within moments of each other. */
const SAME_RUN_MS = 60_000;

/** The project paths of the coverage reports that lie in their usual places under these folders of `root`. */
export function usualCoverageReports(root: string, folders: readonly string[] = ['']): string[] {
  return [...new Set(folders)].flatMap((folder) =>
    USUAL_PLACES.flatMap((group) => {
      const present = group.flatMap((place) => {
        const path = posix.join(folder, place);
        return existsSync(join(root, path)) ? [{ path, written: statSync(join(root, path)).mtimeMs }] : [];
      });
      const newest = Math.max(...present.map(({ written }) => written));
      return present.find(({ written }) => newest - written < SAME_RUN_MS)?.path ?? [];
    }),
  );
}
