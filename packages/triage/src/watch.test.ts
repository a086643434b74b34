import { repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { history } from './period/look-back.ts';
import { watch } from './watch.ts';

const TEST = `require('node:test')('prices', () => {
  require('node:fs').appendFileSync('written-by-the-test.txt', '.');
  require('node:assert').equal(require('./shop.js').price, 1);
});`;

test('runs the command again on a save, explains the failure, and records each run', async () => {
  const cwd = repository({ 'shop.js': 'exports.price = 1;', 'shop.test.js': TEST });
  const stop = new AbortController();
  const steps = [() => write(cwd, { 'shop.js': 'exports.price = 22;' }), () => stop.abort()];
  const onProgress = (message) => message.startsWith('Waiting') && steps.shift()();
  const reports = [];
  for await (const report of watch({ cwd, command: 'node --test', signal: stop.signal, onProgress }))
    reports.push(report);
  expect(reports).toMatchObject([
    { status: 'pass' },
    { status: 'fail', findings: [{ test: 'prices', category: 'REAL_BUG', byChange: 'likely' }] },
  ]);
  expect((await history({ cwd })).data.grid.rows).toEqual([{ test: 'prices', cells: ['passed', 'failed'] }]);
});
