import { posix } from 'node:path';
import { isWithin, shellWord, type Tree } from '@tewip/core';
import { canBeNarrowed, type Suite } from '@tewip/runner';

/** `paths` start at the suite's folder. `words` are its own arguments, less those that choose files. */
type Choice = { paths: string[]; words: string[]; suite: Suite; textOf(path: string): string };

const TAKES_PATH =
  /^(-[crfs]|--(config(uration|-file)?|require|import|loader|file|dir|root(dir|Dir|s)?|ignore(-glob)?|exclude|deselect|cov|projects?|bootstrap|\w*[iI]gnore\w*|test-reporter|reporters?|setupFiles\w*)|-I|-coverpkg|-pl|-[kptv]|--(settings|pythonpath|pattern|(exclude-)?tag|parallel|testrunner|verbosity))$/;

const asPaths = (paths: readonly string[]): string[] => paths.map((path) => shellWord(path.replace(/^-/, './-')));
const unique = (items: readonly string[]): string[] => [...new Set(items)];

function classesOf({ paths, textOf }: Choice): string[] {
  const declared = (path: string): string[] =>
    [...textOf(path).matchAll(/^\s{0,4}(?:[a-z]+ )*(?:class|object) (\w+)/gm)].map(([, name = '']) => name);
  return unique(paths.flatMap((path) => [posix.parse(path).name, ...declared(path)]));
}

/** The words before `--`, then these, then the rest. */
function within(words: readonly string[], more: readonly string[]): string[] {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return [...words.slice(0, end), ...more, ...words.slice(end)];
}

