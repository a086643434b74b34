import { pythonAddress, pythonChoice } from '../choice/python-tests.ts';
import { isPython, pythonMeter } from '../coverage/python.ts';
import { flagList } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Framework } from './framework.ts';
import { pythonHomes } from './pytest-files.ts';
import { pythonOf, withPlugin } from './python-environment.ts';
import { collectUnittest, unittestStart } from './unittest-files.ts';

export const unittest: Framework = {
  name: 'unittest',
  defaultCommand(tree, dir) {
    const start = unittestStart(tree, dir);
    return start ? `python -m unittest discover -s ${start}` : 'python -m unittest';
  },
  flags: { valued: flagList('-k -s --start-directory -p --pattern -t --top-level-directory --durations') },
  filterFlags: ['-k'],
  homes: (tree) => pythonHomes(tree, /^(test_.*|tests?)\.py$/).filter((dir) => unittestStart(tree, dir) !== undefined),
  recognise: ([program, flag, module]) =>
    /^python[\d.]*$/.test(programName(program)) && flag === '-m' && module === 'unittest' ? 3 : undefined,
  collect: collectUnittest,
  address: pythonAddress,
  async prepare(run) {
    const python = run.program[0] === 'python' ? await pythonOf(run) : undefined;
    const streamed = streamedResults(run, /^\w*(Error|Exception)\b.*/m);
    return {
      ...streamed,
      command: [
        ...(python ? [python.path, '-m'] : run.program.slice(0, -1)),
        'tewip_unittest',
        ...run.args.flatMap(({ words }) => words),
      ],
      env: { ...streamed.env, ...python?.env, ...pythonChoice(run), ...withPlugin(run, 'tewip_unittest.py') },
    };
  },
  measures: isPython,
  meter: pythonMeter,
};
