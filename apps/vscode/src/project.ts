import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { projectPath } from '@tewip/core';

export type Project = {
  name: string;
  /** The real path of the repository, or of the folder if there is none. A report's paths start here. */
  root: string;
  /** Where a verb is called: the root, or the workspace's folder if that is only a part of the repository. */
  cwd: string;
  /** The workspace's folder, as the editor spells it and as it really is. */
  folder: { path: string; real: string };
};

/** Git is not asked, as it would obey the settings of a repository that the user has not yet trusted. */
function repositoryAround(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return dirname(path) === path ? undefined : repositoryAround(dirname(path));
}

/** The project of a path in a workspace's folder. A folder may hold several repositories, or be a part of one. */
export function projectOf(folder: string, path = folder): Project {
  const real = realpathSync.native(folder);
  const root = repositoryAround(join(real, projectPath(folder, path) ?? '')) ?? real;
  const cwd = projectPath(real, root) === undefined ? real : root;
  return { name: basename(cwd), root, cwd, folder: { path: folder, real } };
}

/** The path as a verb knows it, of one that the editor gave. */
export function realPathOf({ folder }: Project, path: string): string {
  const inFolder = projectPath(folder.path, path);
  return inFolder === undefined ? path : join(folder.real, inFolder);
}

/** The path by which the editor knows a report's file. A stranger may have written the report, so none leads outside. */
export function editorPathOf({ root, folder }: Project, file: string): string | undefined {
  const inProject = projectPath(root, file);
  if (inProject === undefined) return undefined;
  const real = join(root, inProject);
  const inFolder = projectPath(folder.real, real);
  return inFolder === undefined ? real : join(folder.path, inFolder);
}
