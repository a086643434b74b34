import { posix } from 'node:path';
import { groupBy, type Tree } from '@tewip/core';
import type { Located } from '../model.ts';
import { perTree, soundsLikeSupport } from '../support.ts';

const USES_TESTING = /"(testing|github\.com\/(stretchr\/testify|onsi)\/[\w/]+)"/;
// The standard library's paths have no dot in their first part.
const KNOWN_LIBRARY =
  /^([^./]+(\/|$)|github\.com\/(stretchr|onsi|google\/go-cmp|golang\/mock)|gotest\.tools|go\.uber\.org)/;

const byFolder = perTree((tree) =>
  groupBy(
    tree.files.filter((file) => file.endsWith('.go')),
    posix.dirname,
  ),
);

/** The files of a package that hold tests or serve them. */
const supportIn = perTree((tree, folder) =>
  (byFolder(tree).get(folder) ?? []).filter(
    (file) => file.endsWith('_test.go') || USES_TESTING.test(tree.read(file) ?? ''),
  ),
);

/** The longest module path first. */
const modules = perTree((tree) =>
  tree.files
    .filter((file) => posix.basename(file) === 'go.mod')
    .map((file) => ({
      folder: posix.dirname(file),
      path: /^module\s+"?([^\s"]+)/m.exec(tree.read(file) ?? '')?.[1] ?? '',
    }))
    .sort((a, b) => b.path.length - a.path.length),
);

export function siblings(tree: Tree, file: string): string[] {
  return supportIn(tree, posix.dirname(file)).filter((other) => other !== file);
}

export function locate(tree: Tree, _file: string, from: string): Located {
  const module = modules(tree).find(({ path }) => from === path || from.startsWith(`${path}/`));
  const folder = module && posix.join(module.folder, `.${from.slice(module.path.length)}`);
  if (folder && byFolder(tree).has(folder)) {
    const files = supportIn(tree, folder).filter((file) => !file.endsWith('_test.go'));
    return files.length > 0 ? { files } : { origin: 'product' };
  }
  // Go's helpers fail a test through the `t` that they are given, or through Gomega's global.
  return { origin: !KNOWN_LIBRARY.test(from) && module && soundsLikeSupport(from) ? 'missing' : 'library' };
}
