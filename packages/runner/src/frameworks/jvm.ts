import { existsSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isWithin, type Tree } from '@tewip/core';
import { foldersUpFrom, inFolder } from '../folders.ts';
import type { Run } from './framework.ts';

/** The sources under `dir` in a folder such as `src/test` or `src/jvmTest`. */
export function jvmTestSources(tree: Tree, dir: string): string[] {
  return tree.files.filter(
    (file) =>
      isWithin(dir, file) && /(^|\/)(src\/(test|(jvm|common)Test)|^test)\/.*\.(java|kt|scala|groovy)$/.test(file),
  );
}

/** The project's wrapper script, which pins the tool's version, or else the tool. */
export function wrapperOr(tool: string, wrapper: string, tree: Tree, dir: string): string {
  const home = foldersUpFrom(dir).find((folder) => tree.has(inFolder(folder, wrapper)));
  return home === undefined ? tool : `${posix.relative(`/${dir}`, `/${home}`) || '.'}/${wrapper}`;
}

/** Where a folder has both builds, its tests run once: with Gradle if only Gradle has a wrapper there. */
export function prefersGradle(tree: Tree, dir: string): boolean {
  return tree.has(inFolder(dir, 'gradlew')) && !tree.has(inFolder(dir, 'mvnw'));
}

/** A wrapper that was committed from Windows or unpacked from a zip is not marked as a program. */
export function jvmProgram({ program, cwd }: Run): string[] {
  const [first = ''] = program;
  const isScript = /(^|\/)(mvnw|gradlew)$/.test(first) && existsSync(join(cwd, first));
  const isMarked = (): boolean => (statSync(join(cwd, first)).mode & 0o111) !== 0;
  return isScript && process.platform !== 'win32' && !isMarked() ? ['sh', ...program] : program;
}
