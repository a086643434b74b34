import type { Tree } from '@tewip/core';
import { roleOf } from '../file-kinds.ts';
import type { Located } from './model.ts';

const SUPPORT_NAME =
  /(^|[^a-z])(test(s|ing|utils?|helpers?|kit|lib|cases?)?|specs?|e2e|support|golden|harness|helpers?|fixtures?|asserts?|assertions?|matchers?)($|[^a-z])/i;

/** Whether the name of a module or file says that it serves tests. */
export function soundsLikeSupport(name: string): boolean {
  return SUPPORT_NAME.test(name);
}

export function isSupportPath(path: string): boolean {
  const role = roleOf(path);
  return role === 'test' || role === 'test-support';
}

/** Only test support is followed: an assertion inside the code under test is not the test's check. */
export function supportAmong(tree: Tree, files: string[], usesFramework: RegExp): Located {
  const support = files.filter((file) => isSupportPath(file) || usesFramework.test(tree.read(file) ?? ''));
  return support.length > 0 ? { files: support } : { origin: 'product' };
}

/** The folders that hold `file`, nearest first, each ending in a slash; the root is ''. */
export function foldersAbove(file: string): string[] {
  const parts = file.split('/').slice(0, -1);
  return [...parts.map((_, index) => `${parts.slice(0, parts.length - index).join('/')}/`), ''];
}

/** Computes once for each tree and key. */
export function perTree<Result>(compute: (tree: Tree, key: string) => Result): (tree: Tree, key?: string) => Result {
  const trees = new WeakMap<Tree, Map<string, { result: Result }>>();
  return (tree, key = '') => {
    const results = trees.get(tree) ?? new Map<string, { result: Result }>();
    trees.set(tree, results);
    const known = results.get(key) ?? { result: compute(tree, key) };
    results.set(key, known);
    return known.result;
  };
}
