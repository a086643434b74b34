import { delimiter, dirname, join } from 'node:path';
import { runProcess } from '@tewip/core';
import type { Word } from '../suite.ts';

/** Set by a test run around this process. A runner that sees them takes itself for one of that run's workers. */
const OF_AN_OUTER_RUN =
  /^(NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(_(POOL_ID|WORKER_ID|MODE))?|PYTEST_(CURRENT_TEST|XDIST_\w+))$/;

type Shell = { cwd: string; env: NodeJS.ProcessEnv };

function programFolders(folder: string): string[] {
  return [join(folder, 'node_modules', '.bin'), ...(dirname(folder) === folder ? [] : programFolders(dirname(folder)))];
}

/** Has the shell print what a script means, with a zero byte after each word. */
async function askShell(script: string, shell: Shell): Promise<string[]> {
  const { stdout } = await runProcess('sh', ['-c', script], { ...shell, timeoutMs: 60_000, maxOutputBytes: 2 ** 24 });
  return stdout.split('\0').slice(0, -1);
}

/** The words with their globs and variables filled in. Windows leaves that to the program. */
export async function expandWords(words: readonly Word[], shell: Shell): Promise<string[]> {
  const expanded: string[] = [];
  for (const { text, raw } of words) {
    const script = `for word in ${raw}; do printf '%s\\0' "$word"; done`;
    expanded.push(...(raw && process.platform !== 'win32' ? await askShell(script, shell) : [text]));
  }
  return expanded;
}

/** What a package manager gives a script in `cwd`, with the variables that the script sets. */
export async function environmentAt(cwd: string, variables: Record<string, Word>): Promise<NodeJS.ProcessEnv> {
  const env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(
      Object.entries(process.env).map(([name, value]) => [name, OF_AN_OUTER_RUN.test(name) ? undefined : value]),
    ),
    PATH: [...programFolders(cwd), process.env.PATH].join(delimiter),
    PWD: cwd,
    PYTHONDONTWRITEBYTECODE: '1',
    npm_lifecycle_event: 'test',
  };
  for (const [name, { text, raw }] of Object.entries(variables)) {
    const script = `value=${raw}; printf '%s\\0' "$value"`;
    env[name] = raw && process.platform !== 'win32' ? (await askShell(script, { cwd, env }))[0] : text;
  }
  return env;
}
