import { copyFileSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { TewipError } from '@tewip/core';
import { hookPath } from '../assets.ts';
import { isPython, pythonMeter } from '../coverage/python.ts';
import { optionsWithout, positionals, valuesOf } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Framework } from './framework.ts';
import { collectPytest, FILTER_FLAGS, FLAGS, pytestHomes } from './pytest-files.ts';
import { pythonOf } from './python-environment.ts';

export const pytest: Framework = {
  name: 'pytest',
  defaultCommand: 'python -m pytest',
  flags: FLAGS,
  filterFlags: FILTER_FLAGS,
  homes: pytestHomes,
  recognise([program, flag, module]) {
    if (/^python[\d.]*$/.test(programName(program)) && flag === '-m' && module === 'pytest') return 3;
    return programName(program) === 'pytest' ? 1 : undefined;
  },
  collect: collectPytest,
  async prepare(run) {
    const plugins = join(run.scratch, 'plugins');
    mkdirSync(plugins);
    copyFileSync(hookPath('tewip_pytest.py'), join(plugins, 'tewip_pytest.py'));
    const isDefault = run.program.join(' ') === pytest.defaultCommand || run.program.join(' ') === 'pytest';
    const python = isDefault ? await pythonOf(run) : undefined;
    // -k takes an expression, which has no way to quote a name.
    const keywords = run.testName?.match(/[\w.:+\-[\]]+/g)?.filter((word) => !/^(and|or|not)$/.test(word));
    const streamed = streamedResults(run, /^E +\w*(Error|Exception)\b.*/m);
    return {
      ...streamed,
      command: [
        ...(python ? [python.path, '-m', 'pytest'] : run.program),
        ...(run.files ?? positionals(run.args)),
        ...optionsWithout(run.args, []),
        ...['-p', 'tewip_pytest', '-o', `cache_dir=${join(run.scratch, 'cache')}`],
        ...(keywords ? ['-k', [...valuesOf(run.args, '-k').map((own) => `(${own})`), ...keywords].join(' and ')] : []),
      ],
      env: {
        ...streamed.env,
        ...python?.env,
        PYTHONPATH: [run.env.PYTHONPATH, plugins].filter(Boolean).join(delimiter),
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
