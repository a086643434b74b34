import { posix } from 'node:path';
import { globMatcher, isWithin, type Tree } from '@tewip/core';
import { folderOf, foldersUpFrom, inFolder } from '../folders.ts';
import { positionals, valuesOf } from '../launch/arguments.ts';
import type { Collected, Place } from './framework.ts';

const MANIFEST =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|tox\.ini|noxfile\.py|Pipfile|Makefile|requirements[^/]*\.txt|[^/]*requirements\.txt|requirements\/[^/]*|\.github\/workflows\/[^/]*)$/;
const OF_ANOTHER_RUNNER = /(^|\/)(conftest\.py|\.?pytest\.(ini|toml)|manage\.py)$/;
const USUAL_NAME = /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/;

/** Discovery looks in the folder that it starts from, and below it only in packages. */
function discovered(tree: Tree, start: string, pattern = 'test*.py'): string[] {
  const isNamed = globMatcher([pattern]);
  const isPackage = (dir: string): boolean => dir.length <= start.length || tree.has(inFolder(dir, '__init__.py'));
  return tree.files.filter(
    (file) => isWithin(start, file) && isNamed(posix.basename(file)) && foldersUpFrom(folderOf(file)).every(isPackage),
  );
}

/** The folder to discover from, in a project whose tests all need only unittest and that never names pytest. */
export function unittestStart(tree: Tree, dir: string): string | undefined {
  const files = tree.files.filter((file) => isWithin(dir, file));
  const textOf = (file: string): string => tree.read(file) ?? '';
  const namesPytest = (file: string): boolean => MANIFEST.test(file) && /\bpy\.?test\b/.test(textOf(file));
  if (
    tree.files.some(
      (file) =>
        (isWithin(dir, file) || isWithin(folderOf(file), dir)) && (OF_ANOTHER_RUNNER.test(file) || namesPytest(file)),
    )
  )
    return undefined;
  const named = files.filter((file) => USUAL_NAME.test(file));
  if (
    named.some((file) => /^(async )?def test|^class Test\w*(\(object\))?:|\b(import|from) pytest\b/m.test(textOf(file)))
  )
    return undefined;
  const tests = named.filter((file) => /^\s+(async )?def test/m.test(textOf(file)));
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
