import babel, { type ParserPlugin } from '@babel/parser';
import type { File, Node } from '@babel/types';
import { messageOf } from '@tewip/core';
import { UnreadableSource } from './unreadable.ts';

function pluginsFor(path: string): ParserPlugin[] {
  const syntax: ParserPlugin[] = /\.[cm]?ts$/i.test(path)
    ? ['typescript']
    : /\.tsx$/i.test(path)
      ? ['typescript', 'jsx']
      : ['jsx', 'flow'];
  return [
    ...syntax,
    'decorators-legacy',
    'decoratorAutoAccessors',
    'explicitResourceManagement',
    'deprecatedImportAssert',
  ];
}

export function parseJavaScript(path: string, text: string): File {
  try {
    return babel.parse(text, {
      sourceType: 'unambiguous',
      plugins: pluginsFor(path),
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
