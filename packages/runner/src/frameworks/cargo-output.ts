import type { Failure } from '@tewip/importers';
import type { Result } from '../results/streamed.ts';

/** One test program's part of the output. */
type Section = { crate?: string | undefined; results: Result[]; isWhole: boolean };

/** The name of a test in a comment: its file, and the item that it documents. */
export const DOC_TEST = /^(\S+\.rs) - (.*?) ?\(line \d+\)$/;

const STARTED = /^ *(?:Running .*[\\/]([\w-]+)-[\da-f]+(?:\.exe)?\)?|Doc-tests \S+)\r?$/gm;
const OUTCOME = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ok|FAILED|ignored)(?:, (.*))?$/gm;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/gm;

function failureIn(output: string): Failure {
  const [said = ''] = (output.split(/^thread .* panicked at (?:.*:\n)?/m)[1] ?? output).split(
    /^(?:note: run with|stack backtrace:)/m,
  );
  const [, actual, expected] = /left == right.*\n +left: (.*)\n +right: (.*)/.exec(said) ?? [];
  const message = said.trim() || 'Failed, with no message.';
  return { message, stack: output.trim(), ...(actual && expected && { expected, actual }) };
}

function sectionOf(text: string): Section {
  const [listed = '', ...accounts] = text.split(/^---- (.+) stdout ----$/m);
  const outputs = new Map(accounts.flatMap((name, at) => (at % 2 ? [] : [[name, accounts[at + 1] ?? '']])));
  const results = [...listed.matchAll(OUTCOME)].map(([, name = '', outcome, skipReason]): Result => {
    const [output = ''] = (outputs.get(name) ?? '').split('\nfailures:\n');
    const status = outcome === 'ok' ? 'passed' : outcome === 'FAILED' ? 'failed' : 'skipped';
    const failures = status === 'failed' ? [failureIn(output)] : [];
    return { name, suite: [], status, failures, ...(skipReason && { skipReason }) };
  });
  const counted = [...text.matchAll(SUMMARY)].at(-1)?.slice(1);
  const seen = ['passed', 'failed', 'skipped'].map((status) => results.filter((each) => each.status === status).length);
  return { results, isWhole: String(counted) === String(seen) };
}

/** Reads what libtest prints, as its JSON needs a nightly compiler. Cargo names each program on the other stream. */
export function sectionsIn(stdout: string, stderr: string): Section[] {
  const sections = stdout
    .replaceAll('\r\n', '\n')
    .split(/^running \d+ tests?$/m)
    .slice(1)
    .map(sectionOf);
  const started = [...stderr.matchAll(STARTED)];
  const crates = started.flatMap(([, crate]) => crate ?? []);
  // Documentation tests come last, in any number of parts. A program with a harness of its own may print none.
  const isDocumentation = ({ results }: Section): boolean => results.every(({ name }) => DOC_TEST.test(name));
  const isInStep = sections.length >= started.length && sections.slice(crates.length).every(isDocumentation);
  return sections.map((section, index) => ({ ...section, crate: isInStep ? crates[index] : undefined }));
}
