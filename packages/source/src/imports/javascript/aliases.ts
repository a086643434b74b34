import { RE2JS } from 're2js';
import { readSettings, settingAt, stringsIn } from '../../settings/settings.ts';
import { folderOf, nameOf, type Project, pathFrom } from '../project.ts';
import { entriesOf } from './configuration.ts';

/** What a specifier may stand for: a project path, and for a runner's alias, perhaps another specifier. */
type Meaning = { path: string; specifier?: string };

/** Undefined where it does not apply. No meanings: it applies, but only running the configuration would tell how. */
export type Alias = { apply(specifier: string): Meaning[] | undefined; isSure: boolean };

const TOOL_CONFIG = /^(\.babelrc|package\.json$|(vite|vitest|jest|babel|webpack|svelte|craco|alias(es)?)\.)/;

/** What `*` stands for in the specifier, or '' for a pattern without one. */
export function starIn(pattern: string, specifier: string): string | undefined {
  const [start = '', end] = pattern.split('*');
  if (end === undefined) return pattern === specifier ? '' : undefined;
  const matches = specifier.length >= pattern.length - 1 && specifier.startsWith(start) && specifier.endsWith(end);
  return matches ? specifier.slice(start.length, specifier.length - end.length) : undefined;
}

const under = (base: string): Alias => ({
  isSure: false,
  apply: (specifier) => (specifier.startsWith('.') ? undefined : [{ path: pathFrom(base, specifier) }]),
});

function compilerAliases(project: Project, first: string, packageFolders: (name: string) => string[]): Alias[] {
  const chain = new Set([first]);
  const options = [];
  for (const file of chain) {
    const settings = readSettings(project.tree, file);
    options.push({ folder: folderOf(file), values: settingAt(settings, 'compilerOptions') });
    for (const name of stringsIn(settingAt(settings, 'extends')).reverse()) {
      const [, owner = '', inside] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(name) ?? [];
      const places = packageFolders(owner).map((folder) => pathFrom(folder, inside || 'tsconfig.json'));
      for (const place of [pathFrom(folderOf(file), name), ...places])
        for (const path of [place, `${place}.json`]) if (project.tree.has(path)) chain.add(path);
    }
  }
  const [base] = options.flatMap(({ folder, values }) =>
    stringsIn(settingAt(values, 'baseUrl')).map((url) => pathFrom(folder, url)),
  );
  const mapped = options.flatMap(({ folder, values }) =>
    Object.entries(settingAt(values, 'paths') ?? {}).map(
      ([pattern, targets]): Alias => ({
        isSure: false,
        apply(specifier) {
          const star = specifier.startsWith('.') ? undefined : starIn(pattern, specifier);
          if (star === undefined) return undefined;
          return stringsIn(targets).map((target) => ({
            path: target.startsWith('${')
              ? pathFrom(
                  folderOf(first),
                  target.replace(/^\S+?\}/, '.').replace('*', () => star),
                )
              : pathFrom(
                  base ?? folder,
                  target.replace('*', () => star),
                ),
          }));
        },
      }),
    ),
  );
  return base === undefined ? mapped : [...mapped, under(base)];
}

/** Jest replaces the whole specifier, and Vite only the part that matched. */
function byPattern(source: string, targets: string[], whole: boolean, meaningOf: (to: string) => Meaning): Alias {
  let pattern: RE2JS;
  try {
    pattern = RE2JS.compile(RE2JS.translateRegExp(source));
  } catch {
    // A lookahead cannot be matched in linear time. What it maps stays unresolved, or is a dependency's.
    return { isSure: false, apply: () => undefined };
  }
  return {
    isSure: true,
    apply(specifier) {
      const match = pattern.matcher(specifier);
      if (!match.find()) return undefined;
      const group = (at: number): string => (at <= match.groupCount() && match.group(at)) || '';
      return targets.map((target) => {
        const filled = target.replace(/\$(\d)/g, (_, at: string) => group(Number(at)));
        return meaningOf(whole ? filled : specifier.slice(0, match.start()) + filled + specifier.slice(match.end()));
      });
    },
  };
}

function toolAliases({ tree }: Project, file: string): Alias[] {
  if (!/alias|moduleNameMapper|modulePaths|moduleDirectories/i.test(tree.read(file) ?? '')) return [];
  const entries = entriesOf(tree, file);
  const [rootDir = ''] = stringsIn(entries.find(({ keys }) => keys.at(-1) === 'rootDir')?.value);
  const root = pathFrom(folderOf(file), rootDir);
  const meaningOf = (to: string): Meaning => ({ path: pathFrom(root, to.replace('<rootDir>', '.')), specifier: to });
  const byPrefix = (name: string, targets: string[]): Alias => ({
    isSure: true,
    apply: (specifier) =>
      specifier === name || specifier.startsWith(name.endsWith('/') ? name : `${name}/`)
        ? targets.map((target) => meaningOf(`${target}/${specifier.slice(name.length)}`.replace(/\/+$/, '')))
        : undefined,
  });
  return entries.flatMap(({ keys, value }): Alias[] => {
    const key = keys.at(-1) ?? '';
    if (/^module(Paths|Directories)$/.test(key) && typeof value === 'string') return [under(meaningOf(value).path)];
    if (!/alias(es)?$|^moduleNameMapper$/i.test(key) || typeof value !== 'object' || !value || Array.isArray(value))
      return [];
    if ('find' in value) {
      const targets = stringsIn(settingAt(value, 'replacement'));
      return [
        ...stringsIn(value.find).map((name) => byPrefix(name, targets)),
        ...stringsIn(settingAt(value.find, 'regExp')).map((source) => byPattern(source, targets, false, meaningOf)),
      ];
    }
    return Object.entries(value)
      .filter(([name]) => name && !name.startsWith('...'))
      .map(([name, targets]) =>
        key === 'moduleNameMapper' || name.startsWith('^')
          ? byPattern(name, stringsIn(targets), true, meaningOf)
          : byPrefix(name.replace(/\$$/, ''), stringsIn(targets)),
      );
  });
}

/** Those that the configurations in one folder declare. Which of them a run obeys is not known, so all count. */
export function aliasesIn(project: Project, folder: string, packageFolders: (name: string) => string[]): Alias[] {
  return project.filesIn(folder).flatMap((file) => {
    if (/^[jt]sconfig.*\.json$/.test(nameOf(file))) return compilerAliases(project, file, packageFolders);
    return TOOL_CONFIG.test(nameOf(file)) ? toolAliases(project, file) : [];
  });
}
