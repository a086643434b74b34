import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { project } from '../test/project.ts';

afterEach(() => vi.unstubAllEnvs());

/** It is not ready until it has been asked three times, and it starts a daemon that has left its group. */
const APP = `
const { pid } = require('child_process').spawn('tail', ['-f', '/dev/null'], { detached: true, stdio: 'ignore' });
require('fs').writeFileSync('pids', process.pid + ' ' + pid);
process.on('SIGTERM', () => {});
let asked = 0;
require('http')
  .createServer((request, response) => response.writeHead(++asked < 3 ? 503 : 200).end(asked < 3 ? 'warming' : 'warm'))
  .listen(process.env.PORT, '127.0.0.1', () => console.error('listening'));`;
const ASK = 'fetch(process.argv[2]).then((response) => response.text()).then(console.log);';

const launching = (launch, step = 'node ${project}/ask.cjs ${url}') =>
  project({
    'app.cjs': APP,
    'ask.cjs': ASK,
    'scenarios/a.yaml': `host: cli\nurl: http://127.0.0.1:\${port}/\nlaunch: ${launch}\nsteps:\n  - ${step}\n`,
  });

async function expectStopped(pids) {
  // A process whose parent has gone may be left as a zombie.
  const isRunning = (pid) => existsSync(`/proc/${pid}/fd/0`);
  await vi.waitFor(() => expect(pids.split(' ').filter(isRunning)).toEqual([]), 20_000);
}

async function listening() {
  const server = createServer((_, response) => response.end('mine')).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return server.address().port;
}

test.each([
  ['node app.cjs', 'warm'],
  ["{ run: node app.cjs, ready: { port: '${port}' } }", 'warming'],
  ['{ run: node app.cjs, ready: { output: listening } }', 'warming'],
])('waits as %s says, and stops all that the app started', async (launch, answer) => {
  const { run, read } = launching(launch);
  expect((await run({ update: true })).status).toBe('pass');
  expect(read('out/a/raw.txt')).toContain(`\n${answer}\n`);
  await expectStopped(read('pids'));
});

test('stops the app after an error', async () => {
  const { run, read } = launching('node app.cjs', 'tewip-no-such-program');
  expect((await run()).data.errored).toBe(1);
  expect(read('out/a/app.log')).toBe('listening\n');
  await expectStopped(read('pids'));
});

test('stops the app when the run is aborted', async () => {
  const { root, run, read } = launching('node app.cjs', 'sh -c "touch ${project}/playing; exec tail -f /dev/null"');
  const stopper = new AbortController();
  const running = run({ signal: stopper.signal });
  await vi.waitFor(() => expect(existsSync(join(root, 'playing'))).toBe(true), 60_000);
  stopper.abort(new Error('stopped'));
  await expect(running).rejects.toThrow('stopped');
  await expectStopped(read('pids'));
});

test.each([
  ['sh -c "echo no database; exit 3"', /exited with 3 before it was ready.*no database/s],
  ['tewip-no-such-program', /exited with 127.*not found/s],
  ['{ run: tail -f /dev/null, timeoutSeconds: 1 }', /not ready after 1 s: http:\S+ does not answer/],
  ['{ run: node app.cjs, ready: {} }', /Nothing says when the app is ready/],
])('says why %s never became ready', async (launch, cause) => {
  const { run, read } = launching(launch);
  await run();
  expect(read('out/a/error.txt')).toMatch(cause);
});

test('an app that dies under the scenario is an error', async () => {
  const step = `sh -c 'pid=$(cut -d" " -f1 \${project}/pids); kill -9 $(cat \${project}/pids); while kill -0 $pid; do :; done'`;
  const { run } = launching('node app.cjs', step);
  expect((await run({ update: true })).findings[0].message).toMatch(/The app was killed while the scenario ran/);
});

test('will not launch where something already listens, and plays against that with --no-launch', async () => {
  const { root, run, read } = launching(`{ run: node app.cjs, port: ${await listening()} }`);
  expect((await run({ update: true })).findings[0].message).toMatch(/already in use/);
  expect((await run({ update: true, launch: false })).status).toBe('pass');
  expect([read('out/a/raw.txt').includes('\nmine\n'), existsSync(join(root, 'pids'))]).toEqual([true, false]);
});

test('with --no-launch, a port that would have been chosen comes from PORT', async () => {
  const { run } = launching('node app.cjs');
  vi.stubEnv('PORT', '');
  expect((await run({ launch: false })).findings[0].message).toMatch(/Set PORT/);
  vi.stubEnv('PORT', String(await listening()));
  expect((await run({ launch: false, update: true })).status).toBe('pass');
});

test('with --no-launch, a secret of the launch is still hidden', async () => {
  vi.stubEnv('DB_PASSWORD', 'open-sesame');
  const launch = `{ run: node app.cjs, port: ${await listening()}, env: { PASSWORD: "\${secret.DB_PASSWORD}" } }`;
  const { run, read } = launching(launch, 'printenv DB_PASSWORD');
  await run({ update: true, launch: false });
  expect(read('out/a/raw.txt')).toContain('<secret:DB_PASSWORD>');
});
