import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { askGit, decodeText } from '@tewip/core';
import type { ExplainOptions } from '../explain.ts';

/** The tests may have read the project's `.env`. It may be a stranger's, so these are never a tracker's settings. */
export function variablesToHide({
  cwd = process.cwd(),
  env = process.env,
}: Pick<ExplainOptions, 'cwd' | 'env'>): NodeJS.ProcessEnv {
  const file = join(askGit(cwd, 'rev-parse', '--show-toplevel') ?? cwd, '.env');
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return env;
  const own = Object.entries(parseEnv(decodeText(readFileSync(file))));
  // Under names of their own, as a variable may have one value there and another here.
  return { ...env, ...Object.fromEntries(own.map(([name, value]) => [`.env ${name}`, value])) };
}
