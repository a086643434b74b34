import { execFile, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commit, folder, git, junit, repository, write } from '@tewip/test-kit';
import { localModel } from '@tewip/test-kit/hosts';
import { expect, test } from 'vitest';
import { TEWIP } from '../test/tewip.ts';

const DIE = fileURLToPath(new URL('../test/die-at-write.cjs', import.meta.url));

const tewipThatMayDie = (cwd, line, env = {}) =>
  new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: folder(), ...env } };
    const args = line.split(' ').map((word) => (word === 'OUT' ? folder() : word));
    execFile(process.execPath, ['--require', DIE, TEWIP, ...args], options, (error, _, stderr) =>
      resolve({ killed: error?.signal === 'SIGKILL', refusal: error?.code === 2 ? stderr : undefined }),
    );
  });

const HEAD = "const assert = require('node:assert');\nconst { total } = require('../src/cart.js');\n";
const testOf = (name, check) => `${HEAD}const { test } = require('node:test');\ntest('${name}', () => ${check});\n`;
const cart = (body) => ({ 'src/cart.js': `exports.total = (sum, code) => {\n  return ${body};\n};\n` });
const SHOP = {
  '.gitignore': '*.xml\n',
  'package.json': '{ "scripts": { "test": "node --test" } }',
  ...cart('sum + 5'),
  'test/cart.test.js': testOf('adds postage', 'assert.equal(total(10), 15)'),
  '.tewip/corrections.jsonl':
    '{"version":1,"kind":"security","at":"2026-01-01T00:00:00Z","by":"a","reason":"b","place":"c","decision":"noise"}',
};
const plan = (more) => ({
  '.tewip/plans/cart.json': JSON.stringify({ feature: 'Cart', scenarios: [{ id: 'S1', title: 'Postage', ...more }] }),
});
const edit = (find, replace) => ({ cause: 'A slip.', edits: [{ file: 'src/cart.js', find, replace }] });
const REPLAY = 'replay --scenarios scenarios --baselines baselines --out OUT';

/** What git would commit, less the times and digests that differ from run to run. */
function filesIn(root) {
  const steady = (text) => text.replace(/\d{4}-?\d\d-?\d\dT[\d:.-]+Z|[\w+/]{40,}=*/g, '');
  const files = git(root, 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  return Object.fromEntries(
    files
      .filter((file) => !/\.tewip-draft$|^\.tewip\/\.gitignore$/.test(file))
      .map((file) => [steady(file), steady(readFileSync(join(root, file), 'utf8'))]),
  );
}

const CASES = {
  'flaky --apply': {
    opens: 'flaky',
    async prepare(root) {
      for (const [run, result] of ['passed', 'flaky', 'passed', 'flaky', 'flaky'].entries()) {
        write(root, { 'junit.xml': junit({ 'adds postage': result }) });
        await tewipThatMayDie(root, 'explain junit.xml --record', { CI_RUN_ID: `${run}` });
      }
    },
  },
  'correct security src/cart.js:1 noise made-up': { opens: 'correct --list' },
  'perf run.jtl --record': {
    opens: 'perf run.jtl',
    files: { 'run.jtl': '1700000000000,60,Home,200,OK,a,text,true\n' },
  },
  [`${REPLAY} --update`]: {
    opens: REPLAY,
    files: { 'scenarios/cart.yaml': 'host: cli\nsteps:\n  - cat ${project}/src/cart.js\n' },
    async prepare(root) {
      await tewipThatMayDie(root, `${REPLAY} --update`);
      commit(root, cart('5 + sum'));
    },
  },
  'plan Cart': {
    opens: 'trace',
    replies: [{ risks: [], scenarios: [{ title: 'Postage', priority: 'high', steps: ['Pay'], expected: 'It is 5' }] }],
  },
  write: {
    opens: 'trace',
    files: plan(),
    replies: [{ file: 'test/more.test.js', code: testOf('costs 5', 'assert.equal(total(0), 5)') }],
  },
  'build free-cart-total': {
    opens: 'run',
    replies: [
      { file: 'test/free.test.js', code: testOf('is free', "assert.equal(total(10, 'FREE'), 10)") },
      edit('sum + 5', "code === 'FREE' ? sum : sum + 5"),
    ],
  },
  'fix --code junit.xml --apply': {
    opens: 'run',
    replies: [edit('sum - 5', 'sum + 5')],
    prepare(root) {
      write(root, cart('sum - 5'));
      spawnSync('node', ['--test', '--test-reporter=junit', '--test-reporter-destination=junit.xml'], { cwd: root });
    },
  },
  'attest --out build.json': { opens: 'vouch', files: { 'build.json': 'an earlier bundle' } },
  'vouch --out report.txt': { opens: 'vouch', files: { 'report.txt': 'an earlier report' } },
  'prove --mutation-report bugs.json': { opens: 'vouch', files: { 'bugs.json': 'earlier bugs' } },
  'learn --labels labels.jsonl': { opens: 'learn', files: { 'labels.jsonl': 'earlier labels' } },
  'pursue Cart --run --act': {
    opens: 'pursue Cart',
    files: plan({ tests: [{ file: 'test/cart.test.js', name: 'adds postage' }] }),
  },
};

test.for(Object.keys(CASES))('a kill at any write of `%s` leaves each file whole, old or new', async (line) => {
  const { files, prepare, replies = [], opens } = CASES[line];
  const start = repository({ ...SHOP, ...files });
  await prepare?.(start);
  const killed = [];
  let finished = '';
  while (!finished) {
    const root = folder();
    cpSync(start, root, { recursive: true, preserveTimestamps: true });
    const { env } = await localModel(...replies);
    const outcome = await tewipThatMayDie(root, line, { ...env, DIE_AT: `${killed.length + 1}` });
    expect(outcome.refusal).toBeUndefined();
    if (outcome.killed) killed.push(root);
    else finished = root;
  }
  const [before, after] = [filesIn(start), filesIn(finished)];
  expect(after).not.toEqual(before);
  expect(killed).not.toEqual([]);
  for (const root of killed) {
    const left = filesIn(root);
    for (const file of Object.keys({ ...before, ...left })) expect([before[file], after[file]]).toContain(left[file]);
    expect((await tewipThatMayDie(root, opens)).refusal).toBeUndefined();
  }
});
