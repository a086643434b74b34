// Installs and builds the workspace with nothing but Node and npm. Plain JavaScript, as it runs before any install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const stampFile = join(root, 'node_modules', '.tewip-lock-hash');

/** @param {string} command @param {string[]} args */
function run(command, args) {
  // A global install from git passes its own target down to us, and the workspace must not follow it there.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location)$/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: `${join(root, 'node_modules', '.bin')}${delimiter}${process.env.PATH}`,
    TEWIP_SETTING_UP: '1',
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  };
  // Output goes to stderr, so that `npm pack --json` and pipes stay clean.
  const { status } = spawnSync(command, args, {
    cwd: root,
    env,
    stdio: [0, 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error(`Set-up stopped: \`${command} ${args.join(' ')}\` failed.`);
    process.exit(status ?? 1);
  }
}

// The install below runs this script again, as `prepare`.
if (!process.env.TEWIP_SETTING_UP) {
  const lockHash = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex');
  const installedByPnpmJustNow =
    process.env.npm_lifecycle_event === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm');
  const upToDate = existsSync(stampFile) && readFileSync(stampFile, 'utf8') === lockHash;
  if (!installedByPnpmJustNow && !upToDate) {
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    run('npx', [
      '--yes',
      packageManager,
      'install',
      '--frozen-lockfile',
      '--config.confirmModulesPurge=false',
      '--reporter=append-only',
      '--loglevel=warn',
    ]);
  }
  writeFileSync(stampFile, lockHash);
  run('turbo', ['run', 'build', '--output-logs=errors-only']);
}
