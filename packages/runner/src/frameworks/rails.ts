import { copyFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { isWithin, literally, type Tree } from '@tewip/core';
import { hookPath } from '../assets.ts';
import { type Addresser, filesAt } from '../choice/address.ts';
import { foldersWith, inFolder } from '../folders.ts';
import { flagList, optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import { refuseIfGemIsMissing } from './bundler.ts';
import type { Collected, Framework, Place } from './framework.ts';

const FILTERS = flagList('-n --name -i --include --exclude');
const HOOK = 'tewip_minitest.rb';

function collect({ tree, dir, args }: Place): Collected {
  const paths = positionals(args).map((path) => inFolder(dir, path.replace(/(:[\d-]+)+$/, '')));
  const leftOut = paths.length > 0 ? [] : ['system', 'dummy', 'fixtures'].map((name) => inFolder(dir, `test/${name}`));
  const starts = paths.length > 0 ? paths : [inFolder(dir, 'test')];
  return {
    testFiles: tree.files.filter(
      (file) =>
        starts.some((start) => start === file || (isWithin(start, file) && file.endsWith('_test.rb'))) &&
        !leftOut.some((folder) => isWithin(folder, file)),
    ),
  };
}

function homes(tree: Tree): string[] {
  return foldersWith(tree, /^Gemfile$/).filter((dir) => tree.has(inFolder(dir, 'bin/rails')));
}

const address: Addresser = ({ suite: outer, name, file }, suite, read) => {
  const className = outer.at(-1) ?? '';
  const own = filesAt(file, suite);
  const declares = new RegExp(`^\\s*class\\s+([\\w:]*::)?${literally(className.replace(/.*::/, ''))}\\b`, 'm');
  const files = own.length > 0 ? own : suite.testFiles.filter((each) => className && declares.test(read(each) ?? ''));
  return { files, groups: [className], name };
};

/** Minitest, as `bin/rails test` starts it. */
export const rails: Framework = {
  name: 'rails',
  defaultCommand: () => 'bin/rails test',
  flags: { valued: [...FILTERS, ...flagList('-s --seed -e --environment')] },
  filterFlags: FILTERS,
  homes,
  recognise(words) {
    const start = words.slice(0, 2).join(' ') === 'bundle exec' ? 2 : Number(words[0] === 'ruby');
    return programName(words[start]) === 'rails' && /^t(est)?$/.test(words[start + 1] ?? '') ? start + 2 : undefined;
  },
  collect,
  address,
  prepare(run) {
    const choice = join(run.scratch, 'choice.json');
    const names = run.tests?.map(({ groups, name }) => [...groups, name].join(' '));
    writeFileSync(choice, JSON.stringify({ names, text: run.testName }));
    // RUBYOPT cannot hold a path with a space.
    copyFileSync(hookPath(HOOK), join(run.scratch, HOOK));
    const streamed = streamedResults(run, /^\S.* \([\w:]*Error\)\r?$/m);
    // Rails takes only a relative path for a test's.
    const files = run.chosenFiles?.map((file) => posix.relative(`/${run.suite.dir}`, `/${file}`));
    return {
      ...streamed,
      command: [
        // Windows starts no script by its first line, and a checkout may have lost the mode or have CRLF there.
        ...(run.program[0]?.endsWith('bin/rails') ? ['ruby'] : []),
        ...run.program,
        ...(files ?? positionals(run.args)),
        ...optionsWithout(run.args, []),
      ],
      env: {
        ...streamed.env,
        TEWIP_CHOICE: choice,
        TEWIP_RUBY_PID: undefined,
        DISABLE_SPRING: '1',
        RUBYLIB: [run.scratch, run.env.RUBYLIB].filter(Boolean).join(delimiter),
        RUBYOPT: [`-r${HOOK}`, run.env.RUBYOPT].filter(Boolean).join(' '),
      },
      results(process) {
        if (streamed.testsSoFar() === 0) refuseIfGemIsMissing(process);
        return streamed.results(process);
      },
    };
  },
};
