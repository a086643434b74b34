import { posix } from 'node:path';
import type { Tree } from '@tewip/core';
import type { Located } from '../model.ts';
import { foldersAbove, isSupportPath, perTree, soundsLikeSupport, supportAmong } from '../support.ts';

const USES_FRAMEWORK = /^(import|from) (pytest|unittest|django\.test)\b/m;
// Their checks are known by name, and their other functions check nothing.
const KNOWN_LIBRARY =
  /^(django|rest_framework|numpy|pandas|torch|xarray|polars|sklearn|matplotlib|click|typer|flask|werkzeug|fastapi|starlette|aiohttp|tornado|twisted|_pytest|pytest|unittest|testfixtures|sqlalchemy|litestar|falcon)\b/;

const located = perTree((tree, key): Located => {
  const [folder = '', from = ''] = key.split('\0');
  const dots = /^\.*/.exec(from)?.[0].length ?? 0;
  const path = from.slice(dots).replaceAll('.', '/');
  const above = foldersAbove(folder);
  // A folder that is a package is not where imports start.
  const roots =
    dots > 0
      ? above.slice(dots - 1, dots)
      : above.filter((each) => !tree.has(`${each}__init__.py`) || each === '').flatMap((each) => [each, `${each}src/`]);
  for (const root of roots) {
    const stem = posix.join(root, path);
    const file = [posix.join(stem, '__init__.py'), `${stem}.py`].find(tree.has);
    if (file) return supportAmong(tree, [file], USES_FRAMEWORK);
  }
  const namespace = roots.map((root) => posix.join(root, path, '/')).find((stem) => folders(tree).has(stem));
  if (namespace) return isSupportPath(`${namespace}x.py`) ? { folder: namespace } : { origin: 'product' };
  if (dots === 0 && KNOWN_LIBRARY.test(from)) return { origin: 'library' };
  if (soundsLikeSupport(from) || from.endsWith('conftest') || (dots > 0 && isSupportPath(`${roots[0]}${path}.py`)))
    return { origin: 'missing' };
  return { origin: dots > 0 ? 'product' : 'library' };
});

const folders = perTree((tree) => new Set(tree.files.filter((file) => file.endsWith('.py')).flatMap(foldersAbove)));

export function locate(tree: Tree, file: string, from: string): Located {
  return located(tree, `${file.slice(0, file.lastIndexOf('/') + 1)}\0${from}`);
}
