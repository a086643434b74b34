import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { folder, git, junit, repository } from '@tewip/test-kit';
import { localModel } from '@tewip/test-kit/hosts';
import { verbs } from '@tewip/verbs';
import { expect, test, vi } from 'vitest';
import { version } from '../package.json';
import { TEWIP, tewip } from '../test/tewip.ts';

const HEAD =
  "import assert from 'node:assert';\nimport test from 'node:test';\nimport * as sum from '../src/sum.js';\n";
const BASE = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }',
  'src/sum.js': 'export const add = (a, b) => a + b;\n',
  'test/sum.test.js': `${HEAD}test('adds', () => assert.equal(sum.add(1, 2), 3));\n`,
};
const HOLLOW = { 'test/more.test.js': `${HEAD}test('subtracts', () => assert.ok(true));\n` };
const FAILED = '<testsuite><testcase name="adds"><failure message="expected 3 but was 4"/></testcase></testsuite>';

test('--version prints the version alone', () => {
  expect(tewip(folder(), ['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('--help lists every verb in a group, within 80 columns', () => {
  const { stdout } = tewip(folder(), ['--help']);
  const namesIn = (text) => [...text.matchAll(/^ {2}([a-z\d]+) {2}/gm)].map(([, name]) => name);
  expect(namesIn(stdout)).toEqual(expect.arrayContaining([...verbs.map(({ name }) => name), 'mcp']));
  const ungrouped = stdout.split('\n\n').find((group) => group.startsWith('Find your way:'));
  expect(namesIn(ungrouped)).toEqual(['discover', 'overview', 'help']);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test('a verdict exits 0, and only --strict makes it a gate', () => {
  const root = repository(BASE, HOLLOW);
  const [plain, strict] = [tewip(root, ['done', '--run']), tewip(root, ['done', '--run', '--strict'])];
  expect(plain.stdout.split('\n')[0]).toBe('✗ Not ready: a test cannot fail.');
  expect([plain.status, strict.status]).toEqual([0, 1]);
});

test('an accepted finding lets the gate pass, under the name that git knows', () => {
  const root = repository(BASE, HOLLOW);
  git(root, 'config', 'user.name', 'release-lead');
  const [{ id }] = JSON.parse(tewip(root, ['done', '--run', '--json']).stdout).findings;
  const { status, stdout } = tewip(root, ['done', '--run', '--strict', '--json', '--accept', `${id}=a placeholder`]);
  expect(JSON.parse(stdout).findings[0]).toMatchObject({
    decidedBy: { layer: 'person', name: 'release-lead' },
    accepted: { reason: 'a placeholder' },
  });
  expect(status).toBe(0);
});

test.each([
  [['done', '--rnu'], /unknown option '--rnu'.*--run/s],
  [['dnoe'], /unknown command 'dnoe'/],
  [['done', '--diff', 'nowhere'], /no branch, tag or commit "nowhere"/],
  [['done', '--accept', 'abc'], /does not give both/],
  [['done', '--timeout-ms', '1s'], /whole number/],
  [['done', '--json', '--format', 'text'], /cannot be used with/],
  [['explain', 'missing.xml'], /missing\.xml/],
  [['vouch', '--out', 'src'], /cannot be written to src/],
])('%j is refused with its cause, and no stack', (args, cause) => {
  const { status, stdout, stderr } = tewip(repository(BASE), args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('--out writes the report to the file in place of stdout', () => {
  const root = folder({ 'junit.xml': FAILED });
  const { stdout } = tewip(root, ['explain', 'junit.xml', '--format', 'markdown', '--out', 'out/report.md']);
  expect(stdout).toBe('');
  expect(readFileSync(join(root, 'out/report.md'), 'utf8')).toContain('expected 3 but was 4');
});

test('a report can come from stdin', () => {
  const { stdout } = tewip(folder(), ['explain', '-', '--json'], { input: FAILED });
  expect(JSON.parse(stdout).data.totals).toEqual({ total: 1, passed: 0, failed: 1, skipped: 0, flaky: 0 });
});

test('bare tewip suggests verbs with this project’s paths, and runs and writes nothing', () => {
  const touch = "import { writeFileSync } from 'node:fs';\nwriteFileSync('ran', '');\n";
  const root = repository(BASE, { 'test/touch.test.js': touch });
  const { suggestions } = JSON.parse(tewip(root, ['--json']).stdout).data;
  expect(suggestions).toEqual([
    { command: 'tewip done --run', why: 'judges the 1 file changed since main, by running the node:test suite' },
    { command: 'tewip vouch test', why: 'looks in 2 test files for tests that cannot fail' },
    { command: 'tewip suggest', why: 'looks in 1 source file for functions that no test reaches' },
  ]);
  expect(git(root, 'status', '--porcelain', '--ignored')).toBe('');
});

test.skipIf(process.platform === 'win32')('Ctrl-C ends the suite’s processes too', async () => {
  const hang = `import { renameSync, writeFileSync } from 'node:fs';
    writeFileSync('new', String(process.pid));
    renameSync('new', 'pid');
    setInterval(() => {}, 1000);`;
  const root = repository(BASE, { 'test/hang.test.js': hang });
  const child = spawn(process.execPath, [TEWIP, 'done', '--run'], { cwd: root, stdio: 'ignore' });
  await vi.waitUntil(() => existsSync(join(root, 'pid')), { timeout: 60_000 });
  const pid = readFileSync(join(root, 'pid'), 'utf8');
  const isRunning = () => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
  expect(isRunning()).toBe(true);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(false);
});

test('the bundle reads config.yaml', () => {
  const root = repository({ ...BASE, ...HOLLOW, '.tewip/config.yaml': 'ignore: [test/more.test.js]\n' });
  expect(tewip(root, ['vouch', '--strict'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^✓/) });
});

test('no CommonJS package is loaded by import(), which in a bundle loses its named exports', () => {
  const dist = join(TEWIP, '..');
  // The model library brings the login of a gateway that Tewip never calls.
  const isWrapper = (name) =>
    /^export default require_(?!token(_util)?\()/m.test(readFileSync(join(dist, name), 'utf8'));
  expect(readdirSync(dist).filter(isWrapper)).toEqual([]);
});

test.for(['openai', 'claude', 'gemini', 'azure', 'ollama'])('the bundle holds a client for %s', async (provider) => {
  const cwd = folder({ 'junit.xml': junit({ prints: 'The spooler is jammed' }) });
  const model = await localModel({ category: 'ENV', cause: 'the printer is jammed' });
  const env = { ...process.env, ...model.env, TEWIP_PROVIDER: provider, TEWIP_API_KEY: 'key', TRIAGE_LLM_MODEL: 'm' };
  const { stdout } = await promisify(execFile)(process.execPath, [TEWIP, 'explain', 'junit.xml'], { cwd, env });
  expect(stdout).toMatch(/perhaps because the printer is jammed.*\nModel \w+\/m: 1 call, .*cost unknown\.\n$/s);
});

test('a kill in the middle of prove leaves the project as it was, and the next run clears what is left', async () => {
  const [temporary, mark] = [folder(), join(folder(), 'started')];
  const waits = `${HEAD}import fs from 'node:fs';
    if (!fs.existsSync(${JSON.stringify(mark)})) {
      fs.writeFileSync(${JSON.stringify(mark)}, '');
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }`;
  const root = repository({ ...BASE, 'test/waits.test.js': waits });
  const env = { ...process.env, TMPDIR: temporary };
  const copies = () => readdirSync(temporary).filter((name) => name.startsWith('tewip-scratch-'));
  const child = spawn(process.execPath, [TEWIP, 'prove'], { cwd: root, env, stdio: 'ignore' });
  await vi.waitUntil(() => existsSync(mark), { timeout: 60_000 });
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect([git(root, 'status', '--porcelain', '--ignored'), copies().length]).toEqual(['', 1]);
  expect(tewip(root, ['prove', '--strict'], { env }).status).toBe(0);
  expect(copies()).toEqual([]);
});

test('a path that a flag’s list took is refused with the way to type it', () => {
  const cwd = repository({ 'app/cart.html': '<p>Cart</p>', 'axe.json': '{ "violations": [] }' });
  expect(tewip(cwd, ['access', '--report', 'axe.json', 'app']).stderr).toContain('--report takes every word after it');
  expect(tewip(cwd, ['access', '--report', 'app']).stderr).toMatch(/--output json`\.\n$/);
});
