import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig, workingTree } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { type Files, folder, linkRunners } from '@tewip/test-kit';
import { expect, onTestFinished } from 'vitest';
import { type ChosenTest, findSuites, type RunOptions, runSuite, type SuiteRun, scratchCopy } from '../src/index.ts';

export function manifest(test: string, more: object = {}): string {
  return JSON.stringify({ name: 'shop', ...more, scripts: { test, ...Reflect.get(more, 'scripts') } });
}

function listing(root: string, dir = ''): string[] {
  return readdirSync(join(root, dir), { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.isDirectory()) return [path, ...listing(root, path)];
    return entry.isFile() ? `${path} ${statSync(join(root, path)).mtimeMs}` : [];
  });
}

/** Runs the one suite of a project. Unless it `writes`, the run must leave every file as it was. */
export async function run(project: Files | string, options: RunOptions & { writes?: true } = {}): Promise<SuiteRun> {
  const root = typeof project === 'string' ? project : linkRunners(folder(project));
  const tree = workingTree(root);
  const [suite, ...others] = findSuites(tree, await readConfig(tree));
  if (!suite || others.length > 0) throw new Error('The project must have exactly one suite.');
  const before = listing(root);
  const result = await runSuite(root, suite, options);
  if (!options.writes) expect(listing(root)).toEqual(before);
  return result;
}

/** The outcome, then a line for each test. `!` marks a failure outside any test. */
export function results({ outcome, tests }: SuiteRun): string[] {
  const lines = tests.map(
    (test) =>
      `${test.status}${test.outsideTest ? '!' : ''} ${test.file ?? '-'}: ${[...test.suite, test.name].join(' > ')}`,
  );
  return [outcome, ...lines];
}

/** For each file, the lines that ran and those that did not, and the reason if it is unmeasured. */
export function reached({ coverage }: SuiteRun): Record<string, string> {
  const linesOf = (file: string, ran: boolean): number[] =>
    [...(coverage?.lines.get(file) ?? [])].filter(([, hits]) => hits > 0 === ran).map(([line]) => line);
  return Object.fromEntries(
    (coverage?.measurable ?? []).map((file) => {
      const why = coverage?.unmeasured.find((each) => each.file === file)?.why;
      const lines = coverage?.lines.has(file) && `ran ${linesOf(file, true)}; not ${linesOf(file, false)}`;
      return [file, [lines, why].filter(Boolean).join('; ') || 'never loaded'];
    }),
  );
}

export function named({ tests }: SuiteRun, name: string): TestCase {
  const test = tests.find((each) => each.name === name);
  if (!test) throw new Error(`No test is named ${name}.`);
  return test;
}

/** Runs chosen tests in a scratch copy of the project: the statuses of each, and the names of what ran besides. */
export async function rerun(project: Files, tests: ChosenTest[]): Promise<{ chosen: string[]; others: string[] }> {
  const tree = workingTree(linkRunners(folder(project)));
  const [suite] = findSuites(tree, await readConfig(tree));
  const copy = scratchCopy(tree);
  onTestFinished(copy.remove);
  const result = await copy.run(suite, { tests });
  const chosen = result.chosen ?? [];
  return {
    chosen: chosen.map((own) => own.map(({ status }) => status).join(' ')),
    others: result.tests.filter((test) => !chosen.flat().includes(test)).map(({ name }) => name),
  };
}
