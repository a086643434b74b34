import { posix } from 'node:path';
import type { TreeIndex } from './tree-index.ts';

/** On the JVM a path starts at its package, which may lie in any source folder of any module. */
const IN_PACKAGE = /\/[^/]+\.(?:java|kt|scala|groovy|clj)$/;

function sole<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

export function inGoModule(index: TreeIndex, path: string): string | undefined {
  const owner = index.goModules.find(({ module }) => path.startsWith(module));
  return owner && path.endsWith('.go') ? index.find(owner.folder + path.slice(owner.module.length)) : undefined;
}

function votesFor(index: TreeIndex, paths: readonly string[], near: readonly string[]): Map<string, number> {
  const votes = new Map<string, number>();
  for (const path of paths) {
    const climbs = path.startsWith('../');
    const bases = climbs ? near.filter((base) => index.find(posix.join(base, path))) : index.basesOf(path);
    for (const base of bases) votes.set(base, (votes.get(base) ?? 0) + 1);
  }
  return votes;
}

function leaders(bases: readonly string[], votes: ReadonlyMap<string, number>): string[] {
  const most = bases.reduce((highest, base) => Math.max(highest, votes.get(base) ?? 0), 1);
  return bases.filter((base) => votes.get(base) === most);
}

/** The one folder that a tool ran in: the one from which most of its paths lead to a file. */
function commonBase(
  paths: readonly string[],
  votes: ReadonlyMap<string, number>,
  near: readonly string[],
): string | undefined {
  const best = leaders([...votes.keys()], votes);
  const nearest = near.find((base) => best.includes(base));
  if (nearest !== undefined) return nearest;
  const base = sole(best);
  const isConvincing = (votes.get(base ?? '') ?? 0) * 2 > paths.length && (paths.length > 1 || paths[0]?.includes('/'));
  return base !== undefined && isConvincing ? base : leaders(near, votes)[0];
}

function packageBase(
  bases: readonly string[],
  votes: ReadonlyMap<string, number>,
  near: readonly string[],
): string | undefined {
  if (bases.includes('')) return '';
  const module = near.find((folder) => bases.some((base) => base.startsWith(folder))) ?? '';
  return sole(
    leaders(
      bases.filter((base) => base.startsWith(module)),
      votes,
    ),
  );
}

/** `near` are the folders that hold the report, innermost first, down to ''. */
export function mapRelative(index: TreeIndex, paths: readonly string[], near: readonly string[]): Map<string, string> {
  const votes = votesFor(index, paths, near);
  const common = commonBase(paths, votes, near);
  const mapped = new Map<string, string>();
  for (const path of paths) {
    const base =
      IN_PACKAGE.test(path) && !path.startsWith('../') ? packageBase(index.basesOf(path), votes, near) : common;
    const file = base !== undefined && index.find(posix.join(base, path));
    if (file) mapped.set(path, file);
  }
  return mapped;
}
