import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const example = fileURLToPath(new URL('../example', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'tewip-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A folder that is removed when this program ends. */
export function temporaryFolder() {
  return mkdtempSync(join(scratch, 'folder-'));
}

/** Makes a repository of a folder, with all that is in it committed on main. @param {string} cwd */
export function commitAll(cwd) {
  const author = ['-c', 'user.name=Tewip', '-c', 'user.email=tewip@example.invalid', '-c', 'commit.gpgsign=false'];
  execFileSync('git', ['init', '--quiet', '--initial-branch=main'], { cwd });
  execFileSync('git', ['add', '--all'], { cwd });
  execFileSync('git', [...author, 'commit', '--quiet', '--no-verify', '--message=Start'], { cwd });
}

/** The example shop on main, with the example change on top of it. */
export function exampleRepository() {
  const cwd = temporaryFolder();
  cpSync(join(example, 'shop'), cwd, { recursive: true });
  commitAll(cwd);
  execFileSync('git', ['apply', join(example, 'change.patch')], { cwd });
  return cwd;
}
