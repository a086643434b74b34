import { groupBy, groupByEach } from '@tewip/core';
import {
  blindBy,
  type Link,
  LOADS_COMPUTED,
  linked,
  READS_FILES,
  type Reader,
  type Signs,
  STARTS_PROGRAM,
  without,
} from './links.ts';
import { folderOf, mentionsIn, type Project, pathFrom, upFrom } from './project.ts';

// Python's strings and comments are a regular language, and this reads a project many times faster than its grammar.
const STRING_OR_COMMENT =
  /#.*|"""[\s\S]*?(?<!\\)(?:\\\\)*"""|'''[\s\S]*?(?<!\\)(?:\\\\)*'''|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/g;
const IMPORT =
  /\bfrom[ \t]*(\.[.\p{L}\d_ ]*?|[ \t][.\p{L}\d_]+)[ \t]*\bimport\b[ \t]*(\([^)]*\)|[^\n;]*)|\bimport[ \t]+([^\n;]+)/gu;
const LOAD_BY_NAME = /\b(?:import_module|__import__|importorskip)\(\s*(['"])([\p{L}\d_][.\p{L}\d_]*)\1\s*\)/gu;

const imports = (list: string): RegExp =>
  new RegExp(String.raw`\b(from|import)[ \t]+([\w., ]+,\s*)?(${list.replaceAll(' ', '|')})\b`);

const SIGNS: Signs = [
  [imports('subprocess pexpect sh plumbum pty testcontainers nbclient papermill'), STARTS_PROGRAM],
  [/\b(os\.(system|popen|exec\w+|\w*spawn\w*)|create_subprocess_\w+|pytester|testdir|script_runner)\b/, STARTS_PROGRAM],
  [/\bfrom os import [^\n]*\b(system|popen)\b/, STARTS_PROGRAM],
  [imports('selenium playwright splinter'), 'drives a browser'],
  [
    /\b(import_module|__import__|importorskip|import_string|pydoc|spec_from_\w+|SourceFileLoader|entry_points|autodiscover\w*|load_tests)\b|(?<![.\w]|def )(exec|eval)\(/,
    LOADS_COMPUTED,
  ],
  // Strings stand as "1", "2" here. A target that is anything but one string is computed.
  [
    /((?<![.\w]|def )|\bmock(er)?\.)patch\((?!\s*"\d+"\s*[,)])|\bmonkeypatch\.setattr\(\s*(f"|[\w."]+\s*[+%])/,
    LOADS_COMPUTED,
  ],
  [imports('pkgutil runpy pkg_resources stevedore lazy_loader django alembic hydra pytest_bdd'), LOADS_COMPUTED],
  [
    /(?<![.\w]|def )open\(|\b(?<!def )(read_(text|bytes|csv|json|excel|parquet)|listdir|scandir|iterdir|[ri]?glob|os\.walk|loadtxt|testfile|copytree|FileSystemLoader|PackageLoader|render_template|load_dotenv)\(|(?<!\bself)\.open\(|\bfrom os import [^\n]*\bwalk\b|\b(__file__|rootdir|rootpath|importlib[._]resources|from importlib import resources)\b/,
    READS_FILES,
  ],
];

export function python(project: Project): Reader {
  const { tree } = project;
  const isPackage = (folder: string): boolean => tree.has(pathFrom(folder, '__init__.py'));
  const stemOf = (file: string): string => file.replace(/(\/__init__)?\.(py[ix]?)$/, '');
  const modules = tree.files.filter((file) => /\.py[ix]?$/.test(file));
  const byPath = groupBy(modules, stemOf);
  // Any folder may be on sys.path.
  const byName = groupByEach(modules, (file) =>
    stemOf(file)
      .split('/')
      .map((_, at, names) => names.slice(at).join('.')),
  );

  /** A module, and the packages that are loaded on the way to it. */
  function withPackages(file: string): string[] {
    return [
      file,
      ...upFrom(folderOf(file))
        .map((folder) => pathFrom(folder, '__init__.py'))
        .filter(tree.has),
    ];
  }

  function named(name: string, from: string): string[] {
    const dots = /^\.*/.exec(name)?.[0].length ?? 0;
    const path = name.slice(dots).replaceAll('.', '/');
    if (dots > 0) return byPath.get(pathFrom(folderOf(from), `${'../'.repeat(dots - 1)}${path}`)) ?? [];
    const all = byName.get(name) ?? [];
    const rootOf = (file: string): string => stemOf(file).slice(0, -path.length).replace(/\/$/, '');
    const usual = all.filter((file) => rootOf(file) === '' || !isPackage(rootOf(file)));
    if (usual.length > 0) return [...usual, ...all.filter((file) => rootOf(file) === folderOf(from))];
    // Inside a package, `import json` does not mean the json.py beside it, unless something has changed sys.path.
    return changesPath ? all : all.filter((file) => /(^|\/)(tests?|src)$/.test(rootOf(file)));
  }

  const changesPath = tree.files.some(
    (file) =>
      /(^|\/)(conftest\.py|test_[^/]*\.py|tests?\/[^/]*\.py|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini)$/.test(
        file,
      ) && /\bsys\.path\b|syspath_prepend|pythonpath/i.test(tree.read(file) ?? ''),
  );

  /** `shop.tax.rate` is in the longest start of it that is a module. */
  function holderOf(name: string, from: string): string[] {
    for (let rest = name; /[^.]/.test(rest); rest = rest.replace(/\.?[^.]*$/, '')) {
      const files = named(rest, from);
      if (files.length > 0) return files;
    }
    return [];
  }

  function importsIn(code: string, from: string): string[] {
    return [...code.replace(/\\\r?\n/g, ' ').matchAll(IMPORT)].flatMap(([, source, names = '', plain]) => {
      const listed = (plain ?? names).split(',').map((each) => /[\p{L}\d_.*]+/u.exec(each)?.[0] ?? '');
      if (!source) return listed.flatMap((name) => holderOf(name, from));
      const module = source.replace(/\s/g, '');
      const own = named(module, from);
      const inner = listed.flatMap((name) =>
        name === '*'
          ? own.flatMap((file) => (file.endsWith('__init__.py') ? project.filesUnder(folderOf(file)) : []))
          : named(`${module}${module.endsWith('.') ? '' : '.'}${name}`, from),
      );
      const found = [...inner.filter((file) => file.endsWith('.py')), ...own];
      return found.length > 0 ? found : holderOf(module, from);
    });
  }

  return {
    read(file, text) {
      const loaded: string[] = [];
      const strings: string[] = [];
      const plain = text.replace(LOAD_BY_NAME, (_, __, name: string) => `load(${loaded.push(name)})`);
      const code = without(STRING_OR_COMMENT, plain, (match) => (match[0] === '#' ? '' : `"${strings.push(match)}"`));
      const names = strings.flatMap((each) => /^["']([\p{L}\d_.]+)(:[\w.]+)?["']$/u.exec(each)?.[1] ?? []);
      const isPlugin = /\bpytest_plugins\b/.test(code);
      const dotted = [...loaded, ...names.filter((name) => isPlugin || /^[^.]+\./.test(name))];
      const used = [...importsIn(code, file), ...dotted.flatMap((name) => holderOf(name, file))];
      const mentioned = [
        ...names.flatMap((name) => (name === 'setup' ? [] : named(name, file))),
        // A doctest, or code for another interpreter.
        ...strings.flatMap((each) => (each.includes('import') ? importsIn(each.replaceAll('\\n', '\n'), file) : [])),
      ];
      const links: Link[] = [
        ...linked('use', new Set(used)),
        ...linked('unit', new Set([file, ...used].flatMap(withPackages))),
        ...linked('mention', new Set(mentioned.flatMap(withPackages))),
        ...mentionsIn(project, file, strings.join('\n')),
      ];
      // A literal that was passed to a loader is gone from the code, so what is left of one is computed.
      const rest = without(/\bfrom importlib import import_module\b/g, code);
      const isRenamed = /\bimport_module as\b/.test(code);
      return { links, blind: blindBy(SIGNS, isRenamed ? code : rest) };
    },
    loadedFor(test) {
      const conftests = upFrom(folderOf(test)).map((folder) => pathFrom(folder, 'conftest.py'));
      const snapshot = test.replace(/([^/]+)\.py$/, '__snapshots__/$1.ambr');
      return linked('unit', [...conftests, snapshot].filter(tree.has));
    },
  };
}
