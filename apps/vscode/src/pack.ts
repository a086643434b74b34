// Puts the built command, with all that it loads, beside the extension's bundle, and has vsce pack them.
import { copyFileSync, cpSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { runProcess } from '@tewip/core';
import { manifest } from './manifest.ts';

const STAGE = 'dist/extension';
const VSIX = 'dist/tewip.vsix';
const COMMAND = '../cli';
/** Fetched when it is wanted: as a dependency, it would add 200 packages to each install from git. */
const VSCE = '@vscode/vsce@3.9.2';
const PACKAGE_FOLDER = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;
const NEVER_LOADED = /\.(map|d\.[cm]?ts)$/;

/** By name, the folders of the packages that the command's bundle leaves out. */
function packagesOutsideTheBundle(): Map<string, string> {
  const require = createRequire(resolve(COMMAND, 'package.json'));
  const before = new Set(Object.keys(require.cache));
  // Loading libsql shows which of its native builds this machine takes.
  require('libsql');
  const loaded = Object.keys(require.cache).filter((file) => !before.has(file));
  const optional = Object.keys(require('./package.json').optionalDependencies).map((name) =>
    realpathSync(join(COMMAND, 'node_modules', name)),
  );
  return new Map(
    [...loaded, ...optional].map((path) => {
      const [folder = '', name = ''] = PACKAGE_FOLDER.exec(path) ?? [];
      return [name, folder];
    }),
  );
}

for (const path of [`${STAGE}/assets`, `${STAGE}/dist/node_modules`, VSIX])
  rmSync(path, { recursive: true, force: true });
for (const folder of ['dist', 'assets']) cpSync(join(COMMAND, folder), join(STAGE, folder), { recursive: true });
const packages = packagesOutsideTheBundle();
// vsce leaves out a `node_modules` at the top, unless it may ask npm about it.
for (const [name, folder] of packages)
  cpSync(folder, join(STAGE, 'dist/node_modules', name), {
    recursive: true,
    filter: (path) => !NEVER_LOADED.test(path),
  });
copyFileSync('README.md', join(STAGE, 'README.md'));
copyFileSync('../../LICENSE', join(STAGE, 'LICENSE'));
const files = ['dist', 'assets', 'README.md', 'LICENSE'];
writeFileSync(join(STAGE, 'package.json'), JSON.stringify({ ...manifest, files }, undefined, 2));

const isMusl = [...packages.keys()].some((name) => name.includes('musl'));
const target = `${isMusl ? 'alpine' : process.platform}-${process.arch === 'arm' ? 'armhf' : process.arch}`;
const options = ['--no-dependencies', '--allow-missing-repository', '--target', target, '--out', resolve(VSIX)];
const npx = ['--yes', '--prefer-offline', '--ignore-scripts', '--loglevel=error', VSCE];
const { exitCode, stdout, stderr } = await runProcess('npx', [...npx, 'package', ...options], {
  cwd: STAGE,
  timeoutMs: 600_000,
});
if (exitCode !== 0) throw new Error(`vsce did not pack the extension:\n${stdout}${stderr}`);
console.log(`Packed ${resolve(VSIX)}, for ${target}.`);
