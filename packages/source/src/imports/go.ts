import { globMatcher, isWithin } from '@tewip/core';
import { blindBy, captures, linked, READS_FILES, type Reader, type Signs, STARTS_PROGRAM, without } from './links.ts';
import { cached, folderGroup, folderOf, mentionsIn, nameOf, type Project, pathFrom } from './project.ts';

const STRING_OR_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|`[^`]*`|'(?:\\.|[^'\\\n])*'/g;
const COMPILED = /\.(go|[chs]|cc|cpp|hpp|syso)$/;

const SIGNS: Signs = [
  [
    /"(os\/exec|plugin|[^"\n]*\/(execabs|testscript|testcontainers-go|icmd|gexec))"|\.StartProcess\b|\bsyscall\.\w*Exec\b/,
    STARTS_PROGRAM,
  ],
  [/"[^"\n]*\/(chromedp|playwright-go|rod|selenium)"/, 'drives a browser'],
  [
    /\b(os|ioutil)\.(Open|OpenFile|OpenRoot|ReadFile|ReadDir|DirFS)\b|\bfilepath\.(Walk|WalkDir|Glob)\b|\.Parse(Files|Glob|File|Dir)\(|\bhttp\.(Dir|ServeFile)\b|\bruntime\.Caller\(0\)|"(go\/(build|importer)|golang\.org\/x\/tools\/go\/[^"]*)"|[\w.] "os"/,
    READS_FILES,
  ],
];

export function go(project: Project): Reader {
  const { tree } = project;
  const modules = tree.files
    .filter((file) => nameOf(file) === 'go.mod')
    .flatMap((file) => {
      const text = tree.read(file) ?? '';
      const replaced = [...text.matchAll(/^\s*(?:replace\s+)?(\S+)(?:\s+v\S+)?\s+=>\s+(\.\S*)/gm)];
      return [
        ...captures(/^module\s+"?([^\s"]+)/gm, text).map((name) => ({ name, folder: folderOf(file) })),
        ...replaced.map(([, name = '', path = '']) => ({ name, folder: pathFrom(folderOf(file), path) })),
      ];
    });
  const compiledIn = (folder: string): string[] => project.filesIn(folder).filter((file) => COMPILED.test(file));
  const packageIn = (folder: string): string =>
    project.group(`package ${folder || '.'}`, () =>
      linked(
        'unit',
        compiledIn(folder).filter((file) => !file.endsWith('_test.go')),
      ),
    );
  const packagesAt = cached((path) =>
    modules
      .filter(({ name }) => isWithin(name, path))
      .map(({ name, folder }) => packageIn(pathFrom(folder, path.slice(name.length)))),
  );

  return {
    read(file, text) {
      const folder = folderOf(file);
      const code = text.replace(STRING_OR_COMMENT, (match) => (match[0] === '/' ? without(/.+/g, match) : match));
      const imported = captures(/^\s*import\b\s*(\([^)]*\)|.*)/gm, code).flatMap((list) =>
        captures(/["`](.+?)["`]/g, list),
      );
      const globs = captures(/^\s*\/\/go:embed (.*)/gm, text)
        .flatMap((list) => captures(/"([^"]+)"|`([^`]+)`|(\S+)/g, list))
        .map((glob) => pathFrom(folder, glob.replace(/^all:/, '')));
      const links = [
        ...linked(
          'use',
          imported.flatMap((path) => packagesAt(path)),
        ),
        ...linked('use', globs.length > 0 ? project.filesUnder(folder).filter(globMatcher(globs)) : []),
        ...mentionsIn(project, file, without(/^\s*import\b\s*(\([^)]*\)|.*)/gm, code)),
      ];
      return { links, blind: blindBy(SIGNS, code.replace(/\bimport "/g, '"')) };
    },
    // A package's tests are one program.
    loadedFor(test) {
      const [folder, data] = [folderOf(test), pathFrom(folderOf(test), 'testdata')];
      const program = project.group(`tests of ${folder || '.'}`, () => [
        ...linked(
          'unit',
          compiledIn(folder).filter((file) => file.endsWith('_test.go')),
        ),
        ...linked('mention', project.isFolder(data) ? [folderGroup(project, data)] : []),
      ]);
      return [...linked('use', [packageIn(folder)]), ...linked('unit', [program])];
    },
  };
}
