import { readSettings, settingAt, stringsIn } from '../settings/settings.ts';
import { blindBy, captures, linked, READS_FILES, type Reader, type Signs, STARTS_PROGRAM, without } from './links.ts';
import { cached, folderOf, mentionsIn, nameOf, type Project, pathFrom, upFrom } from './project.ts';

const SIGNS: Signs = [
  [
    /\b(process::(\{[^}]*)?Command|CARGO_BIN_EXE\w*|assert_cmd|trybuild|trycmd|snapbox|escargot|duct|xshell)\b/,
    STARTS_PROGRAM,
  ],
  [
    /\b(fs::(read\w*|copy)|File::open|OpenOptions|WalkDir|glob!?\(|CARGO_MANIFEST_DIR|include_dir!|RustEmbed|migrate!)/,
    READS_FILES,
  ],
];

/** A crate is compiled as one, and a trait's impl is used without being named, so the crate is the smallest unit. */
export function rust(project: Project): Reader {
  const { tree } = project;
  const manifestIn = cached((folder) => readSettings(tree, pathFrom(folder, 'Cargo.toml')));
  const crateOf = (file: string): string => upFrom(folderOf(file)).find((folder) => manifestIn(folder)) ?? '';
  const byName = cached((name) =>
    tree.files
      .filter((file) => nameOf(file) === 'Cargo.toml')
      .map(folderOf)
      .filter((folder) => settingAt(manifestIn(folder), 'package', 'name') === name),
  );

  /** By name too, as a workspace or a patch may point a version at a folder. */
  function dependenciesOf(crate: string, lists: string[]): string[] {
    const manifest = manifestIn(crate);
    const tables = [manifest, ...Object.values(settingAt(manifest, 'target') ?? {})];
    const declared = tables.flatMap((table) => lists.flatMap((list) => Object.entries(settingAt(table, list) ?? {})));
    return declared.flatMap(([name, own]) => {
      const inherited = upFrom(crate).map((folder) => settingAt(manifestIn(folder), 'workspace', 'dependencies', name));
      const names = [name, ...[own, ...inherited].flatMap((each) => stringsIn(settingAt(each, 'package')))];
      const paths = stringsIn(settingAt(own, 'path')).map((path) => pathFrom(crate, path));
      return [...paths, ...names.flatMap((each) => byName(each))].map(crateGroup);
    });
  }

  function crateGroup(crate: string): string {
    const isCompiled = (file: string): boolean =>
      file.endsWith('.rs') &&
      crateOf(file) === crate &&
      !/^\/?(tests|benches|examples|fuzz)\//.test(file.slice(crate.length));
    return project.group(`crate ${crate || '.'}`, () => [
      ...linked('unit', project.filesUnder(crate).filter(isCompiled)),
      ...linked('use', dependenciesOf(crate, ['dependencies', 'build-dependencies'])),
    ]);
  }

  return {
    read(file, text) {
      const folder = folderOf(file);
      const modules = captures(/\bmod\s+(?:r#)?(\w+)\s*;/g, text).flatMap((name) =>
        [folder, file.replace(/\.rs$/, '')].flatMap((base) =>
          [`${name}.rs`, `${name}/mod.rs`].map((end) => pathFrom(base, end)),
        ),
      );
      const included = captures(/(?:\binclude(?:_str|_bytes)?!\s*\(|#\[path\s*=)\s*"([^"]+)"/g, text);
      const files = [...modules, ...included.map((path) => pathFrom(folder, path))].filter(tree.has);
      return {
        links: [...linked('unit', files), ...mentionsIn(project, file, text)],
        blind: blindBy(SIGNS, without(/^\s*\/\/(?![/!]).*/gm, text)),
      };
    },
    loadedFor(test) {
      const crate = crateOf(test);
      // A file in a folder under tests/ is a module of a program that may be any of those there.
      const isModule = /^\/?tests\/.*\//.test(test.slice(crate.length));
      const others = isModule
        ? project
            .filesUnder(pathFrom(crate, 'tests'))
            .filter((file) => /\/(main|mod)\.rs$|tests\/[^/]+\.rs$/.test(file))
        : [];
      return [
        ...linked('use', [crateGroup(crate), ...dependenciesOf(crate, ['dev-dependencies'])]),
        ...linked('unit', others),
      ];
    },
  };
}
