import { expect, test } from 'vitest';
import { diagnoseLog } from './log.ts';

const WRITERS = {
  plain: (line) => `${line}\n`,
  GitHub: (line) => `2025-03-01T10:00:00.1234567Z ##[error]${line}\r\n`,
  GitLab: (line) =>
    `2025-03-01T10:00:00.123456Z 01E section_end:1740823200:step_script\r\x1b[0K\x1b[31;1m${line}\x1b[0;m\n`,
  Jenkins: (line) => `[2025-03-01T10:00:00.123Z] \x1b[8mha:////4Kx+AAAA=\x1b[0m${line}\n`,
};

test.each([
  ['write /var/lib/docker/tmp/x: no space left on device', 'log-disk-full'],
  ['Error response from daemon: manifest for shop:9 not found: manifest unknown', 'log-image-pull'],
  ['ERROR: Job failed: failed to pull image "shop:9" with specified policies [always]', 'log-image-pull'],
  ['FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory', 'log-out-of-memory'],
  ['Process completed with exit code 137.', 'log-killed'],
  ['Killed', 'log-killed'],
  ['Bind for 0.0.0.0:5432 failed: port is already allocated', 'log-port-in-use'],
  ['Failed to initialize container postgres:16', 'log-service-down'],
  ["*** WARNING: Service runner-1-mysql-0 probably didn't start properly.", 'log-service-down'],
  ["fatal: unable to access 'https://git.test/a': Could not resolve host: git.test", 'log-network'],
])('%s', (line, rule) => {
  for (const write of Object.values(WRITERS)) {
    expect(diagnoseLog(`\uFEFF${['Starting', line, 'Cleaning up'].map(write).join('')}`)).toMatchObject([
      { rule, line: 2, category: 'ENV', evidence: [line], gate: { clears: false } },
    ]);
  }
});

test.each([
  '',
  'Process completed with exit code 1.',
  '  ✓ reports no space left on device',
  '$ grep "pull access denied for" out.txt',
  '2025-03-01T10:00:00.1234567Z \x1b[36;1mecho "no space left on device"\x1b[0m',
  'Warning: Docker pull failed with exit code 1, back off 8.5 seconds before retry.',
  "Service mysql probably didn't start properly.\n\x1b[32;1mJob succeeded\x1b[0;m\n",
  `connect ECONNREFUSED\n${'a test passes\n'.repeat(60)}##[error]Process completed with exit code 1.`,
])('finds nothing (%#)', (log) => {
  expect(diagnoseLog(log)).toEqual([]);
});

test('gives each cause once, at its first line', () => {
  const found = diagnoseLog('no space left on device\nKilled\nno space left on device');
  expect(found.map(({ rule, line, evidence }) => [rule, line, evidence.at(-1)])).toEqual([
    ['log-disk-full', 1, 'The log has 2 such lines.'],
    ['log-killed', 2, 'Killed'],
  ]);
});
