import type { TestCase } from '@tewip/importers';
import type { JudgedTest } from '@tewip/vouch';
import type { SuiteResult } from '../results/results.ts';

/** `absent`: the results name files, and this test's is not among them. */
export type Outcome = 'ran' | 'skipped' | 'absent' | 'unknown';

/** A title with a placeholder stands for many names. */
function isNamed(test: JudgedTest, { name }: TestCase): boolean {
  const [fixed = ''] = test.title.split(/%[a-z#]|\$[{\w]/);
  const written = name.replaceAll('_', ' ');
  const title = fixed.replaceAll('_', ' ');
  if (fixed !== test.title) return title.trim() !== '' && written.includes(title);
  return (
    written === title ||
    [`${title}[`, `${title}/`].some((start) => written.startsWith(start)) ||
    [` ${title}`, `/${title}`].some((end) => written.endsWith(end))
  );
}

/** What the results say of a test that was found in the source. */
export function outcomesIn(suites: readonly SuiteResult[]): (test: JudgedTest) => Outcome {
  const cases = suites.flatMap(({ tests }) => tests);
  const isWhole = suites.every(({ problem }) => !problem) && cases.length > 0 && cases.every(({ file }) => file);
  return (test) => {
    const inFile = cases.filter(({ file }) => file === undefined || file === test.file);
    const own = inFile.filter((each) => isNamed(test, each));
    if (own.length > 0) return own.every(({ status }) => status === 'skipped') ? 'skipped' : 'ran';
    return isWhole && inFile.length === 0 ? 'absent' : 'unknown';
  };
}
