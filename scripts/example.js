import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { exampleRepository } from './example-repository.js';

const tewip = fileURLToPath(new URL('../apps/cli/dist/tewip.js', import.meta.url));

console.error('\nexample/change.patch leaves the tests of example/shop green. `tewip done --run` says:\n');
const args = [tewip, 'done', '--run', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: exampleRepository(), stdio: 'inherit' }).status ?? 1;
