import { posix } from 'node:path';
import { globMatcher, isWithin, type Tree } from '@tewip/core';
import { folderOf, foldersUpFrom, inFolder } from '../folders.ts';
import { positionals, valuesOf } from '../launch/arguments.ts';
import type { Collected, Place } from './framework.ts';

const MANIFEST =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|tox\.ini|noxfile\.py|Pipfile|Makefile|requirements[^/]*\.txt|[^/]*requirements\.txt|requirements\/[^/]*|\.github\/workflows\/[^/]*)$/;
const OF_PYTEST = /(^|\/)(conftest\.py|\.?pytest\.(ini|toml))$/;
const USUAL_NAME = /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/;

/** Discovery looks in the folder that it starts from, and below it only in packages. */
export function discovered(tree: Tree, start: string, pattern = 'test*.py'): string[] {
  const isNamed = globMatcher([pattern]);
  const isPackage = (dir: string): boolean => dir.length <= start.length || tree.has(inFolder(dir, '__init__.py'));
  return tree.files.filter(
    (file) => isWithin(start, file) && isNamed(posix.basename(file)) && foldersUpFrom(folderOf(file)).every(isPackage),
  );
}

export const namedTests = (tree: Tree, dir: string): string[] =>
  tree.files.filter((file) => isWithin(dir, file) && USUAL_NAME.test(file));

/** The files in a folder and under it, and those of the folders around it. */
const filesAround = (tree: Tree, dir: string): string[] =>
  tree.files.filter((file) => isWithin(dir, file) || isWithin(folderOf(file), dir));

/** Whether the project names pytest, or has a test that only pytest would run. */
export function needsPytest(tree: Tree, dir: string): boolean {
  const says = (pattern: RegExp, file: string): boolean => pattern.test(tree.read(file) ?? '');
  return (
    filesAround(tree, dir).some(
      (file) => OF_PYTEST.test(file) || (MANIFEST.test(file) && says(/\bpy\.?test\b/, file)),
    ) ||
    namedTests(tree, dir).some((file) =>
      says(/^(async )?def test|^class Test\w*(\(object\))?:|\b(import|from) pytest\b/m, file),
    )
  );
}

/** The folder to discover from, in a project whose tests all need only unittest and that never names pytest. */
export function unittestStart(tree: Tree, dir: string): string | undefined {
  if (filesAround(tree, dir).some((file) => posix.basename(file) === 'manage.py') || needsPytest(tree, dir))
    return undefined;
  const textOf = (file: string): string => tree.read(file) ?? '';
  const tests = namedTests(tree, dir).filter((file) => /^\s+(async )?def test/m.test(textOf(file)));
  if (!tests.some((file) => /\bunittest\b/.test(textOf(file)))) return undefined;
  return ['', 'tests', 'test'].find((start) => {
    const found = new Set(discovered(tree, inFolder(dir, start)));
    return tests.every((file) => found.has(file));
  });
}

export function collectUnittest({ tree, dir, args }: Place): Collected {
  const [first, ...rest] = positionals(args);
  if (first === undefined || first === 'discover') {
    const start = valuesOf(args, '-s', '--start-directory')[0] ?? rest[0] ?? '';
    return { testFiles: discovered(tree, inFolder(dir, start), valuesOf(args, '-p', '--pattern')[0] ?? rest[1]) };
  }
  const paths = [first, ...rest].map((name) => inFolder(dir, name.replace(/\.py$/, '').replaceAll('.', '/')));
  return {
    testFiles: paths.flatMap(
      (path) =>
        foldersUpFrom(path)
          .map((each) => `${each}.py`)
          .find(tree.has) ?? [],
    ),
  };
}
