import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const TEWIP = fileURLToPath(new URL('../dist/tewip.js', import.meta.url));

/** Runs the built command. `env` is added to this process's own. */
export function tewip(cwd: string, args: readonly string[], { env, ...options }: SpawnSyncOptions = {}) {
  const merged = { ...process.env, FORCE_COLOR: undefined, TEWIP_ATTEST_KEY: undefined, ...env };
  return spawnSync(process.execPath, [TEWIP, ...args], { ...options, cwd, env: merged, encoding: 'utf8' });
}
