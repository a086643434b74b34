import { compareText } from '@tewip/core';
import { MAX_EXPANDED } from '../limits.ts';
import { overLimit } from '../refusal.ts';
import type { BranchCoverage, CoverageTotals, FileCoverage, FunctionCoverage, StatementCoverage } from './model.ts';

function addHits<Item extends { hits: number }>(items: Map<string, Item>, key: string, item: Item): void {
  const known = items.get(key);
  if (known) known.hits += item.hits;
  else items.set(key, { ...item });
}

function inOrder<Item extends { line: number }>(items: Map<string, Item>): Item[] {
  return [...items.values()].sort((a, b) => a.line - b.line);
}

/** One file's coverage. What is listed twice is one item, with the hits of both. */
export class FileCollector {
  summary?: CoverageTotals;
  readonly #lines = new Map<number, number>();
  readonly #functions = new Map<string, FunctionCoverage>();
  readonly #branches = new Map<string, BranchCoverage>();
  readonly #statements = new Map<string, StatementCoverage>();

  addLine(line: number, hits: number): void {
    if (line > 0) this.#lines.set(line, (this.#lines.get(line) ?? 0) + hits);
  }

  /** For a line that is made of several statements: it ran as often as the busiest. */
  raiseLine(line: number, hits: number): void {
    if (line > 0) this.#lines.set(line, Math.max(this.#lines.get(line) ?? 0, hits));
  }

  addFunction(item: FunctionCoverage): void {
    addHits(this.#functions, `${item.line} ${item.name}`, item);
  }

  addBranch(item: BranchCoverage): void {
    addHits(this.#branches, `${item.line} ${item.id}`, item);
  }

  addStatement(item: StatementCoverage): void {
    addHits(this.#statements, `${item.line} ${item.id}`, item);
  }

  toCoverage(path: string): FileCoverage {
    return {
      path,
      lines: new Map([...this.#lines].sort(([a], [b]) => a - b)),
      functions: inOrder(this.#functions),
      branches: inOrder(this.#branches),
      statements: inOrder(this.#statements),
      ...(this.summary && { summary: this.summary }),
    };
  }
}

export class Collector {
  readonly #files = new Map<string, FileCollector>();
  #expanded = 0;

  file(written: string): FileCollector {
    const path = written.trim().replaceAll('\\', '/');
    const file = this.#files.get(path) ?? new FileCollector();
    this.#files.set(path, file);
    return file;
  }

  /** Call before making `count` items out of a number in the report. */
  reserve(count: number): void {
    this.#expanded += Math.max(0, count);
    if (this.#expanded > MAX_EXPANDED) throw overLimit(`${MAX_EXPANDED.toLocaleString('en-US')} lines or branches`);
  }

  /** For formats that say how many of a line's branches were taken, and not which. */
  addCountedBranches(file: FileCollector, line: number, covered: number, total: number): void {
    this.reserve(total);
    for (let index = 0; index < total; index++) file.addBranch({ line, id: `${index}`, hits: index < covered ? 1 : 0 });
  }

  toFiles(): FileCoverage[] {
    return [...this.#files].sort(([a], [b]) => compareText(a, b)).map(([path, file]) => file.toCoverage(path));
  }
}
