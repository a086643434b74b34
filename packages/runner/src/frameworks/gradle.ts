import { join } from 'node:path';
import type { Tree } from '@tewip/core';
import { hookPath } from '../assets.ts';
import { classAddress, classLocator, selectorsOf } from '../choice/class-tests.ts';
import { firstFile, folderOf, foldersUpFrom, foldersWith } from '../folders.ts';
import { flagList, optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { filesNamed, located, resultsOfBuild, withBuildFailure } from '../results/written.ts';
import type { Framework, Run } from './framework.ts';
import { jvmProgram, jvmTestSources, prefersGradle, wrapperOr } from './jvm.ts';

const BUILD_FILES = ['build.gradle.kts', 'build.gradle', 'settings.gradle.kts', 'settings.gradle'];
const HAS_TESTS =
  /@(\w+\.)*(\w*Test|TestFactory|TestTemplate|RunWith|Suite|Property)\b|(extends|:)\s+\w*(Test|TestCase|Spec|Specification)\b/;
const NOT_BUILT = /^(\S.*\.(java|groovy):\s?\d+: (error|\w).*|e: .*\.kt.*|> Process 'Gradle Test Executor.*)/m;

function homes(tree: Tree): string[] {
  const roots = new Set(foldersWith(tree, /^settings\.gradle(\.kts)?$/));
  const isOutermost = (dir: string): boolean => !foldersUpFrom(dir).some((each) => each !== dir && roots.has(each));
  // A React Native or Flutter app is not tested from its Android shell.
  const isShell = (dir: string): boolean =>
    /(^|\/)android$/.test(dir) && firstFile(tree, folderOf(dir), ['package.json', 'pubspec.yaml']) !== undefined;
  return foldersWith(tree, /^(build|settings)\.gradle(\.kts)?$/).filter(
    (dir) => isOutermost(dir) && !isShell(dir) && !(firstFile(tree, dir, ['pom.xml']) && !prefersGradle(tree, dir)),
  );
}

function patternsOf(run: Run): string[] {
  const text = run.testName && `*${run.testName}*`;
  const patterns = selectorsOf(run)?.flatMap(({ className, method }) =>
    method ? `${className}.${method}` : [`${className}.${text ?? '*'}`, `${className}$${text ?? '*'}`],
  );
  return patterns ?? (text ? [text] : []);
}

export const gradle: Framework = {
  name: 'gradle',
  defaultCommand: (tree, dir) => `${wrapperOr('gradle', 'gradlew', tree, dir)} test`,
  flags: { valued: flagList('--tests -x --exclude-task -p --project-dir -I --init-script --console --max-workers -g') },
  filterFlags: ['--tests', '-x', '--exclude-task'],
  homes,
  recognise: ([program, ...args]) =>
    /^gradlew?$/.test(programName(program)) && args.some((task) => /(^|:)(test\w*|\w+Test|check)$/.test(task))
      ? 1
      : undefined,
  collect: ({ tree, dir }) => ({
    testFiles: jvmTestSources(tree, dir).filter((file) => HAS_TESTS.test(tree.read(file) ?? '')),
    configFile: firstFile(tree, dir, BUILD_FILES),
  }),
  address: classAddress,
  prepare(run) {
    const reports = join(run.scratch, 'reports');
    const patterns = patternsOf(run);
    const replaced = flagList('--daemon --console -t --continuous --continue --scan');
    return {
      command: [
        ...jvmProgram(run),
        ...positionals(run.args),
        ...optionsWithout(run.args, [...replaced, ...(patterns.length > 0 ? ['--tests'] : [])]),
        // A daemon would carry on with the tests after the time limit.
        ...['--no-daemon', '--continue', '--console=plain', '--init-script', hookPath('tewip.gradle')],
      ],
      env: { TEWIP_REPORTS: reports, TEWIP_CHOICE: patterns.join('\n') },
      async results(process) {
        const results = await resultsOfBuild(filesNamed(/\.xml$/, reports), process);
        return withBuildFailure(located(results, classLocator(run)), process, NOT_BUILT);
      },
    };
  },
};
