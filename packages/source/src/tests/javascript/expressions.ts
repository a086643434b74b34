import type * as Babel from '@babel/types';
import { childrenOf } from '../../syntax/babel.ts';
import {
  assign,
  type Code,
  call,
  importOf,
  literal,
  member,
  name,
  operation,
  type Parameter,
  type Span,
} from '../code.ts';
import { printCode } from '../print.ts';
import { lowerBlock } from './lower.ts';

type Node = Babel.Node;

/** Babel's types allow nodes without a position; its parser makes none. */
export function spanOf(node: Node): Span {
  return node as Span;
}

function keyOf(node: { key: Node; computed?: boolean | null }): string {
  const key = lower(node.key);
  return key.kind === 'literal' ? String(key.value) : node.computed ? `[${printCode(key)}]` : printCode(key);
}

function parametersOf(node: Node, position: number, field?: string): Parameter[] {
  if (node.type === 'Identifier')
    return [field === undefined ? { name: node.name, position } : { name: node.name, position, field }];
  if (node.type === 'AssignmentPattern') return parametersOf(node.left, position, field);
  if (node.type === 'TSParameterProperty') return parametersOf(node.parameter, position);
  if (node.type === 'ObjectPattern' && field === undefined)
    return node.properties.flatMap((each) =>
      each.type === 'RestElement' ? parametersOf(each, -1) : parametersOf(each.value, position, keyOf(each)),
    );
  if (node.type === 'ObjectProperty') return parametersOf(node.value, -1);
  return /Pattern$|^RestElement$/.test(node.type) ? childrenOf(node).flatMap((each) => parametersOf(each, -1)) : [];
}

function lowerFunction(node: Babel.Function, declared?: string): Code {
  const { start, end } = spanOf(node);
  const body: Code[] =
    node.body.type === 'BlockStatement'
      ? lowerBlock(node.body)
      : [{ kind: 'exit', start: spanOf(node.body).start, end, how: 'return', value: lower(node.body) }];
  const params = node.params
    .filter((param) => param.type !== 'Identifier' || param.name !== 'this')
    .flatMap((param, position) => parametersOf(param, position));
  return { kind: 'function', start, end, name: declared, params, body, decorators: [], async: node.async ?? false };
}

function lowerClass(node: Babel.Class): Code {
  const { start, end } = spanOf(node);
  const body = node.body.body.flatMap((item): Code[] => {
    if (item.type === 'ClassMethod' || item.type === 'ClassPrivateMethod') return [lowerFunction(item, keyOf(item))];
    if (item.type !== 'ClassProperty' && item.type !== 'ClassPrivateProperty') return [];
    return item.value ? [assign(spanOf(item), name(spanOf(item), keyOf(item)), lower(item.value))] : [];
  });
  return { kind: 'class', start, end, name: node.id?.name, bases: lowerAll([node.superClass]), body, decorators: [] };
}

function lowerCall(node: Babel.CallExpression | Babel.OptionalCallExpression | Babel.NewExpression): Code {
  const at = spanOf(node);
  const [first] = node.arguments;
  const imports =
    node.callee.type === 'Import' || (node.callee.type === 'Identifier' && node.callee.name === 'require');
  if (imports && first?.type === 'StringLiteral') return importOf(at, first.value);
  const callee = lower(node.callee);
  const args = lowerAll(node.arguments);
  // In a test of types, they are what is compared.
  if (
    node.typeParameters &&
    args.length === 0 &&
    /^(expectTypeOf|to[A-Z])/.test('name' in callee ? (callee.name ?? '') : '')
  )
    args.push(lowerType(node.typeParameters));
  return call(at, callee, args);
}

export function lowerType(node: Node): Code {
  if (node.type === 'Identifier' || node.type.endsWith('Literal')) return lower(node);
  return operation(spanOf(node), node.type.replace(/^TS|Keyword$/g, ''), childrenOf(node).map(lowerType));
}

function lowerTemplate(node: Babel.TemplateLiteral): Code {
  const parts = node.quasis.flatMap((quasi, index) => [
    literal(spanOf(quasi), quasi.value.cooked ?? quasi.value.raw),
    ...lowerAll([node.expressions[index]]),
  ]);
  const [only] = parts;
  return parts.length === 1 && only?.kind === 'literal'
    ? literal(spanOf(node), only.value)
    : operation(spanOf(node), 'template', parts);
}

