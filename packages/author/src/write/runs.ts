import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, groupBy, inert, listSome, shorten, splitLines, TewipError } from '@tewip/core';
import type { Suite, SuiteRun } from '@tewip/runner';
import { isReportedAs, roleOf } from '@tewip/source';
import type { Bench, Refusal, SoundDraft } from './bench.ts';
import { brokenVersions } from './breakage.ts';
import { canBeNarrowed, isolatesFiles } from './frameworks.ts';

export const PASSES = 3;
const LONGEST_OUTPUT = 4000;
const MISTAKE = /^(?:Type|Reference|Syntax|Name|Attribute|Import)Error\b|strict mode violation|^panic: |net::ERR_/m;
const COMPLAINT = /assert|expect(?:ed|ation|\(|\.\w)|ComparisonFailure|DID NOT RAISE/i;

type Reported = SuiteRun['tests'][number];

export type Result = {
  /** `differs`: a check failed. `crashed`: the test ran, and failed otherwise. `unloaded`: it did not get to run. */
  status: 'passed' | 'differs' | 'crashed' | 'flaky' | 'unloaded' | 'cannot-start';
  said: string;
  output: string;
};

export function runIn({ copy, config, signal }: Bench, suite: Suite, file?: string): Promise<SuiteRun> {
  const timeoutMs = config.timeoutSeconds && config.timeoutSeconds * 1000;
  return copy.run(suite, { files: file && canBeNarrowed(suite) ? [file] : undefined, timeoutMs, signal });
}

/** The same words from run to run, so that a repair's request can come from the cache. */
function resultWith({ copy }: Bench, status: Result['status'], message: string, stack = ''): Result {
  const clean = (text: string): string => inert(text).replaceAll(`${copy.root}/`, '').replaceAll(copy.root, '.');
  const said = shorten(splitLines(clean(message)).filter(Boolean).slice(0, 6).join(' '), 300);
  return {
    status,
    said,
    output: clean(stack.includes(message) ? stack : `${message}\n${stack}`).slice(0, LONGEST_OUTPUT),
  };
}

function resultOf(bench: Bench, { file, test, suite }: SoundDraft, run: SuiteRun): Result {
  const own = run.tests.filter(
    (each) =>
      !each.outsideTest &&
      (each.file && bench.tree.has(each.file) ? false : each.file === file || isReportedAs(test.title, each.name)),
  );
  const [failure] = own.flatMap((each) => (each.status === 'failed' ? each.failures : []));
  if (failure) {
    const words = `${failure.type ?? ''}\n${inert(failure.message)}`;
    const isComplaint = suite.framework === 'go' || failure.expected !== undefined || COMPLAINT.test(words);
    return resultWith(
      bench,
      isComplaint && !MISTAKE.test(words) ? 'differs' : 'crashed',
      failure.message,
      failure.stack,
    );
  }
  const around = run.tests.find((each) => each.outsideTest && each.status === 'failed')?.failures[0];
  if (around) return resultWith(bench, 'unloaded', around.message, around.stack);
  if (run.outcome !== 'finished')
    return resultWith(
      bench,
      run.outcome === 'cannot-start' ? run.outcome : 'unloaded',
      run.problem ?? '',
      run.endOfOutput.join('\n'),
    );
  if (own.some(({ status }) => status === 'flaky')) return resultWith(bench, 'flaky', 'it passed only on a retry');
  const hasPassed = own.some(({ status }) => status === 'passed');
  return resultWith(bench, hasPassed ? 'passed' : 'unloaded', hasPassed ? '' : 'the runner did not run it');
}

export async function runDraft(bench: Bench, draft: SoundDraft, code = draft.code): Promise<Result> {
  bench.copy.edit(draft.file, code);
  return resultOf(bench, draft, await runIn(bench, draft.suite, draft.file));
}

export async function firstRun(bench: Bench, draft: SoundDraft): Promise<Result> {
  bench.onProgress?.(`Running ${draft.file}, 1 of ${PASSES}`);
  const result = await runDraft(bench, draft);
  if (result.status !== 'cannot-start') return result;
  throw new TewipError('CANNOT_RUN', 'No test can be proved here, so nothing was written.', result.said);
}

export const refusalOf = ({ status, said, output }: Result): Refusal =>
  status === 'flaky'
    ? { guard: 'flaky', why: said }
    : {
        guard: 'run',
        why: `it ${status === 'unloaded' ? 'did not run' : 'failed'}: ${said}`,
        output,
        ran: status !== 'unloaded',
      };

/** The project's tests and code that the last run left otherwise than it found them. */
export function alteredByRun({ tree, copy }: Bench): Refusal | undefined {
  const altered = tree.files.filter((file) => {
    const [path, text] = [join(copy.root, file), /^(?:test|source)/.test(roleOf(file)) ? tree.read(file) : undefined];
    return text !== undefined && (!existsSync(path) || decodeText(readFileSync(path)) !== text);
  });
  return altered.length > 0 ? { guard: 'other-tests', why: `running it altered ${listSome(altered)}` } : undefined;
}

export const nameOf = ({ file, suite, name }: Reported): string => [file ?? [], ...suite, name].flat().join(' > ');

/** The tests that passed before, and now fail, are skipped or are gone. */
export function lostBetween(before: readonly SuiteRun[], after: readonly SuiteRun[]): string[] {
  const passing = (runs: readonly SuiteRun[]): string[] =>
    runs
      .flatMap(({ tests }) => tests)
      .filter(({ status }) => /^(?:passed|flaky)$/.test(status))
      .map(nameOf);
  // Each result stands for one test, where several have the same name.
  const still = groupBy(passing(after), (name) => name);
  return passing(before).filter((name) => still.get(name)?.pop() === undefined);
}

/** How the main check was broken, once the test has failed for it. */
export async function failsWhenBroken(bench: Bench, draft: SoundDraft): Promise<string | Refusal> {
  bench.onProgress?.(`Breaking the main check of ${draft.file}`);
  let survived: string | undefined;
  for (const { code, became } of await brokenVersions(bench.tree, draft)) {
    const { status, output } = await runDraft(bench, draft, code);
    bench.copy.edit(draft.file, draft.code);
    // A version that does not compile, or calls what is not there, proves nothing.
    const isMistake =
      /(?:Reference|Name|Attribute)Error|is not (?:defined|a function)/.test(output) &&
      !/throws/.test(draft.main.matcher);
    if (status === 'differs' || (status === 'crashed' && !isMistake)) return became;
    if (status === 'passed') survived ??= became;
  }
  const why = survived
    ? `it still passed with its main check broken to ${survived}`
    : `its main check, ${draft.main.quote}, could not be broken on purpose: compare with a written value`;
  return { guard: 'survived', why };
}

/** The passes after the first. */
export async function passesAgain(bench: Bench, draft: SoundDraft): Promise<Refusal | undefined> {
  for (let pass = 2; pass <= PASSES; pass++) {
    bench.onProgress?.(`Running ${draft.file}, ${pass} of ${PASSES}`);
    const { status, said, output } = await runDraft(bench, draft);
    if (status !== 'passed')
      return { guard: 'flaky', why: `it passed, and then failed in run ${pass}: ${said}`, output };
  }
  return undefined;
}

/** Where files share a process, a new one can skip or break the others. `before` runs the suite without the draft. */
export async function harmToOthers(
  bench: Bench,
  draft: SoundDraft,
  before: () => Promise<SuiteRun>,
): Promise<Refusal | undefined> {
  if (isolatesFiles(draft.suite)) return undefined;
  bench.onProgress?.(`Running ${draft.suite.command} with ${draft.file}`);
  const after = await runIn(bench, draft.suite);
  const own = resultOf(bench, draft, after);
  const lost = lostBetween([await before()], [after]);
  if (lost.length > 0) return { guard: 'other-tests', why: `with it, these no longer pass: ${listSome(lost)}` };
  return /^(?:differs|crashed|flaky)$/.test(own.status)
    ? { guard: 'other-tests', why: `it fails among the other tests: ${own.said}`, output: own.output }
    : undefined;
}
