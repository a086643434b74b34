import { FORMATS, type Format, inert, renderReport, TewipError, writeNamed } from '@tewip/core';
import type { Outcome, Verb } from '@tewip/verbs';
import { type Command, Option } from 'commander';
import { prepareFile } from './files.ts';
import { saveSealed } from './sealed.ts';

const WIDEST_TEXT = 120;

export type OutputOptions = { format?: Format; json?: boolean | string; out?: string };

/** A verb with an `out` of its own is given `--out`, and its report goes to stdout. */
const takesOut = (verb: Verb): boolean => 'out' in verb.input.shape;

export function addOutputOptions(verb: Verb, command: Command): void {
  const { sealedBy } = verb;
  const json =
    sealedBy === 'json'
      ? new Option('--json [FILE]', 'short for --format json; with FILE, write the sealed verdict there')
      : new Option('--json', 'short for --format json').conflicts('format');
  const out =
    sealedBy === 'out'
      ? 'write the bundle to this file, and its Markdown beside it; with another --format, write the report'
      : 'write the report to this file';
  command
    .addOption(new Option('--format <FORMAT>', 'how to write the report; text by default').choices(FORMATS))
    .addOption(json);
  if (!takesOut(verb)) command.option('--out <FILE>', out);
}

function usesColor(): boolean {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR);
  return !NO_COLOR && process.stdout.isTTY && process.stdout.hasColors();
}

function writeReport({ report, view, lines }: Outcome, format: Format, out: string | undefined): void {
  if (lines && format === 'text') {
    const text = lines.map((line) => `${line}\n`).join('');
    if (out === undefined) process.stdout.write(process.stdout.isTTY ? inert(text) : text);
    else writeNamed(out, text);
  } else if (out === undefined) {
    const width = Math.min(process.stdout.columns || WIDEST_TEXT, WIDEST_TEXT);
    process.stdout.write(renderReport(report, { format, view, color: usesColor(), width }));
  } else {
    writeNamed(out, renderReport(report, { format, view, width: WIDEST_TEXT }));
  }
}

function sealedFileOf({ sealedBy }: Verb, { json, format = 'json', out }: OutputOptions): string | undefined {
  if (typeof json === 'string') {
    if (json === '-' || json === out)
      throw new TewipError('BAD_INPUT', `The sealed verdict cannot go to ${json}.`, 'Give --json a file of its own.');
    return json;
  }
  if (sealedBy !== 'out' || format !== 'json') return undefined;
  if (!/\.md$/i.test(out ?? '')) return out;
  throw new TewipError(
    'BAD_INPUT',
    `--out names the bundle, which is JSON, and not its page ${out}.`,
    'Give a .json file, and the page is written beside it. For the page alone, add --format markdown.',
  );
}

/** `seal` says that a file waits for the sealed form of the outcome. */
export function prepareOutput(verb: Verb, options: OutputOptions): { seal: boolean; write(outcome: Outcome): void } {
  const { json, format = json === true ? 'json' : 'text' } = options;
  const out = takesOut(verb) ? undefined : options.out;
  if (json === true && options.format)
    throw new TewipError('BAD_INPUT', '--json cannot be used with --format.', 'Give one of them.');
  const sealedFile = sealedFileOf(verb, options);
  for (const file of new Set([out, sealedFile])) if (file !== undefined) prepareFile(file);
  return {
    seal: sealedFile !== undefined,
    write(outcome) {
      const isSealed = sealedFile !== undefined && outcome.sealed !== undefined;
      writeReport(outcome, format, isSealed && sealedFile === out ? undefined : out);
      if (isSealed && outcome.sealed) saveSealed(sealedFile, outcome.sealed);
    },
  };
}
