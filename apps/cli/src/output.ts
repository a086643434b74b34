import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { FORMATS, type Format, inert, messageOf, type Report, renderReport, TewipError, type View } from '@tewip/core';
import { type Command, Option } from 'commander';

const WIDEST_TEXT = 120;

export type OutputOptions = { format?: Format; json?: boolean; out?: string };

export function addOutputOptions(command: Command): void {
  command
    .addOption(new Option('--format <FORMAT>', 'how to write the report; text by default').choices(FORMATS))
    .addOption(new Option('--json', 'short for --format json').conflicts('format'))
    .option('--out <FILE>', 'write the report to this file');
}

function toFile(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new TewipError(
      'CANNOT_WRITE',
      `The report cannot be written to ${file}: ${messageOf(error)}.`,
      'Give --out a file in a folder that you can write to.',
    );
  }
}

function usesColor(): boolean {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR);
  return !NO_COLOR && process.stdout.isTTY && process.stdout.hasColors();
}

/** Refuses a file that cannot be written now, and not after a long run. */
export function prepareOutput({
  json,
  format = json ? 'json' : 'text',
  out,
}: OutputOptions): (report: Report, view: View, lines?: string[]) => void {
  if (out !== undefined) {
    toFile(out, () => {
      mkdirSync(dirname(out), { recursive: true });
      if (existsSync(out) && statSync(out).isDirectory()) throw new Error('it is a folder');
      accessSync(existsSync(out) ? out : dirname(out), constants.W_OK);
    });
  }
  return (report, view, lines) => {
    if (lines && format === 'text') {
      const text = lines.map((line) => `${line}\n`).join('');
      if (out === undefined) process.stdout.write(process.stdout.isTTY ? inert(text) : text);
      else toFile(out, () => writeFileSync(out, text));
    } else if (out === undefined) {
      const width = Math.min(process.stdout.columns || WIDEST_TEXT, WIDEST_TEXT);
      process.stdout.write(renderReport(report, { format, view, color: usesColor(), width }));
    } else {
      toFile(out, () => writeFileSync(out, renderReport(report, { format, view, width: WIDEST_TEXT })));
    }
  };
}
