import { byNames, C_STRING_OR_COMMENT } from './by-names.ts';
import { captures, READS_FILES, REFLECTS, type Reader, type Signs, STARTS_PROGRAM } from './links.ts';
import { folderOf, type Project, pathFrom, upFrom } from './project.ts';

const PROJECT = /\.(cs|fs|vb)proj$/;

const SIGNS: Signs = [
  [/\b(Process\.Start|ProcessStartInfo|CliWrap|Testcontainers)\b/, STARTS_PROGRAM],
  [/\b(OpenQA\.Selenium|Microsoft\.Playwright)\b/, 'drives a browser'],
  [/\b(File\.(Read|Open)\w*|Directory\.(Get|Enumerate)\w+|new FileStream|CallerFilePath)\b/, READS_FILES],
  [
    /\b(Type\.GetType|Get(Exported)?Types|(Defined|Exported)Types|Assembly|WebApplicationFactory|IServiceProvider|IServiceCollection|GetManifestResource\w+|MediatR|AutoMapper|Autofac|EntityFrameworkCore|Microsoft\.AspNetCore|SpecFlow|Reqnroll)\b/,
    REFLECTS,
    'unit',
  ],
];

export function csharp(project: Project): Reader {
  const { tree } = project;
  return byNames(project, {
    sources: /\.cs$/,
    manifest: PROJECT,
    needs(unit, all) {
      const files = upFrom(unit).flatMap((folder) =>
        project
          .filesIn(folder)
          .filter((file) => /\.(props|targets)$/.test(file) || (folder === unit && PROJECT.test(file))),
      );
      return files.flatMap((file) =>
        captures(/<(?:ProjectReference|Compile)\b[^>]*?\bInclude\s*=\s*["']([^"']+)/g, tree.read(file) ?? '').flatMap(
          (path) => {
            if (/[$*;]/.test(path)) return all;
            const place = folderOf(pathFrom(folderOf(file), path.replaceAll('\\', '/')));
            // A path that differs in letter case still works on Windows.
            return upFrom(place)
              .flatMap((folder) => all.filter((each) => each.toLowerCase() === folder.toLowerCase()))
              .slice(0, 1);
          },
        ),
      );
    },
    stringOrComment: C_STRING_OR_COMMENT,
    declaredIn: (_, code) =>
      [
        ...captures(/\b(?:class|struct|interface|enum|record(?: +(?:class|struct))?) +(\w+)/g, code),
        ...captures(/\bdelegate [^(;]*?(\w+)(?:<[^>]*>)?\(/g, code),
        ...captures(/(\w+)\s*(?:<[^()]*>)?\s*\(\s*(?:\[[^\]]*\]\s*)?(?:ref |in )?this /g, code),
      ].flatMap((name) => [name, name.replace(/(?<=.)Attribute$/, '')]),
    isAmbient: (_, code) =>
      /^\s*global using (static |\w+ *=)|\[(assembly:|ModuleInitializer|SetUpFixture|AssemblyInitialize|CollectionDefinition)|\bextension\s*[<(]|\b(Deconstruct|GetEnumerator|GetAwaiter|Add|Select|SelectMany|Where)(<[^()]*>)?\(\s*this /m.test(
        code,
      ),
    signs: SIGNS,
  });
}
