// Usage: tsx eval/scale.ts [VERB…]
// Runs each verb on generated projects of a usual size and of ten times that, with its heap capped.
// The peer is the verb's own run at the usual size. Exits 1 if a run fails, or its CPU grows faster than the job.
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TEWIP } from './checkouts.ts';
import { deepProject, junitOf, textsOf, wideProject } from './scale/projects.ts';
import { FEATURE, REPLIES, SLIP } from './scale/replies.ts';

const HEAP_MB = 512;
const SCALE = 10;
const RECORDED_RUNS = 5;
const PRELOAD = new URL('scale/usage.js', import.meta.url).href;
const RESULTS = '--report reports/junit.xml --coverage reports/lcov.info';
const REPLAY = 'replay --scenarios scenarios --baselines reports/baselines --out reports/replay';
const LOOKING_BACK = ['history', 'flaky', 'note'];

const WIDE = [
  ...[
    'overview',
    'discover',
    'vouch',
    'pick',
    'review',
    'suggest',
    'standards',
    'access',
    'schema',
    'secure --offline',
  ],
  ...[`done ${RESULTS}`, `attest ${RESULTS}`, 'coverage --report reports/lcov.info', 'perf reports/load.jtl'],
  ...['explain reports/junit.xml', 'bugs reports/junit.xml --project SHOP', 'report reports/junit.xml'],
  ...[
    'trace --report reports/junit.xml',
    'trace --report reports/no-files.xml',
    'explain reports/no-files.xml',
    'jira reports/plan.json --export xray',
    'pursue SHOP-1',
    'recall made up',
    'learn',
    'correct security src/area0/ba.js:2 noise made-up',
    ...LOOKING_BACK,
  ],
  ...[`${REPLAY} --update`, REPLAY, 'design reports/frame.json --url PAGE', 'spec prices', 'plan prices'],
];
const DEEP = [
  ...['run --coverage', 'done --run', 'incident reports/stack.txt', 'prove --diff main'],
  ...['build FEATURE --dry-run', 'write large', 'fix --code reports/failed.xml'],
];

const server = createServer((request, response) => {
  request.resume();
  const isPage = request.method === 'GET';
  const content = JSON.stringify(REPLIES[request.url?.split('/')[1] ?? '']);
  const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }];
  response.writeHead(200, { 'content-type': isPage ? 'text/html' : 'application/json' });
  response.end(isPage ? `<p>${textsOf(Number(request.url?.slice(1)) || 1).join('<p>')}` : JSON.stringify({ choices }));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const scratch = mkdtempSync(join(tmpdir(), 'tewip-scale-'));

const verbOf = (line: string): string => line.split(' ')[0] ?? '';

type Usage = { seconds: number; megabytes: number; said: string };

async function measure(cwd: string, line: string, scale: number, more: NodeJS.ProcessEnv = {}): Promise<Usage> {
  const file = join(scratch, 'usage.json');
  const model = REPLIES[verbOf(line)]
    ? { TEWIP_BASE_URL: `${origin}/${verbOf(line)}`, TRIAGE_LLM_CACHE: 'off' }
    : { TRIAGE_LLM: 'off' };
  const env = { PATH: process.env.PATH, HOME: scratch, USAGE_FILE: file, ...model, ...more };
  const words = line.split(' ').map((word) => ({ PAGE: `${origin}/${scale}`, FEATURE })[word] ?? word);
  const args = [`--max-old-space-size=${HEAP_MB}`, '--import', PRELOAD, TEWIP, ...words];
  const said = await new Promise<string>((resolve, reject) =>
    execFile(process.execPath, args, { cwd, env, maxBuffer: 2 ** 30 }, (error, stdout, stderr) =>
      error ? reject(new Error(stderr.trim().slice(-300))) : resolve(stdout.slice(0, stdout.indexOf('\n'))),
    ),
  );
  const used: NodeJS.ResourceUsage = JSON.parse(readFileSync(file, 'utf8'));
  return { seconds: (used.userCPUTime + used.systemCPUTime) / 1e6, megabytes: Math.round(used.maxRSS / 1024), said };
}

async function record(root: string, scale: number): Promise<void> {
  for (let run = 1; run <= RECORDED_RUNS; run++) {
    writeFileSync(join(root, 'reports/earlier.xml'), junitOf(500 * scale, run));
    await measure(root, 'explain reports/earlier.xml --record', scale, { CI_RUN_ID: `${run}` });
  }
}

function breakATest(root: string): void {
  const file = join(root, SLIP.file);
  writeFileSync(file, readFileSync(file, 'utf8').replace(SLIP.find, SLIP.replace));
  const reporter = ['--test-reporter=junit', '--test-reporter-destination=reports/failed.xml'];
  spawnSync(process.execPath, ['--test', ...reporter], { cwd: root });
}

const wanted = process.argv.slice(2);
try {
  for (const [make, all] of [[wideProject, WIDE] as const, [deepProject, DEEP] as const]) {
    const lines = all.filter((line) => wanted.length === 0 || wanted.includes(verbOf(line)));
    if (lines.length === 0) continue;
    const [usual, large] = [join(scratch, `${make.name}-usual`), join(scratch, `${make.name}-large`)];
    for (const [root, scale] of [[usual, 1] as const, [large, SCALE] as const]) {
      make(root, scale);
      if (lines.some((line) => LOOKING_BACK.includes(line))) await record(root, scale);
    }
    for (const line of lines) {
      if (verbOf(line) === 'fix') [usual, large].forEach(breakATest);
      try {
        const [one, ten] = [await measure(usual, line, 1), await measure(large, line, SCALE)];
        const growth = ten.seconds / one.seconds;
        if (growth > SCALE) process.exitCode = 1;
        const [cpu, memory] = [[one, ten].map(({ seconds }) => seconds.toFixed(1)), [one.megabytes, ten.megabytes]];
        console.log(
          `${line}\n  CPU ${cpu.join(' → ')} s (${growth.toFixed(1)}×), memory ${memory.join(' → ')} MB\n  ${ten.said}`,
        );
      } catch (error) {
        process.exitCode = 1;
        console.log(`${line}\n  failed: ${error}`);
      }
    }
  }
} finally {
  server.close();
  rmSync(scratch, { recursive: true, force: true });
}
