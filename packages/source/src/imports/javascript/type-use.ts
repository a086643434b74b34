import type { Node } from '@babel/types';
import { childrenOf, parseJavaScript } from '../../syntax/babel.ts';
import { UnreadableSource } from '../../syntax/unreadable.ts';

const TYPE = /^TS(TypeAnnotation|TypeAliasDeclaration|InterfaceDeclaration|TypeParameter\w+|TypeReference|TypeQuery)$/;

/** Whether all that a file imports from the module is used as types, so that none of it is ever called. */
export function usesOnlyTypesOf(file: string, text: string, specifier: string): boolean {
  if (!/\.[cm]?tsx?$/i.test(file)) return false;
  const [imported, used] = [new Set<string>(), new Set<string>()];
  try {
    const waiting: Node[] = [parseJavaScript(file, text).program];
    for (const node of waiting) {
      if (node.type === 'ImportDeclaration' && node.source.value === specifier) {
        if (node.specifiers.length === 0) return false;
        for (const { local } of node.specifiers) imported.add(local.name);
      } else if (node.type === 'StringLiteral' && node.value === specifier) return false;
      else if (node.type === 'Identifier' || node.type === 'JSXIdentifier') used.add(node.name);
      if (node.type !== 'ImportDeclaration' && !TYPE.test(node.type))
        for (const child of childrenOf(node)) waiting.push(child);
    }
  } catch (error) {
    if (!(error instanceof UnreadableSource)) throw error;
  }
  return imported.size > 0 && ![...imported].some((name) => used.has(name));
}
