import { fieldOf, fieldsOf, type PlainNode, textOf } from '../../syntax/plain-tree.ts';
import { type Code, call, literal, member, name, operation, type Parameter } from '../code.ts';
import { printCode } from '../print.ts';
import { lowerBlock } from './lower.ts';

/** A named type as a reference to it, and any other as its text. */
export function lowerType(node: PlainNode, text: string): Code {
  const [first, second] = node.children;
  if (node.type === 'type_identifier') return name(node, textOf(node, text));
  if (node.type === 'qualified_type' && first)
    return member(node, name(first, textOf(first, text)), textOf(second, text));
  if ((node.type === 'pointer_type' || node.type === 'generic_type') && first) return lowerType(first, text);
  return operation(
    node,
    textOf(node, text)
      .replace(/\{.*\}/s, '{…}')
      .replace(/\s+/g, ''),
    [],
  );
}

export function parametersOf(list: PlainNode | undefined, text: string): Parameter[] {
  const declared = (list?.children ?? []).flatMap((each) => {
    const names = fieldsOf(each, 'name').map((node) => textOf(node, text));
    return (names.length > 0 ? names : ['_']).map((word) => ({ word, each }));
  });
  return declared.map(({ word, each }, index) => {
    const type = fieldOf(each, 'type');
    return { name: word, position: each.type.startsWith('variadic') ? -1 : index, type: type && lowerType(type, text) };
  });
}

function stringIn(node: PlainNode, text: string): string {
  const inner = text.slice(node.start + 1, node.end - 1);
  return node.type === 'raw_string_literal'
    ? inner.replaceAll('\r', '')
    : inner.replace(/\\(["\\nt])/g, (escaped) => JSON.parse(`"${escaped}"`));
}

function lowerItems(node: PlainNode, body: PlainNode | undefined, text: string): Code {
  const type = fieldOf(node, 'type');
  const items = lowerAll(body?.children ?? [], text);
  // An array has its length whatever is written in it.
  if (type?.type === 'array_type' && items.length === 0) return operation(node, textOf(node, text), []);
  const isList = type
    ? /^(slice|array|implicit_length_array)_type$/.test(type.type)
    : !items.some((item) => item.kind === 'pair');
  return {
    kind: 'collection',
    start: node.start,
    end: node.end,
    shape: isList ? 'list' : 'map',
    items,
    type: type && lowerType(type, text),
  };
}

export function lowerAll(nodes: readonly PlainNode[], text: string): Code[] {
  return nodes.map((node) => lower(node, text));
}

export function lower(node: PlainNode | undefined, text: string): Code {
  if (!node) return literal({ start: 0, end: 0 }, null);
  const { type, start, end, children } = node;
  switch (type) {
    case 'identifier':
    case 'field_identifier':
      return name(node, textOf(node, text));
    case 'true':
    case 'false':
      return literal(node, type === 'true');
    case 'nil':
      return literal(node, null);
    case 'int_literal':
    case 'float_literal': {
      const value = Number(
        textOf(node, text)
          .replaceAll('_', '')
          .replace(/^0(?=\d+$)/, '0o'),
      );
      return Math.abs(value) <= Number.MAX_SAFE_INTEGER
        ? literal(node, value)
        : operation(node, textOf(node, text), []);
    }
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      return literal(node, stringIn(node, text));
    case 'selector_expression':
      return member(node, lower(children[0], text), textOf(children[1], text));
    case 'index_expression':
      return operation(node, '[]', lowerAll(children, text));
    case 'call_expression':
      return call(node, lower(children[0], text), lowerAll(fieldOf(node, 'arguments')?.children ?? [], text));
    case 'type_conversion_expression':
      return call(node, lower(children[0], text), lowerAll(children.slice(1), text));
    case 'variadic_argument':
      return operation(node, '...', lowerAll(children, text));
    case 'parenthesized_expression':
    case 'literal_element':
      return lower(children[0], text);
    case 'expression_list':
      return children.length === 1
        ? lower(children[0], text)
        : { kind: 'collection', start, end, shape: 'tuple', items: lowerAll(children, text) };
    case 'unary_expression':
    case 'binary_expression': {
      const operands = lowerAll(children, text);
      const [only] = operands;
      const isNegative =
        type === 'unary_expression' &&
        node.tokens[0] === '-' &&
        only?.kind === 'literal' &&
        typeof only.value === 'number';
      return isNegative ? literal(node, -Number(only.value)) : operation(node, node.tokens.join(), operands);
    }
    case 'composite_literal':
      return lowerItems(node, fieldOf(node, 'body'), text);
    case 'literal_value':
      return lowerItems(node, node, text);
    case 'keyed_element': {
      const key = lower(children[0], text);
      return {
        kind: 'pair',
        start,
        end,
        key: key.kind === 'literal' ? String(key.value) : printCode(key),
        value: lower(children[1], text),
      };
    }
    case 'func_literal':
      return {
        kind: 'function',
        start,
        end,
        params: parametersOf(fieldOf(node, 'parameters'), text),
        body: lowerBlock(fieldOf(node, 'body'), text),
        decorators: [],
      };
    default:
      if (/_type$|^type_identifier$/.test(type)) return lowerType(node, text);
      return operation(node, children.length === 0 ? textOf(node, text) : type, lowerAll(children, text));
  }
}
