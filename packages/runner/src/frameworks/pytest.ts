import { join } from 'node:path';
import { TewipError } from '@tewip/core';
import { pythonAddress, pythonChoice } from '../choice/python-tests.ts';
import { isPython, pythonMeter } from '../coverage/python.ts';
import { optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import { isLeftToDjango } from './django.ts';
import type { Framework } from './framework.ts';
import { collectPytest, FILTER_FLAGS, FLAGS, pythonHomes } from './pytest-files.ts';
import { pythonOf, withPlugin } from './python-environment.ts';
import { unittestStart } from './unittest-files.ts';

export const pytest: Framework = {
  name: 'pytest',
  defaultCommand: () => 'python -m pytest',
  flags: FLAGS,
  filterFlags: FILTER_FLAGS,
  homes: (tree) =>
    pythonHomes(tree).filter((dir) => unittestStart(tree, dir) === undefined && !isLeftToDjango(tree, dir)),
  recognise([program, flag, module]) {
    if (/^python[\d.]*$/.test(programName(program)) && flag === '-m' && module === 'pytest') return 3;
    return programName(program) === 'pytest' ? 1 : undefined;
  },
  collect: collectPytest,
  address: pythonAddress,
  async prepare(run) {
    const isDefault = /^(python -m )?pytest$/.test(run.program.join(' '));
    const python = isDefault ? await pythonOf(run) : undefined;
    const streamed = streamedResults(run, /^E +\w*(Error|Exception)\b.*/m);
    return {
      ...streamed,
      command: [
        ...(python ? [python.path, '-m', 'pytest'] : run.program),
        ...(run.files ?? positionals(run.args)),
        ...optionsWithout(run.args, []),
        ...['-p', 'tewip_pytest', '-o', `cache_dir=${join(run.scratch, 'cache')}`],
      ],
      env: {
        ...streamed.env,
        ...python?.env,
        ...pythonChoice(run),
        ...withPlugin(run, 'tewip_pytest.py'),
        HYPOTHESIS_STORAGE_DIRECTORY: join(run.scratch, 'hypothesis'),
      },
      results(process) {
        if (!/: No module named pytest$/m.test(process.stderr)) return streamed.results(process);
        throw new TewipError(
          'RUNNER_MISSING',
          `pytest is not installed for ${python?.path ?? run.program[0]}.`,
          "Install the project's test dependencies in .venv, or activate the environment that has them.",
        );
      },
    };
  },
  measures: isPython,
  meter: pythonMeter,
};
