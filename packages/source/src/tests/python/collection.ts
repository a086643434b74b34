import { globMatcher } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '../../settings/settings.ts';
import { type Code, contains, lastName, partsOf } from '../code.ts';
import type { Module } from '../module.ts';
import type { Scope } from '../scope.ts';
import { foldersAbove, isSupportPath, perTree } from '../support.ts';

const SECTIONS: [file: string, ...keys: string[]][] = [
  ['pytest.toml', 'pytest'],
  ['pytest.ini', 'pytest'],
  ['.pytest.ini', 'pytest'],
  ['pyproject.toml', 'tool', 'pytest', 'ini_options'],
  ['pyproject.toml', 'tool', 'pytest'],
  ['tox.ini', 'pytest'],
  ['setup.cfg', 'tool:pytest'],
];
const CALLED_BY_RUNNER = /^(__|(async)?(set_?up|tear_?down)|pytest_|load_tests$|main$|run$|runTest$|debug$|suite$)/i;

const sectionIn = perTree((tree, folder) =>
  SECTIONS.map(([file, ...keys]) => settingAt(readSettings(tree, folder + file), ...keys)).find(Boolean),
);

/** pytest's `python_functions` or `python_classes` for a file: each word is a prefix or a glob. */
export function collects({ project, file }: Module, setting: string, otherwise: string): (name: string) => boolean {
  const section = foldersAbove(file)
    .map((folder) => sectionIn(project.tree, folder))
    .find(Boolean);
  const words = stringsIn(settingAt(section, setting) ?? otherwise)
    .flatMap((each) => each.split(/\s+/))
    .filter(Boolean);
  const matchesGlob = globMatcher(words.filter((word) => /[*?[]/.test(word)));
  return (name) => words.some((word) => name.startsWith(word)) || matchesGlob(name);
}

/** `plain`: all its bases are read, and none is a TestCase. `unknown`: a base that is not read may be one. */
export function kindOfClass(type: Code<'class'>, scope: Scope, depth = 0): 'unittest' | 'unknown' | 'plain' {
  const kinds = type.bases.map((each) => {
    const base = scope.resolve(each);
    if (base?.is === 'code' && base.code.kind === 'class' && base.code !== type && depth < 12)
      return kindOfClass(base.code, base.scope, depth + 1);
    if (lastName(each) === 'object') return 'plain';
    return base?.is === 'outside' && /^unittest\b/.test(base.from) ? 'unittest' : 'unknown';
  });
  return kinds.includes('unknown') ? 'unknown' : kinds.includes('unittest') ? 'unittest' : 'plain';
}

/** Whether nothing but its definition names it, here or in any other file of the project's tests. */
export function isNeverNamed(name: string, { file, text, project: { tree } }: Module): boolean {
  const word = new RegExp(`\\b${name}\\b`, 'g');
  if (
    (text.match(word)?.length ?? 0) > 1 ||
    /\b(globals|locals|vars)\(\)|getattr\((self|cls)\b|\b__subclasses__\b/.test(text)
  )
    return false;
  const named = new RegExp(`(?<!def |class )\\b${name}\\b`);
  return !tree.files.some(
    (other) => other !== file && other.endsWith('.py') && isSupportPath(other) && named.test(tree.read(other) ?? ''),
  );
}

function asserts(code: Code): boolean {
  return code.kind === 'call' && /^(assert|raises$)/.test(lastName(code));
}

function givesValue(code: Code): boolean {
  if (code.kind === 'function') return false;
  if (
    code.kind === 'exit' ? code.how === 'return' && code.value : code.kind === 'operation' && code.operator === 'yield'
  )
    return true;
  return partsOf(code).some(givesValue);
}

/** A function that asserts, takes no arguments or has "test" in its name, and gives nothing back. */
export function looksLikeTest({ name = '', params, body, decorators }: Code<'function'>): boolean {
  if (CALLED_BY_RUNNER.test(name) || !contains(body, asserts) || body.some(givesValue)) return false;
  const isMarked = (each: Code): boolean => contains([each], (part) => lastName(part) === 'mark');
  if (!decorators.every((each) => isMarked(each) || lastName(each) === 'patch')) return false;
  return (
    decorators.length > 0 ||
    /^(_+|x|no_?|skip_?|disabled?_?)?(test|tset|tets|tes|tst|teat|est)(_|$)/i.test(name) ||
    params.every((param) => param.position === -2)
  );
}
