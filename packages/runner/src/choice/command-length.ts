import type { Run } from '../frameworks/framework.ts';

type Choice = Pick<Run, 'files' | 'chosenFiles' | 'tests'>;

/**
 * How many characters of paths and of names a command can take. cmd.exe, which starts most runners on Windows, has 8,191
 * for the whole line, and Linux 128 KiB for one argument. A name grows severalfold as a pattern.
 */
const MOST = process.platform === 'win32' ? { paths: 4000, names: 600 } : { paths: 200_000, names: 25_000 };

const lengthOf = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + text.length + 1, 0);

/** The choice or, where a command line could not hold it, a wider one: whole files, or the whole suite. */
export function fitted({ files, chosenFiles, tests }: Choice): Choice {
  const names = tests?.flatMap(({ groups, name }) => [...groups, name]) ?? [];
  const pathsFit = lengthOf(files ?? []) <= MOST.paths;
  return {
    files: pathsFit ? files : undefined,
    chosenFiles: pathsFit ? chosenFiles : undefined,
    tests: lengthOf(names) <= MOST.names ? tests : undefined,
  };
}
