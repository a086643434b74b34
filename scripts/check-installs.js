// Installs Tewip outside the checkout in each way that the docs offer, and has it judge the example change.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { commitAll, exampleRepository, temporaryFolder } from './example-repository.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILT = new Set(['.git', 'node_modules', 'dist', 'assets', '.turbo']);
// What `npm run` sets would point the installs back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix$)/i.test(name)),
);

/** @param {string} cwd @param {string} command @param {string[]} args */
function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** @param {string} folder */
function pack(folder) {
  const destination = temporaryFolder();
  run(join(root, folder), join(root, 'node_modules/.bin/pnpm'), 'pack', '--pack-destination', destination);
  return join(destination, readdirSync(destination)[0] ?? '');
}

/** @param {string} json */
function assertExampleVerdict(json) {
  /** @type {{ data: { questions: { id: string, answer: string }[] } }} */
  const { data } = JSON.parse(json);
  const answers = Object.fromEntries(data.questions.map(({ id, answer }) => [id, answer]));
  assert.deepEqual(answers, { passing: 'yes', 'can-fail': 'no', 'checks-kept': 'no', tested: 'no' });
}

/** @param {string} source */
function checkCommand(source) {
  const prefix = temporaryFolder();
  run(prefix, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, '--loglevel=error', source);
  const [tewip, project] = [join(prefix, 'bin/tewip'), exampleRepository()];
  assertExampleVerdict(run(project, tewip, 'done', '--run', '--json'));
  // Python needs the grammars, which are files beside the bundle.
  writeFileSync(join(project, 'test_total.py'), 'def test_total():\n    assert True\n');
  assert.equal(
    JSON.parse(run(project, tewip, 'vouch', 'test_total.py', '--json')).data.tests[0].verdict,
    'cannot-fail',
  );
  // So is PostgreSQL's parser, and PGlite is an optional dependency.
  writeFileSync(join(project, 'change.sql'), 'CREATE TABLE a (b int); ALTER TABLE a DROP COLUMN c;');
  assert.equal(
    JSON.parse(run(project, tewip, 'schema', 'change.sql', '--rehearse', '--json')).findings[0].rule,
    'fails-in-rehearsal',
  );
  console.log(`ok: tewip works when installed from ${basename(source)}`);
}

function checkLibraries() {
  const project = temporaryFolder();
  const tarballs = Object.fromEntries(
    readdirSync(join(root, 'packages')).map((name) => [`@tewip/${name}`, `file:${pack(`packages/${name}`)}`]),
  );
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', dependencies: tarballs }));
  run(project, 'npm', 'install', '--loglevel=error');
  for (const name of Object.keys(tarballs)) {
    const types = readFileSync(join(project, 'node_modules', name, 'dist/index.d.ts'), 'utf8');
    assert.match(types, /export/, `${name} has no types`);
    run(project, process.execPath, '--input-type=module', '--eval', `await import('${name}')`);
  }
  const program = `import { done } from '@tewip/done';
    console.log(JSON.stringify(await done({ cwd: process.argv[2], run: true })));`;
  writeFileSync(join(project, 'judge.js'), program);
  assertExampleVerdict(run(project, process.execPath, 'judge.js', exampleRepository()));
  console.log('ok: the libraries work when installed from tarballs');
}

function gitUrl() {
  const copy = join(temporaryFolder(), 'tewip.git');
  cpSync(root, copy, { recursive: true, filter: (path) => !BUILT.has(basename(path)) });
  commitAll(copy);
  return `git+${pathToFileURL(copy)}`;
}

checkCommand(pack('apps/cli'));
checkCommand(gitUrl());
checkLibraries();
