// Runs the verbs that only read on each checkout that corpus/trial.json lists, and exits 1 if one crashes or its
// number of findings differs. With --write it stores the numbers: read each new finding against its source first.
// Usage: tsx eval/trial.ts FOLDER_OF_CHECKOUTS [--write]
import type { Report } from '@tewip/core';
import { output, TEWIP } from './checkouts.ts';
import { recount } from './corpus-counts.ts';

const LINES = [
  'vouch',
  'schema',
  'access',
  'secure --offline',
  'suggest',
  'review --diff HEAD~1',
  'done --diff HEAD~1',
];

recount('trial.json', (folder) =>
  Object.fromEntries(
    LINES.map((line) => {
      const { verb, findings }: Report = JSON.parse(
        output(folder, process.execPath, TEWIP, ...line.split(' '), '--json'),
      );
      return [verb, findings.length];
    }),
  ),
);
