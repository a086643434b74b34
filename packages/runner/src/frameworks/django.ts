import { isWithin, TewipError, type Tree } from '@tewip/core';
import { pythonAddress, pythonChoice } from '../choice/python-tests.ts';
import { isPython, pythonMeter } from '../coverage/python.ts';
import { foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { flagList, positionals, valuesOf } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Collected, Framework, Place } from './framework.ts';
import { pythonOf, withPlugin } from './python-environment.ts';
import { discovered, namedTests, needsPytest } from './unittest-files.ts';

const FILTERS = flagList('-k --tag --exclude-tag');

function homes(tree: Tree): string[] {
  return foldersWith(tree, /^manage\.py$/).filter(
    (dir) => /\bdjango\b/i.test(tree.read(inFolder(dir, 'manage.py')) ?? '') && !needsPytest(tree, dir),
  );
}

/** Whether all the tests under a folder belong to projects that use Django's own runner. */
export function isLeftToDjango(tree: Tree, dir: string): boolean {
  const projects = homes(tree);
  const tests = namedTests(tree, dir);
  return tests.length > 0 && tests.every((file) => projects.some((home) => isWithin(home, file)));
}

/** A label is a folder, or the dotted name of a package, module, class or method. */
function collect({ tree, dir, args }: Place): Collected {
  const labels = positionals(args).map((label) => (label.includes('/') ? label : label.replace(/(?<=\w)\./g, '/')));
  const pattern = valuesOf(args, '-p', '--pattern').at(-1);
  const testFiles = (labels.length > 0 ? labels : ['']).flatMap((label) => {
    const path = inFolder(dir, label);
    const module = foldersUpFrom(path).find((each) => label && tree.has(`${each}.py`));
    return module ? `${module}.py` : discovered(tree, path, pattern);
  });
  return { testFiles };
}

export const django: Framework = {
  name: 'django',
  defaultCommand: () => 'python manage.py test',
  flags: {
    valued: [
      ...FILTERS,
      ...flagList(`-p --pattern -t --top-level-directory --settings --pythonpath --testrunner -v --verbosity --parallel
        --shuffle --durations --configuration`),
    ],
  },
  filterFlags: FILTERS,
  homes,
  recognise(words) {
    const start = /^python[\d.]*$/.test(programName(words[0])) ? 1 : 0;
    return programName(words[start]) === 'manage.py' && words[start + 1] === 'test' ? start + 2 : undefined;
  },
  collect,
  address: pythonAddress,
  async prepare(run) {
    const [starter, own] = [run.program.slice(0, -2), run.program.slice(-2)];
    const python = /^(python)?$/.test(starter.join(' ')) ? await pythonOf(run) : undefined;
    const interpreter = /^python[\d.]*$/.test(programName(starter.at(-1))) ? starter : [...starter, 'python'];
    const streamed = streamedResults(run, /^[\w.]*(Error|Exception|ImproperlyConfigured)\b.*(?![\s\S]*^Traceback)/m);
    return {
      ...streamed,
      // Without --noinput, Django stops to ask about the test database that a killed run left.
      command: [
        ...(python ? [python.path] : interpreter),
        ...['-m', 'tewip_django', ...own, '--noinput'],
        ...run.args.flatMap(({ words }) => words),
      ],
      env: {
        ...streamed.env,
        ...python?.env,
        ...pythonChoice(run),
        ...withPlugin(run, 'tewip_django.py', 'tewip_unittest.py'),
      },
      results(process) {
        if (!/: No module named 'django'\r?$/m.test(process.stderr)) return streamed.results(process);
        throw new TewipError(
          'RUNNER_MISSING',
          `Django is not installed for ${python?.path ?? interpreter.join(' ')}.`,
          "Install the project's dependencies in .venv, or activate the environment that has them.",
        );
      },
    };
  },
  measures: isPython,
  meter: pythonMeter,
};
