import type { Node } from '@babel/types';
import type { Tree } from '@tewip/core';
import { languageOf } from '../../language.ts';
import { readSettings } from '../../settings/settings.ts';
import { childrenOf, parseJavaScript } from '../../syntax/babel.ts';
import { UnreadableSource } from '../../syntax/unreadable.ts';

/** One value of a configuration, and the keys that it stands under. */
export type Entry = { keys: string[]; value: unknown };

/** Unlike `readSettings`, this keeps every branch, and takes `resolve(__dirname, 'src', 'a')` for `src/a`. */
function outline(program: Node): unknown {
  const constants = new Map<string, string>();
  const partsOf = (node: Node): unknown[] =>
    childrenOf(node)
      .map(read)
      .filter((part) => part !== undefined);

  function read(node: Node): unknown {
    switch (node.type) {
      case 'ImportDeclaration':
        return undefined;
      case 'StringLiteral':
        return node.value;
      case 'RegExpLiteral':
        return { regExp: node.pattern };
      case 'Identifier':
        return constants.get(node.name);
      case 'TemplateLiteral':
        return node.quasis.map(({ value }, at) => `${value.cooked}${textOf(node.expressions[at])}`).join('');
      case 'ObjectExpression':
        return Object.fromEntries(
          node.properties.map((property, at) => {
            if (property.type !== 'ObjectProperty') return [`...${at}`, read(property)];
            const { key, computed, value } = property;
            return [key.type === 'Identifier' && !computed ? key.name : textOf(key), read(value)];
          }),
        );
      case 'VariableDeclarator': {
        const value = node.init ? read(node.init) : undefined;
        if (node.id.type !== 'Identifier') return value;
        if (typeof value === 'string') constants.set(node.id.name, value);
        return typeof value === 'string' ? undefined : { [node.id.name]: value };
      }
      case 'MemberExpression':
        return read(node.object);
      case 'CallExpression':
      case 'NewExpression':
      case 'BinaryExpression': {
        const parts = partsOf(node);
        return parts.every((part) => typeof part === 'string') ? parts.join('/') || undefined : parts;
      }
      default: {
        const parts = partsOf(node);
        return parts.length > 0 ? parts : undefined;
      }
    }
  }
  function textOf(node: Node | undefined): string {
    const value = node && read(node);
    return typeof value === 'string' ? value : '';
  }
  return read(program);
}

/** Every object, list and string in a configuration file. */
export function entriesOf(tree: Tree, file: string): Entry[] {
  const entries: Entry[] = [];
  try {
    const isCode = languageOf(file) === 'javascript';
    const value = isCode ? outline(parseJavaScript(file, tree.read(file) ?? '').program) : readSettings(tree, file);
    entries.push({ keys: [], value });
  } catch (error) {
    if (!(error instanceof UnreadableSource || error instanceof RangeError)) throw error;
  }
  const seen = new Set<unknown>();
  for (const { keys, value } of entries) {
    // YAML can refer to itself.
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    for (const [key, inner] of Object.entries(value))
      entries.push({ keys: Array.isArray(value) ? keys : [...keys, key], value: inner });
  }
  return entries;
}
