import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { groupByEach } from '@tewip/core';
import { roleOf } from '../../file-kinds.ts';
import { readSettings, settingAt, stringsIn } from '../../settings/settings.ts';
import { linked } from '../links.ts';
import { cached, folderOf, nameOf, type Project, pathFrom, upFrom } from '../project.ts';
import { type Alias, aliasesIn, starIn } from './aliases.ts';

/** Empty for a dependency, and undefined where Tewip cannot tell what is meant. */
type Resolved = string[] | undefined;

const IMPLIED_END = /(\.(d|ios|android|native|web))?\.([cm]?[jt]sx?|json|vue|svelte|coffee)$/;
const DEPENDENCY_LISTS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const PART_OF_RUNNER = /^(vitest|@jest\/globals|mocha|(bun|node):.*)$/;

function leavesOf(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return stringsIn(value);
  return Object.entries(value).flatMap(([condition, inner]) => (condition === 'types' ? [] : leavesOf(inner)));
}

/** The targets in an `exports` or `imports` map, under every condition. */
function mapped(map: unknown, request: string): string[] {
  const entries = typeof map === 'object' && map ? Object.entries(map).filter(([key]) => /^[.#]/.test(key)) : [];
  if (entries.length === 0) return request === '.' ? leavesOf(map) : [];
  const exact = entries.filter(([key]) => key === request);
  return (exact.length > 0 ? exact : entries).flatMap(([key, value]) => {
    const star = starIn(key, request);
    return star === undefined ? [] : leavesOf(value).map((leaf) => leaf.replaceAll('*', () => star));
  });
}

/** Gives every file that a specifier could mean, and not only the first: a deleted or added one changes which that is. */
export function resolverOf(project: Project): (folder: string, specifier: string) => Resolved {
  const { tree } = project;
  const byStem = groupByEach(tree.files, (file) => {
    const end = file.search(IMPLIED_END);
    return end < 0 ? [] : [file.slice(0, end)];
  });
  const manifestIn = cached((folder) => readSettings(tree, pathFrom(folder, 'package.json')));
  const packages = cached(() =>
    groupByEach(tree.files.filter((file) => nameOf(file) === 'package.json').map(folderOf), (folder) =>
      stringsIn(settingAt(manifestIn(folder), 'name')),
    ),
  );
  const packageFolders = (name: string): string[] => packages().get(name) ?? [];
  const ownAliases = cached((folder) => aliasesIn(project, folder, packageFolders));
  const aliasesAt = cached((folder): Alias[] => upFrom(folder).flatMap((each) => ownAliases(each)));
  const manifestsAt = cached((folder) => upFrom(folder).filter((each) => manifestIn(each) !== undefined));
  const mocks = groupByEach(tree.files, (file) => {
    if (!file.includes('__mocks__/')) return [];
    const [beside = '', inside = ''] = file.replace(IMPLIED_END, '').split('__mocks__/');
    return [`/${beside}${inside}`, inside.replace(/\/index$/, '')];
  });

  function plainFiles(path: string): string[] {
    const stems: string[] = byStem.get(path.replace(/\.[cm]?jsx?$/, '')) ?? [];
    const index = project.isFolder(path) && byStem.get(path ? `${path}/index` : 'index');
    const files = tree.has(path) && !stems.includes(path) ? [path, ...stems] : stems;
    return index ? [...files, ...index] : files;
  }

  /** A package that is used as it is built holds whatever its sources do. */
  function inPackage(folder: string, targets: readonly string[]): string[] {
    const found = targets.map((target) => plainFiles(pathFrom(folder, target)));
    const isBuilt = found.some((files) => files.every((file) => /(^|\/)(dist|build)\/|\.d\.[cm]?ts$/.test(file)));
    if (found.length > 0 && !isBuilt) return found.flat();
    const isProduct = (file: string): boolean =>
      /^(source|generated|asset|types)$/.test(roleOf(file.slice(folder ? folder.length + 1 : 0))) ||
      /\/src\/.*\.json$/.test(`/${file}`);
    const members = (): string[] => project.filesUnder(folder).filter(isProduct);
    return [...found.flat(), project.group(`package ${folder || '.'}`, () => linked('unit', members()))];
  }

  function entriesOf(folder: string): string[] {
    const named = ['main', 'module', 'browser', 'source'].flatMap((key) =>
      stringsIn(settingAt(manifestIn(folder), key)),
    );
    return named.length > 0 ? named : ['index'];
  }

  const filesAt = cached((path): string[] => {
    const isPackage = project.isFolder(path) && settingAt(manifestIn(path), 'main') !== undefined;
    return isPackage ? [...plainFiles(path), ...inPackage(path, entriesOf(path))] : plainFiles(path);
  });

  function ofPackage(folder: string, specifier: string): Resolved {
    const [, name = '', inside = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    if (isBuiltin(specifier) || PART_OF_RUNNER.test(name)) return [];
    const ranges = manifestsAt(folder).flatMap((home) =>
      DEPENDENCY_LISTS.flatMap((list) => stringsIn(settingAt(manifestIn(home), list, name))).map((range) => ({
        home,
        range,
      })),
    );
    const local = ranges.flatMap(({ home, range }) => {
      const path = /^(?:file:|link:|portal:|(?:workspace:)?(?=\.))(.*)(?<!\.tgz)$/.exec(range)?.[1];
      return path === undefined ? packageFolders(/^workspace:(.+)@/.exec(range)?.[1] ?? '') : pathFrom(home, path);
    });
    const homes = [...new Set([...packageFolders(name), ...local])];
    if (homes.some((home) => !project.isFolder(home))) return undefined;
    const files = homes.flatMap((home) => {
      const exported = mapped(settingAt(manifestIn(home), 'exports'), `.${inside}`);
      return inPackage(home, exported.length > 0 ? exported : inside ? [`.${inside}`] : entriesOf(home));
    });
    const isInstalled = (home: string): boolean => existsSync(join(tree.root, home, 'node_modules', name));
    return files.length + ranges.length > 0 || manifestsAt(folder).some(isInstalled) ? files : undefined;
  }

  function asNodeWould(folder: string, specifier: string): Resolved {
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const files = filesAt(pathFrom(folder, specifier));
      return files.length > 0 || specifier.includes('/node_modules/') ? files : undefined;
    }
    if (!specifier.startsWith('#')) return ofPackage(folder, specifier);
    const [home = ''] = manifestsAt(folder);
    const targets = mapped(settingAt(manifestIn(home), 'imports'), specifier);
    const found = targets.map((to) => (to.startsWith('.') ? inPackage(home, [to]) : ofPackage(home, to)));
    return found.length > 0 && found.every(Boolean) ? found.flatMap((files) => files ?? []) : undefined;
  }

  function resolve(folder: string, specifier: string): Resolved {
    const found = [asNodeWould(folder, specifier)];
    if (aliasesAt(folder).length + mocks.size === 0) return found[0];
    for (const { apply, isSure } of aliasesAt(folder)) {
      const meanings = apply(specifier);
      if (!meanings) continue;
      const targets = meanings.flatMap(({ path, specifier: other }): Resolved[] => {
        const files = filesAt(path);
        return [files.length > 0 ? files : undefined, other === undefined ? undefined : asNodeWould(folder, other)];
      });
      if (isSure && !targets.some(Boolean)) return undefined;
      found.push(...targets);
    }
    if (!found.some(Boolean)) return undefined;
    const files = found.flatMap((each) => each ?? []);
    if (mocks.size === 0) return files;
    const keys = [specifier.replace(/^node:/, ''), ...files.map((file) => `/${file.replace(IMPLIED_END, '')}`)];
    return [...files, ...keys.flatMap((key) => mocks.get(key) ?? [])];
  }

  const inFolder = cached((folder) => cached((specifier) => resolve(folder, specifier.replace(/(?<=.)[?#].*$/, ''))));
  return (folder, specifier) => {
    const found = inFolder(folder)(specifier);
    // An ES module's specifier is a URL.
    return found ?? (specifier.includes('%20') ? inFolder(folder)(specifier.replaceAll('%20', ' ')) : undefined);
  };
}
