import { groupBy, groupByEach } from '@tewip/core';
import { blindBy, type Link, linked, type Reader, type Signs } from './links.ts';
import { cached, folderOf, mentionsIn, type Project, upFrom } from './project.ts';

/** A language in which a file uses another by naming what it declares, with or without an import. */
export type Naming = {
  sources: RegExp;
  /** Marks the folder of a build unit. */
  manifest: RegExp;
  /** The other units that this one is built with, among all of them. */
  needs(unit: string, all: readonly string[]): string[];
  /** Its strings and comments, so that a comment is told from a string that looks like one. */
  stringOrComment: RegExp;
  declaredIn(file: string, code: string): string[];
  /** Whether code that has one of a file's names can mean that file. By default, if its unit needs that file's. */
  canSee?(code: string, other: string): boolean;
  /** It takes effect without being named. */
  isAmbient(file: string, code: string): boolean;
  /** A file that is no code, but that a library may read and load the classes of. */
  isResource?(file: string): boolean;
  /** What its code loads by path. */
  loads?(file: string, code: string): string[];
  signs: Signs;
};

const WORD = /[\p{L}_$][\p{L}\d_]*/gu;

export function byNames(project: Project, naming: Naming): Reader {
  const { tree } = project;
  const units = [...new Set(['', ...tree.files.filter((file) => naming.manifest.test(file)).map(folderOf)])];
  const unitAt = cached((folder) => upFrom(folder).find((each) => units.includes(each)) ?? '');
  const unitOf = (file: string): string => unitAt(folderOf(file));
  const filesOf = groupBy(tree.files, unitOf);
  const needs = cached((unit) => naming.needs(unit, units));
  const builtWith = cached((unit) => {
    const all = new Set([unit]);
    for (const each of all) for (const other of needs(each)) all.add(other);
    return all;
  });
  const codeIn = (text: string): string =>
    text.replace(naming.stringOrComment, (match) => (/^[/#]/.test(match) ? match.replace(/.+/g, '') : match));
  const codeOf = cached((file) => codeIn(tree.read(file) ?? ''));
  const isSource = (file: string): boolean => naming.sources.test(file);
  // What still uses a name that the change took from a file is broken by that file.
  const declarers = groupByEach(
    tree.files.filter(isSource),
    (file) =>
      new Set([codeOf(file), codeIn(project.earlier(file) ?? '')].flatMap((code) => naming.declaredIn(file, code))),
  );

  function namedIn(file: string, code: string): string[] {
    const named = new Set([...new Set(code.match(WORD))].flatMap((word) => declarers.get(word) ?? []));
    return [...named].filter((other) => naming.canSee?.(code, other) ?? builtWith(unitOf(file)).has(unitOf(other)));
  }

  /** A group for each unit, and one for those that a test is built with. */
  function across(test: string, name: string, linksOf: (file: string) => Link[]): string {
    const own = (unit: string): string =>
      project.group(`${name} ${unit || 'the project'}`, () => (filesOf.get(unit) ?? []).flatMap(linksOf));
    const unit = unitOf(test);
    return project.group(`${name} ${unit || 'the project'} and its needs`, () =>
      linked('unit', [...builtWith(unit)].map(own)),
    );
  }

  const ambient = (file: string): Link[] => {
    if (isSource(file)) return linked('unit', naming.isAmbient(file, codeOf(file)) ? [file] : []);
    return naming.isResource?.(file)
      ? linked('unit', [file, ...namedIn(file, isText(file) ? (tree.read(file) ?? '') : '')])
      : [];
  };

  return {
    read(file, text) {
      const code = codeIn(text);
      const used = [...namedIn(file, code), ...(naming.loads?.(file, code) ?? [])];
      return {
        links: [...linked('use', used), ...mentionsIn(project, file, code)],
        blind: blindBy(naming.signs, code),
      };
    },
    unitOf: (test) => across(test, 'the code of', (file) => linked('unit', isSource(file) ? [file] : [])),
    loadedFor: (test) => linked('unit', [across(test, 'what loads unnamed in', ambient)]),
  };
}

function isText(file: string): boolean {
  return /\.(xml|properties|ya?ml|json|conf|config|factories|imports|neon)$|\/services\//.test(file);
}

/** As in Java, C# and their kin. */
export const C_STRING_OR_COMMENT =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|@"(?:""|[^"])*"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
