import { groupByEach } from '@tewip/core';
import { byNames } from './by-names.ts';
import { captures, LOADS_COMPUTED, READS_FILES, REFLECTS, type Reader, type Signs, STARTS_PROGRAM } from './links.ts';
import { folderOf, nameOf, type Project, pathFrom } from './project.ts';

const SIGNS: Signs = [
  [
    /\b(Open3|IO\.popen|Process\.spawn|PTY|Aruba)\b|(?<![.:\w])(system|spawn|exec)[ (]["'*\w]|%x[({[]|(^|[=(])\s*`/m,
    STARTS_PROGRAM,
  ],
  [/\b(Capybara|Selenium|Ferrum)\b/, 'drives a browser'],
  [
    /^\s*(require|require_relative|load)[ (](?!\s*(['"])[^'"#]+\2\s*(\)|$|if|unless))|[{|] *(require|load)\b/m,
    LOADS_COMPUTED,
  ],
  [
    /\b((File|IO)\.(read\w*|open|foreach|binread|new)|Dir(\[|\.(glob|entries|children|each_child))|load_file|Pathname)/,
    READS_FILES,
  ],
  [
    /\b(const_get|(safe_)?constantize|const_missing|ObjectSpace|descendants|subclasses|Zeitwerk|Rails|rails_helper|Bundler\.require)\b/,
    REFLECTS,
    'unit',
  ],
];

export function ruby(project: Project): Reader {
  const sources = /\.(rb|rake)$/;
  // Any folder may be on the load path.
  const byFeature = groupByEach(
    project.tree.files.filter((file) => sources.test(file)),
    (file) =>
      file
        .replace(sources, '')
        .split('/')
        .map((_, at, names) => names.slice(at).join('/')),
  );
  return byNames(project, {
    sources,
    manifest: /^Gemfile$/,
    needs: () => [],
    stringOrComment: /(?<![\S])#(?!\{).*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    declaredIn(file, code) {
      // A module that only wraps another declares nothing of its own.
      const own = code.replace(/^\s*(module|class) [\w:]+\s*\n(?=\s*(module|class) [A-Z])/gm, '');
      const byConvention = nameOf(file)
        .replace(sources, '')
        .replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
      return [byConvention, ...captures(/^\s*(?:(?:module|class) (?:\w*::)*([A-Z]\w*)|([A-Z]\w*) *= )/gm, own)];
    },
    // Specs share one process, so these work in a file that never loaded them.
    isAmbient: (_, code) =>
      /^(class (String|Array|Hash|Object|Integer|Numeric|Symbol)\b|module (Kernel|Enumerable)\b|def |(RSpec\.)?(shared_(examples|context)|configure)|RSpec::Matchers|FactoryBot\.define)/m.test(
        code,
      ),
    loads: (file, code) =>
      captures(/\b(?:require(?:_relative|_dependency)?|load|autoload)[ (]\s*(?::\w+,\s*)?['"]([^'"]+)['"]/g, code)
        .map((path) => path.replace(sources, ''))
        .flatMap((path) => [path, pathFrom(folderOf(file), path)].flatMap((each) => byFeature.get(each) ?? [])),
    signs: SIGNS,
  });
}
