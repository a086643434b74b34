import { splitLines, type Tree } from '@tewip/core';
import { importGraph, roleOf } from '@tewip/source';
import { testFinder } from '@tewip/trace';
import type { Judged } from '@tewip/triage';
import { whyOffLimits } from '../patch/guards.ts';

const MOST_LINKED_FILES = 300;
const MOST_FILES = 8;
const MOST_CHARACTERS = 80_000;
const WHOLE_TEST_LINES = 200;
const LINES_AROUND = 30;

const DECLARATION = /\b(?:function\*?|def|class|const|func(?: \([^)]*\))?|fn|fun)\s+(\w+)|\b(\w+)\([^()]*\)[^;\n(]*\{/g;

/** Nearest first. */
function linkedFrom(tree: Tree, test: string): string[] {
  const graph = importGraph(tree);
  const reached = new Set([test]);
  for (const node of reached) {
    if (reached.size > MOST_LINKED_FILES) break;
    for (const { to, by } of graph.linksOf(node).links) if (by === 'use' || by === 'unit') reached.add(to);
  }
  return [...reached].filter((file) => tree.has(file) && roleOf(file) === 'source');
}

/** The failed test's file or, of a long one, its imports and the lines around the failure. */
export async function excerptOf(tree: Tree, { failure, test }: Judged): Promise<string> {
  const { file = '', frames, at } = failure;
  const lines = splitLines(tree.read(file) ?? '');
  if (lines.length <= WHOLE_TEST_LINES) return lines.join('\n');
  const declared = await testFinder(tree).named(file, test.name.replace(/\[.*/, ''));
  const place = [...frames, at, ...(Array.isArray(declared) ? declared : [])].find((each) => each?.file === file);
  const start = Math.max(LINES_AROUND, (place?.line ?? 0) - LINES_AROUND);
  return [...lines.slice(0, LINES_AROUND), '…', ...lines.slice(start, start + 2 * LINES_AROUND)].join('\n');
}

/** `tooLong` names the files that there was no room for. */
type Suspects = { sources: Record<string, string>; tooLong: string[] };

/** The source to show: what the stack names, what declares the test's words, and then what is nearest to it. */
export async function suspectsOf(tree: Tree, { failure }: Judged, excerpt: string): Promise<Suspects> {
  const wordsOf = (text: string): Set<string> => new Set(text.match(/\w{3,}/g));
  const [near, far] = [wordsOf(`${failure.name} ${failure.codeContext}`), wordsOf(excerpt)];
  const scoreOf = (file: string): number =>
    [...(tree.read(file) ?? '').matchAll(DECLARATION)]
      .map(([, named, method]) => named ?? method ?? '')
      .reduce((most, name) => Math.max(most, near.has(name) ? 2 : far.has(name) ? 1 : 0), 0);
  const linked = linkedFrom(tree, failure.file ?? '').map((file) => ({ file, score: scoreOf(file) }));
  const ranked = [...failure.frames, ...linked.sort((a, b) => b.score - a.score)].map(({ file }) => file);

  const shown = new Map<string, string>();
  const tooLong: string[] = [];
  let room = MOST_CHARACTERS;
  for (const file of new Set(ranked)) {
    const text = tree.read(file);
    if (shown.size === MOST_FILES || !text || (await whyOffLimits(tree, file))) continue;
    if (text.length > room) tooLong.push(file);
    else {
      shown.set(file, text);
      room -= text.length;
    }
  }
  return { sources: Object.fromEntries(shown), tooLong };
}
