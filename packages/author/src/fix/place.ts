import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Node } from '@babel/types';
import { listSome, type Tree } from '@tewip/core';
import type { Drift } from '@tewip/rules';
import { roleOf, UnreadableSource } from '@tewip/source';
import { exactReader } from '../patch/edits.ts';
import { type Call, callsOf } from './calls.ts';
import { endOf, isFunction, type Source, sourceOf, startOf, statementsAt } from './syntax.ts';

export type Frame = { file: string; line: number };

export type Sources = {
  /** Undefined for a file that could not be written back as it is, such as a link, or one that does not parse. */
  read(file: string): Source | undefined;
  isTestCode(file: string): boolean;
  /** The test code that has this text. */
  holding(text: string): string[];
};

const SCRIPT = /\.[cm]?[jt]sx?$/;
const USES_PLAYWRIGHT = /(?:from|require\(|import\() *['"](?:@playwright\/test|playwright\/test)['"]/;

export function sourcesIn(tree: Tree, testFiles: readonly string[]): Sources {
  const known = new Map<string, Source | undefined>();
  const exactly = exactReader(tree);
  function parsed(file: string): Source | undefined {
    const [path, text] = [join(realpathSync(tree.root), file), SCRIPT.test(file) ? exactly(file) : undefined];
    if (text === undefined || realpathSync(path) !== path) return undefined;
    try {
      return sourceOf(file, text);
    } catch (error) {
      if (error instanceof UnreadableSource) return undefined;
      throw error;
    }
  }
  function isTestCode(file: string): boolean {
    const role = roleOf(file);
    if (testFiles.includes(file) || role === 'test' || role === 'test-support') return true;
    // A page object may be kept anywhere.
    return role === 'source' && USES_PLAYWRIGHT.test(tree.read(file) ?? '');
  }
  return {
    read(file) {
      if (!known.has(file)) known.set(file, parsed(file));
      return known.get(file);
    },
    isTestCode,
    holding: (text) =>
      tree.files.filter((file) => SCRIPT.test(file) && tree.read(file)?.includes(text) && isTestCode(file)),
  };
}

function isStep(node: Node | undefined): boolean {
  const callee = node?.type === 'CallExpression' ? node.callee : undefined;
  return (
    callee?.type === 'MemberExpression' && callee.property.type === 'Identifier' && callee.property.name === 'step'
  );
}

/** A later use of the same locator would fail in turn or, in a check that it is gone, pass for nothing. */
function withLaterUses(call: Call, all: readonly Call[]): Call[] {
  const around = call.parents.find((node, index) => isFunction(node) && !isStep(call.parents[index + 1]));
  const isLater = ({ node, parents }: Call): boolean =>
    around !== undefined && parents.includes(around) && startOf(node) > startOf(call.node);
  return all.filter((other) => other === call || isLater(other));
}

/** The calls to rewrite, or why there are none. */
export function placeOf(wanted: Drift['call'], frames: readonly Frame[], sources: Sources): Call[] | string {
  const callsIn = (file: string): Call[] => {
    const source = sources.read(file);
    return source ? callsOf(source, wanted) : [];
  };
  for (const { file, line } of frames) {
    const [source, all] = [sources.read(file), callsIn(file)];
    const onLine = source ? statementsAt(source, line) : [];
    const statement = onLine.find(({ node }) => all.some(({ parents }) => parents.includes(node))) ?? onLine[0];
    if (!statement) continue;
    // In the statement that failed, or else the nearest before it that it can see, as in a variable.
    const seen = all.filter(({ node, parents }) => {
      const around = parents.find(isFunction);
      const isNamed = parents.find(({ type }) => /Statement|Declaration/.test(type))?.type === 'VariableDeclaration';
      const isInScope = isNamed && (!around || statement.parents.includes(around));
      return parents.includes(statement.node) || (isInScope && endOf(node) < startOf(statement.node));
    });
    const call = seen.findLast(({ parents }) => parents.includes(statement.node)) ?? seen.at(-1);
    if (call) return sources.isTestCode(file) ? withLaterUses(call, all) : `${file} is not test code`;
  }
  // Such as a field of a page object. Another test's own use of the locator is not where this one got it.
  const isKept = ({ parents }: Call): boolean =>
    parents.find(({ type }) => /Statement$|Declaration$|^(?:Assignment|ArrowFunction)Expression$|Property$/.test(type))
      ?.type !== 'ExpressionStatement';
  const onStack = [...new Set(frames.map(({ file }) => file))]
    .filter(sources.isTestCode)
    .flatMap(callsIn)
    .filter(isKept);
  const others = sources.holding(wanted.method).filter((file) => !/[.-](?:spec|test)\.\w+$/.test(file));
  const found = onStack.length > 0 ? onStack : others.flatMap(callsIn).filter(isKept);
  if (found.length === 1) return found;
  return found.length === 0
    ? 'no test code that Tewip can rewrite spells out that locator; it may be built from variables'
    : `the locator is in several places: ${listSome(found.map(({ source, node }) => `${source.file}:${node.loc?.start.line}`))}`;
}
