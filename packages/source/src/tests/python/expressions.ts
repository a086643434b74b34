import { unescaped } from '../../syntax/escapes.ts';
import { fieldOf, fieldsOf, type PlainNode, textOf } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, literal, member, name, operation, type Parameter } from '../code.ts';
import { printCode } from '../print.ts';

const SHAPES: Record<string, Code<'collection'>['shape']> = {
  list: 'list',
  list_pattern: 'list',
  tuple: 'tuple',
  tuple_pattern: 'tuple',
  pattern_list: 'tuple',
  expression_list: 'tuple',
  set: 'map',
  dictionary: 'map',
};

/** `first` is the position of the first parameter: -1 where it is `self`. */
export function parametersOf(list: PlainNode | undefined, text: string, first = 0): Parameter[] {
  const nodes = list?.children.filter((node) => !node.type.endsWith('_separator')) ?? [];
  return nodes.map((node, index) => {
    const declared = fieldOf(node, 'name') ?? node.children[0] ?? node;
    const isSplat = node.type.includes('splat') || declared.type.includes('splat');
    const position = isSplat ? -1 : first + index < 0 ? -2 : first + index;
    return { name: textOf(declared, text).replace(/^\*+/, ''), position };
  });
}

function decoded(written: string, prefix: string): string {
  const plain = (/f/i.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written).replaceAll('\r\n', '\n');
  return /r/i.test(prefix) ? plain : unescaped(plain, /\\(['"\\ntr\n])/g);
}

function lowerString(node: PlainNode, text: string): Code {
  const strings = node.type === 'string' ? [node] : node.children;
  const pieces = strings.flatMap((string) => string.children);
  const parts = strings.flatMap(({ start, children }) => {
    const [prefix = ''] = /^\w*/.exec(text.slice(start, start + 3)) ?? [];
    return children.map((piece) =>
      piece.type === 'interpolation'
        ? lower(fieldOf(piece, 'expression'), text)
        : literal(piece, decoded(textOf(piece, text), prefix)),
    );
  });
  if (pieces.some((piece) => piece.type === 'interpolation')) return operation(node, 'template', parts);
  const value = literal(node, parts.map((part) => (part.kind === 'literal' ? part.value : '')).join(''));
  return /^r?b/i.test(text.slice(node.start, node.start + 2)) ? operation(node, 'bytes', [value]) : value;
}

function lowerComprehension(node: PlainNode, text: string): Code {
  const { start, end } = node;
  const loop = node.children.slice(1).reduceRight<Code>(
    (inner, clause) => {
      if (clause.type === 'if_clause')
        return { kind: 'branch', start, end, test: lower(clause.children[0], text), yes: [inner], no: [] };
      const [target, over] = [lower(fieldOf(clause, 'left'), text), lower(fieldOf(clause, 'right'), text)];
      return { kind: 'loop', start, end, target, over, head: [], body: [inner] };
    },
    operation(node, 'item', [lower(fieldOf(node, 'body'), text)]),
  );
  return operation(node, node.type === 'generator_expression' ? 'generator' : node.type, [loop]);
}

/** `a < b < c` is `a < b and b < c`. */
function lowerComparison(node: PlainNode, text: string): Code {
  const operands = lowerAll(node.children, text);
  const pairs = node.tokens.map((operator, index): Code => operation(node, operator, operands.slice(index, index + 2)));
  return pairs.reduce((left, right) => operation(node, '&&', [left, right]));
}

export function lowerAll(nodes: readonly PlainNode[], text: string): Code[] {
  return nodes.map((node) => lower(node, text));
}

export function lower(node: PlainNode | undefined, text: string): Code {
  if (!node) return literal({ start: 0, end: 0 }, null);
  const { type, start, end, children } = node;
  const field = (key: string): Code => lower(fieldOf(node, key), text);
  switch (type) {
    case 'identifier':
      return name(node, textOf(node, text));
    case 'true':
    case 'false':
      return literal(node, type === 'true');
    case 'none':
      return literal(node, null);
    case 'ellipsis':
      return literal(node, '...');
    case 'integer':
    case 'float': {
      const value = Number(textOf(node, text).replaceAll('_', ''));
      return Math.abs(value) <= Number.MAX_SAFE_INTEGER
        ? literal(node, value)
        : operation(node, textOf(node, text), []);
    }
    case 'string':
    case 'concatenated_string':
      return lowerString(node, text);
    case 'attribute':
      return member(node, field('object'), textOf(fieldOf(node, 'attribute'), text));
    case 'subscript':
      return operation(node, '[]', [field('value'), ...lowerAll(fieldsOf(node, 'subscript'), text)]);
    case 'slice':
      return operation(
        node,
        textOf(node, text).replace(/[^:]+/g, (part) => (part.trim() ? '_' : '')),
        lowerAll(children, text),
      );
    case 'call': {
      const list = fieldOf(node, 'arguments');
      return call(
        node,
        field('function'),
        list?.type === 'argument_list' ? lowerAll(list.children, text) : [lower(list, text)],
      );
    }
    case 'keyword_argument':
      return { kind: 'pair', start, end, key: textOf(fieldOf(node, 'name'), text), value: field('value') };
    case 'pair': {
      const key = field('key');
      return {
        kind: 'pair',
        start,
        end,
        key: key.kind === 'literal' ? String(key.value) : `[${printCode(key)}]`,
        value: field('value'),
      };
    }
    case 'parenthesized_expression':
    case 'as_pattern_target':
      return children[0] ? lower(children[0], text) : name(node, textOf(node, text));
    case 'list_splat':
    case 'dictionary_splat':
    case 'list_splat_pattern':
      return operation(node, '...', lowerAll(children, text));
    case 'not_operator':
      return operation(node, '!', lowerAll(children, text));
    case 'boolean_operator':
      return operation(node, node.tokens[0] === 'and' ? '&&' : '||', lowerAll(children, text));
    case 'comparison_operator':
      return lowerComparison(node, text);
    case 'unary_operator': {
      const operand = field('argument');
      if (node.tokens[0] === '-' && operand.kind === 'literal' && typeof operand.value === 'number')
        return literal(node, -operand.value);
      return operation(node, node.tokens.join(), [operand]);
    }
    case 'binary_operator':
    case 'await':
    case 'yield':
      return operation(node, node.tokens[0] ?? type, lowerAll(children, text));
    case 'conditional_expression':
      return operation(node, '?:', [lower(children[1], text), lower(children[0], text), lower(children[2], text)]);
    case 'lambda': {
      const body: Code = { kind: 'exit', start, end, how: 'return', value: field('body') };
      return {
        kind: 'function',
        start,
        end,
        params: parametersOf(fieldOf(node, 'parameters'), text),
        body: [body],
        decorators: [],
      };
    }
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return lowerComprehension(node, text);
    case 'assignment':
      return assign(node, field('left'), fieldOf(node, 'right') && field('right'), 'variable');
    case 'augmented_assignment':
      return assign(
        node,
        field('left'),
        operation(node, node.tokens.join().slice(0, -1), [field('left'), field('right')]),
      );
    case 'named_expression':
      return assign(node, field('name'), field('value'), 'variable');
    default: {
      const shape = SHAPES[type];
      return shape
        ? { kind: 'collection', start, end, shape, items: lowerAll(children, text) }
        : operation(node, type, lowerAll(children, text));
    }
  }
}
