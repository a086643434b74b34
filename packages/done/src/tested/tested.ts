import { listSome, type NotChecked, outOf, plural, type Tree } from '@tewip/core';
import type { Minor } from '@tewip/source';
import { languageOf } from '@tewip/source';
import { finding, quoteLines } from '../finding.ts';
import { ADVISES, ASKS, BLOCKS, DOUBTS, type Inquiry, type Weighed } from '../question.ts';
import type { Coverage, FileLines } from '../results/results.ts';
import { linesSeen, type Seen } from './line-states.ts';
import type { ChangedCode, NewCode, NewUnit } from './new-code.ts';

const MINOR: Record<Minor | 'moved', string> = {
  logs: 'only logs',
  'passes-error-on': 'only passes an error on',
  'entry-point': 'only runs as a program',
  unreachable: 'is not meant to be reached',
  'other-platform': 'only runs on another operating system',
  moved: 'was only moved or reformatted',
};

const linesOf = (units: readonly Seen[]): number[] => units.map(({ line }) => line);

function excuseOf(unit: NewUnit): string | undefined {
  return unit.minor ? MINOR[unit.minor] : unit.moved ? MINOR.moved : undefined;
}

function aboutFile(tree: Tree, code: NewCode, seen: readonly Seen[], measures: readonly FileLines[]): Weighed[] {
  const { file } = code;
  const run = listSome([...new Set(measures.map(({ source }) => source))]);
  const about = (units: readonly Seen[], ...identity: string[]) => {
    const evidence = quoteLines(tree, file, linesOf(units));
    const code = evidence.map((line) => line.replace(/^\s*\d+\s*/, ''));
    return { at: { file, line: linesOf(units)[0] ?? 1 }, evidence, identity: [file, ...identity, ...code], run };
  };
  const count = (units: readonly Seen[]): string => plural(units.length, 'new line');
  const findings: Weighed[] = [];

  const unrun = seen.filter(({ state }) => state === 'unrun');
  const neverLoaded = measures.every(({ hits }) => !hits);
  const placeOf = (unit: Seen): string => (neverLoaded ? '' : (unit.within ?? ''));
  for (const place of new Set(unrun.map(placeOf))) {
    const units = unrun.filter((unit) => placeOf(unit) === place);
    const inPlace = place ? ` in \`${place}\`` : '';
    const excuses = units.map(excuseOf);
    if (excuses.every(Boolean)) {
      const message = `No test runs ${count(units)}${inPlace}, but that code ${listSome([...new Set(excuses)].map(String))}.`;
      findings.push(finding('unrun-minor-code', ADVISES, { ...about(units, place), message }));
      continue;
    }
    const message = neverLoaded
      ? `No test loads ${file}, so a bug in its ${count(units)} would pass.`
      : `No test runs ${count(units)}${inPlace}, so a bug there would pass.`;
    const next = `Add a test that reaches ${units.length > 1 ? 'these lines' : 'this line'}, and checks the result.`;
    findings.push(finding('unrun-code', BLOCKS, { ...about(units, place), message, next }));
  }

  const unknown = seen.filter((unit) => unit.state === 'unknown' && !excuseOf(unit));
  if (unknown.length > 0) {
    const unread = code.unparsed && (languageOf(file) ? code.unparsed.why : 'it does not measure this language');
    const why =
      measures.find(({ unsure }) => unsure)?.unsure ??
      (measures.length > 0 ? 'a pragma in this change hides it from the coverage tool' : undefined) ??
      (unread ? `${unread}, and no coverage report lists it` : 'no run or report measured it');
    findings.push(
      finding('unmeasured-code', DOUBTS, {
        ...about(unknown),
        message: `Tewip cannot tell whether ${count(unknown)} ran: ${why}.`,
        next: measures.some(({ unsure }) => unsure)
          ? 'Settle that, or pass a coverage report with --coverage.'
          : 'Pass a coverage report that lists it with --coverage. `tewip coverage` says how to make one.',
      }),
    );
  }
  return findings;
}

function aboutPragma(tree: Tree, { file, line }: ChangedCode['addedPragmas'][number]): Weighed {
  return finding('coverage-pragma-added', ASKS, {
    identity: [file],
    at: { file, line },
    message: 'This change leaves code out of coverage. That applies once it is merged, and not to the change itself.',
    evidence: quoteLines(tree, file, [line]),
    next: 'Is it right that no test will be asked to run this code?',
  });
}

export function tested(tree: Tree, code: ChangedCode, coverage: readonly Coverage[]): Inquiry {
  const findings = code.addedPragmas.map((pragma) => aboutPragma(tree, pragma));
  const notChecked: NotChecked[] = [...new Set(code.excluded.map(({ by }) => by))].map((settings) => ({
    what: listSome(code.excluded.filter(({ by }) => by === settings).map(({ file }) => file)),
    why: `${settings} leaves it out of coverage`,
  }));
  if (code.selfDeclared.length > 0)
    notChecked.push({ what: listSome(code.selfDeclared), why: 'its header says that it is generated' });
  const inquiry = { id: 'tested', findings, notChecked } as const;
  if (code.files.length > 0 && coverage.length === 0) {
    return { ...inquiry, otherwise: 'not-checked', why: 'no coverage that counts: add --run, or --coverage FILE' };
  }
  const totals = { ran: 0, unrun: 0, unknown: 0, silent: 0 };
  const silent: string[] = [];
  const sources = new Set<string>();
  for (const each of code.files) {
    const measures = coverage.flatMap((of) => of(each.file) ?? []);
    const seen = linesSeen(each, measures);
    for (const { state } of seen) totals[state]++;
    for (const { source, obeysPragmas } of measures) if (obeysPragmas) sources.add(source);
    const unlisted = seen.filter(({ state, kind }) => state === 'silent' && kind === 'statement');
    silent.push(...linesOf(unlisted).map((line) => `${each.file}:${line}`));
    findings.push(...aboutFile(tree, each, seen, measures));
  }
  if (silent.length > 0) notChecked.push({ what: listSome(silent), why: 'coverage has no entry for the line' });
  const total = totals.ran + totals.unrun + totals.unknown;
  if (total === 0 && silent.length > 0) {
    return { ...inquiry, otherwise: 'cannot-tell', why: 'coverage has no entry for any changed line' };
  }
  if (total === 0) {
    const why =
      code.excluded.length > 0
        ? 'the project leaves the changed code out of coverage'
        : 'no changed line of source can run';
    return { ...inquiry, otherwise: 'not-applicable', why };
  }
  const unknown = totals.unknown > 0 ? `, ${totals.unknown} unknown` : '';
  const from = sources.size > 0 ? `; read from ${listSome([...sources], 2)}` : '';
  return {
    ...inquiry,
    otherwise: 'yes',
    why: `${outOf(totals.ran, total, 'changed line')} ran${unknown}${from}`,
  };
}