/** The arguments of each command that the choice takes. A runner that is not here takes the files as they are. */
const ARGUMENTS: Record<string, (choice: Choice) => string[][]> = {
  vitest: ({ words, paths, suite }) => [
    [...words, ...(/\brun\b/.test(suite.command) ? [] : ['--run']), ...asPaths(paths)],
  ],
  jest: ({ words, paths }) => [[...words, '--runTestsByPath', ...asPaths(paths)]],
  'node:test': ({ words, paths }) => [[...words, ...(words.includes('--test') ? [] : ['--test']), ...asPaths(paths)]],
  unittest: ({ words, paths, suite }) =>
    suite.command.includes(' discover')
      ? unique(paths.map((path) => posix.basename(path))).map((name) => [
          ...suite.launch.args.map(({ text }) => shellWord(text)),
          '-p',
          shellWord(name),
        ])
      : [[...words, ...asPaths(paths)]],
  django: ({ words, paths }) => [[...words, ...asPaths(paths.map((path) => path.slice(0, -3).replaceAll('/', '.')))]],
  go: ({ words, paths }) => [
    [...words, ...unique(paths.map((path) => shellWord(`./${posix.dirname(path)}`.replace(/^\.\/\.$/, '.'))))],
  ],
  maven: (choice) => [
    [...choice.words, shellWord(`-Dtest=${classesOf(choice)}`), '-Dsurefire.failIfNoSpecifiedTests=false'],
  ],
  // Gradle fails a project in which the filter matches nothing, so each gets its own task.
  gradle(choice) {
    const projectOf = (path: string): string => /^(.*\/|)src\//.exec(path)?.[1] ?? '';
    const tasks = unique(choice.paths.map(projectOf)).flatMap((project) => [
      shellWord(`:${project.replaceAll('/', ':')}test`),
      ...classesOf({ ...choice, paths: choice.paths.filter((path) => projectOf(path) === project) }).flatMap((name) => [
        '--tests',
        shellWord(`*${name}*`),
      ]),
    ]);
    const settings = choice.textOf('settings.gradle') + choice.textOf('settings.gradle.kts');
    const isUsual =
      choice.words.includes('test') &&
      !/projectDir|\)\.name\b/.test(settings) &&
      choice.paths.every((path) => /(^|\/)src\/test\//.test(path));
    return [isUsual ? choice.words.flatMap((word) => (word === 'test' ? tasks : word)) : choice.words];
  },
  // Mocha adds the files on its command line to those of its configuration.
  mocha({ words, paths, suite, textOf }) {
    const fromDir = (file: string): string => posix.relative(`/${suite.dir}`, `/${file}`);
    const hasList = suite.configFile && /\bspec["']?\s*:/.test(textOf(fromDir(suite.configFile)));
    const others = hasList ? suite.testFiles.map(fromDir).filter((path) => !paths.includes(path)) : [];
    return [[...words, ...asPaths(paths), ...others.map((path) => shellWord(`--ignore=${path}`))]];
  },
  dotnet: (choice) => [
    within(choice.words, [
      '--filter',
      shellWord(
        classesOf(choice)
          .map((name) => `FullyQualifiedName~${name}`)
          .join('|'),
      ),
    ]),
  ],
  phpunit: (choice) => [
    [
      ...choice.suite.launch.args.map(({ text }) => shellWord(text)),
      '--filter',
      shellWord(`/\\b(${classesOf(choice).join('|')})\\b/`),
    ],
  ],
  cargo({ words, paths, textOf }) {
    const crates = paths.map((path) => textOf(`${/^(.*\/|)(?:src|tests)\//.exec(path)?.[1]}Cargo.toml`));
    const names = unique(crates.map((text) => /^\[package\][^[]*?^name *= *"([^"]+)"/m.exec(text)?.[1] ?? ''));
    const own = words.filter((word) => !/^--(workspace|all)$/.test(word));
    return [
      names.includes('')
        ? words
        : within(
            own,
            names.flatMap((name) => ['-p', shellWord(name)]),
          ),
    ];
  },
};

/** A shell line, to be typed at the project's root, that runs these files of a suite, or without any, all of it. */
export function commandFor(tree: Tree, suite: Suite, files?: readonly string[]): string {
  const { framework, dir, launch, testFiles } = suite;
  const inFolder = (folder: string, line: string): string => (folder ? `(cd ${shellWord(folder)} && ${line})` : line);
  if (!canBeNarrowed(suite)) return inFolder(dir, suite.command);
  const pathOf = (word: string): string => posix.join(dir, word).replace(/^\.$|\/$/, '');
  const choosesFiles = (word: string, at: number): boolean =>
    !word.startsWith('-') &&
    !/^(maven|gradle|dotnet|cargo)$/.test(framework) &&
    !TAKES_PATH.test(launch.args[at - 1]?.text ?? '') &&
    (framework === 'django' ||
      /\*.*\.\w|\/.*\*|\.\.\.$/.test(word) ||
      testFiles.some((file) => isWithin(pathOf(word), file)));
  const words = launch.args
    .filter(({ text }, at) => !files || !choosesFiles(text, at))
    .map(({ text, raw }) => raw ?? shellWord(text));
  const paths = files?.map((file) => posix.relative(`/${dir}`, `/${file}`));
  const choice = paths && { paths, words, suite, textOf: (path: string) => tree.read(pathOf(path)) ?? '' };
  const lists = choice ? (ARGUMENTS[framework]?.(choice) ?? [[...words, ...asPaths(choice.paths)]]) : [words];
  const [program = ''] = launch.program.map(({ text }) => text);
  const isInstalled =
    /^(vitest|jest|mocha|playwright|node:test)$/.test(framework) && !/^(node|npx|pnpm|yarn)$|\//.test(program);
  const variables = (env: Suite['launch']['env']): string[] =>
    Object.entries(env).map(([name, { text, raw }]) => `${name}=${raw ?? shellWord(text)}`);
  const start = [
    ...variables(launch.env),
    ...(isInstalled ? ['npx', '--no', '--'] : []),
    ...launch.program.map(({ text, raw }) => raw ?? shellWord(text)),
  ];
  const steps = launch.before.map((step) =>
    inFolder(step.dir, ['npx --no -c', shellWord([...variables(step.env), step.line].join(' '))].join(' ')),
  );
  return [...steps, inFolder(dir, lists.map((list) => [...start, ...list].join(' ')).join(' && '))].join(' && ');
}