export function lowerAll(nodes: readonly (Node | null | undefined)[]): Code[] {
  const codes: Code[] = [];
  for (const node of nodes) if (node) codes.push(lower(node));
  return codes;
}

export function lower(node: Node): Code {
  const at = spanOf(node);
  const { start, end } = at;
  switch (node.type) {
    case 'Identifier':
    case 'JSXIdentifier':
      return node.name === 'undefined' ? literal(at, undefined) : name(at, node.name);
    case 'ThisExpression':
      return name(at, 'this');
    case 'PrivateName':
      return name(at, `#${node.id.name}`);
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return literal(at, node.value);
    case 'NullLiteral':
      return literal(at, null);
    case 'BigIntLiteral':
      return operation(at, `${node.value}n`, []);
    case 'RegExpLiteral':
      return operation(at, `/${node.pattern}/${node.flags}`, []);
    case 'TemplateLiteral':
      return lowerTemplate(node);
    case 'TaggedTemplateExpression':
      return call(at, lower(node.tag), [lowerTemplate(node.quasi)]);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return node.computed && node.property.type !== 'StringLiteral'
        ? operation(at, '[]', [lower(node.object), lower(node.property)])
        : member(at, lower(node.object), keyOf({ key: node.property }));
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return lowerCall(node);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return lowerFunction(node);
    case 'FunctionDeclaration':
      return lowerFunction(node, node.id?.name);
    case 'ClassDeclaration':
    case 'ClassExpression':
      return lowerClass(node);
    case 'ArrayExpression':
    case 'ArrayPattern':
      return {
        kind: 'collection',
        start,
        end,
        shape: 'list',
        items: node.elements.map((item) => (item ? lower(item) : literal(at, undefined))),
      };
    case 'ObjectExpression':
    case 'ObjectPattern':
      return { kind: 'collection', start, end, shape: 'map', items: lowerAll(node.properties) };
    case 'ObjectProperty':
      return { kind: 'pair', start, end, key: keyOf(node), value: lower(node.value) };
    case 'ObjectMethod':
      return { kind: 'pair', start, end, key: keyOf(node), value: lowerFunction(node) };
    case 'SpreadElement':
    case 'RestElement':
      return operation(at, '...', [lower(node.argument)]);
    case 'AssignmentPattern':
      return operation(at, '=', [lower(node.left), lower(node.right)]);
    case 'AwaitExpression':
      return operation(at, 'await', [lower(node.argument)]);
    case 'UnaryExpression':
      if (node.operator === '-' && node.argument.type === 'NumericLiteral') return literal(at, -node.argument.value);
      return operation(at, node.operator, [lower(node.argument)]);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return operation(at, node.operator, [lower(node.left), lower(node.right)]);
    case 'ConditionalExpression':
      return operation(at, '?:', lowerAll([node.test, node.consequent, node.alternate]));
    case 'UpdateExpression':
      return assign(at, lower(node.argument), operation(at, node.operator, [lower(node.argument)]));
    case 'AssignmentExpression': {
      const [target, value] = [lower(node.left), lower(node.right)];
      return assign(
        at,
        target,
        node.operator === '=' ? value : operation(at, node.operator.slice(0, -1), [target, value]),
      );
    }
    case 'TSSatisfiesExpression':
      return operation(at, 'satisfies', [lower(node.expression), lowerType(node.typeAnnotation)]);
    case 'TSAsExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
    case 'TypeCastExpression':
    case 'JSXExpressionContainer':
      return lower(node.expression);
    case 'JSXText':
      return literal(at, node.value.replace(/\s+/g, ' ').trim());
    case 'JSXElement':
    case 'JSXFragment': {
      const children = node.children.filter((child) => child.type !== 'JSXText' || child.value.trim());
      const opening = node.type === 'JSXElement' ? [node.openingElement.name, ...node.openingElement.attributes] : [];
      return operation(at, 'jsx', lowerAll([...opening, ...children]));
    }
    case 'JSXAttribute':
      return {
        kind: 'pair',
        start,
        end,
        key: printCode(lower(node.name)),
        value: node.value ? lower(node.value) : literal(at, true),
      };
    default:
      return operation(at, node.type, lowerAll(childrenOf(node)));
  }
}
