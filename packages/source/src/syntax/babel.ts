import babel, { type ParserPlugin } from '@babel/parser';
import type { File, Node } from '@babel/types';
import { messageOf } from '@tewip/core';
import { UnreadableSource } from './unreadable.ts';

function pluginsFor(path: string, withFlow: boolean): ParserPlugin[] {
  const syntax: ParserPlugin[] = /\.[cm]?ts$/i.test(path)
    ? ['typescript']
    : /\.tsx$/i.test(path)
      ? ['typescript', 'jsx']
      : withFlow
        ? ['jsx', 'flow']
        : ['jsx'];
  return [
    ...syntax,
    'decorators-legacy',
    'decoratorAutoAccessors',
    'explicitResourceManagement',
    'deprecatedImportAssert',
  ];
}

function parseWith(path: string, text: string, withFlow: boolean): File {
  try {
    return babel.parse(text, {
      sourceType: 'unambiguous',
      plugins: pluginsFor(path, withFlow),
      // Recoverable errors are rules such as "declared twice", which do not change the tree.
      errorRecovery: true,
      attachComment: false,
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
    });
  } catch (error) {
    throw new UnreadableSource(error instanceof RangeError ? 'it is nested too deeply' : messageOf(error));
  }
}

/** Flow's syntax makes the parser slower, and few files have it. */
export function parseJavaScript(path: string, text: string): File {
  if (/tsx?$/i.test(path) || text.includes('@flow')) return parseWith(path, text, true);
  try {
    return parseWith(path, text, false);
  } catch {
    return parseWith(path, text, true);
  }
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value && 'loc' in value;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) {
      for (const item of value) if (isNode(item)) children.push(item);
    } else if (isNode(value)) children.push(value);
  }
  return children;
}
