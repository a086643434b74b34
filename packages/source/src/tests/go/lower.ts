import { commentsOf, fieldOf, fieldsOf, type PlainNode, type PlainTree, textOf } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, importOf, lastName, name, operation } from '../code.ts';
import type { Lowered } from '../model.ts';
import { lower, lowerAll, lowerType, parametersOf } from './expressions.ts';

function lowerImport(spec: PlainNode, text: string): Code {
  const path = textOf(fieldOf(spec, 'path'), text).slice(1, -1);
  const alias = textOf(fieldOf(spec, 'name'), text);
  const local =
    alias === '.'
      ? '*'
      : alias ||
        (path
          .replace(/[/.]v\d+$/, '')
          .split('/')
          .at(-1) ??
          path);
  return assign(spec, name(spec, local), importOf(spec, path), 'variable');
}

function lowerVariables(spec: PlainNode, text: string): Code[] {
  const { start, end } = spec;
  const names = lowerAll(fieldsOf(spec, 'name'), text);
  const [type, given] = [fieldOf(spec, 'type'), fieldOf(spec, 'value')];
  const declares = spec.type === 'const_spec' ? 'constant' : 'variable';
  const [only] = names;
  if (only && names.length === 1 && !given && type && /^(slice|map)_type$/.test(type.type))
    return [assign(spec, only, { kind: 'collection', start, end, shape: 'list', items: [] }, declares)];
  const value = given && lower(given, text);
  // A value of a named type has methods, which can change it.
  const typed =
    value?.kind === 'literal' && type && declares === 'variable' ? call(spec, lowerType(type, text), [value]) : value;
  return [
    assign(
      spec,
      only && names.length === 1 ? only : { kind: 'collection', start, end, shape: 'tuple', items: names },
      typed,
      declares,
    ),
  ];
}

function lowerFunction(node: PlainNode, text: string): Code {
  const [receiver] = parametersOf(fieldOf(node, 'receiver'), text);
  const own = textOf(fieldOf(node, 'name'), text);
  const params = parametersOf(fieldOf(node, 'parameters'), text);
  return {
    kind: 'function',
    start: node.start,
    end: node.end,
    name: receiver ? `${lastName(receiver.type)}.${own}` : own,
    params: receiver ? [{ ...receiver, position: -2 }, ...params] : params,
    body: lowerBlock(fieldOf(node, 'body'), text),
    decorators: [],
  };
}

/** A type's embedded fields lend it their methods, as base classes do. */
function lowerTypeSpec(spec: PlainNode, text: string): Code {
  const fields =
    fieldOf(spec, 'type')?.children.find((child) => child.type === 'field_declaration_list')?.children ?? [];
  const bases = fields
    .filter((field) => !fieldOf(field, 'name'))
    .flatMap((field) => fieldsOf(field, 'type').map((type) => lowerType(type, text)));
  return {
    kind: 'class',
    start: spec.start,
    end: spec.end,
    name: textOf(fieldOf(spec, 'name'), text),
    bases,
    body: [],
    decorators: [],
  };
}

function lowerLoop(node: PlainNode, text: string): Code {
  const { start, end } = node;
  const body = lowerBlock(fieldOf(node, 'body'), text);
  const clause = node.children.find((child) => child.field !== 'body');
  if (clause?.type !== 'range_clause') {
    const head = clause?.type === 'for_clause' ? clause.children : clause ? [clause] : [];
    return { kind: 'loop', start, end, head: head.flatMap((part) => lowerBlock(part, text)), body };
  }
  const target = fieldOf(clause, 'left');
  return {
    kind: 'loop',
    start,
    end,
    target: target && lower(target, text),
    over: lower(fieldOf(clause, 'right'), text),
    head: [],
    body,
  };
}

function lowerSwitch(node: PlainNode, text: string): Code[] {
  const subject = lowerAll(fieldsOf(node, 'value'), text);
  const arms = node.children
    .filter((child) => child.type.endsWith('_case'))
    .map((arm): Code => {
      const cases = arm.children
        .filter((child) => child.type !== 'statement_list')
        .flatMap((each) => lowerBlock(each, text));
      const head = { start: arm.start, end: cases.at(-1)?.end ?? arm.start + 'default'.length };
      const [only] = cases;
      const isCondition =
        only && subject.length === 0 && node.type === 'expression_switch_statement' && only.kind !== 'collection';
      const yes = lowerBlock(
        arm.children.find((child) => child.type === 'statement_list'),
        text,
      );
      return {
        kind: 'branch',
        start: arm.start,
        end: arm.end,
        test: isCondition ? only : operation(head, 'case', [...subject, ...cases]),
        yes,
        no: [],
      };
    });
  return [...lowerBlock(fieldOf(node, 'initializer'), text), ...arms];
}

export function lowerBlock(node: PlainNode | undefined, text: string): Code[] {
  if (!node) return [];
  const { type, start, end, children } = node;
  const field = (key: string): Code => lower(fieldOf(node, key), text);
  const block = (key: string): Code[] => lowerBlock(fieldOf(node, key), text);
  switch (type) {
    case 'source_file':
    case 'block':
    case 'statement_list':
    case 'expression_statement':
    case 'import_declaration':
    case 'import_spec_list':
    case 'var_declaration':
    case 'var_spec_list':
    case 'const_declaration':
    case 'type_declaration':
      return children.flatMap((child) => lowerBlock(child, text));
    case 'package_clause':
    case 'empty_statement':
    case 'label_name':
      return [];
    case 'import_spec':
      return [lowerImport(node, text)];
    case 'var_spec':
    case 'const_spec':
      return lowerVariables(node, text);
    case 'type_spec':
      return [lowerTypeSpec(node, text)];
    case 'function_declaration':
    case 'method_declaration':
      return [lowerFunction(node, text)];
    case 'short_var_declaration':
      return [assign(node, field('left'), field('right'), 'variable')];
    case 'assignment_statement': {
      const [operator = '='] = node.tokens;
      const [left, right] = [field('left'), field('right')];
      return [assign(node, left, operator === '=' ? right : operation(node, operator.slice(0, -1), [left, right]))];
    }
    case 'inc_statement':
    case 'dec_statement':
      return [assign(node, lower(children[0], text), operation(node, node.tokens.join(), lowerAll(children, text)))];
    case 'if_statement':
      return [
        ...block('initializer'),
        { kind: 'branch', start, end, test: field('condition'), yes: block('consequence'), no: block('alternative') },
      ];
    case 'for_statement':
      return [lowerLoop(node, text)];
    case 'expression_switch_statement':
    case 'type_switch_statement':
    case 'select_statement':
      return lowerSwitch(node, text);
    case 'return_statement':
      return [{ kind: 'exit', start, end, how: 'return', value: children[0] && lower(children[0], text) }];
    case 'break_statement':
    case 'continue_statement':
      return [{ kind: 'exit', start, end, how: type === 'break_statement' ? 'break' : 'continue' }];
    case 'labeled_statement':
      return [operation(node, 'label', []), ...children.flatMap((child) => lowerBlock(child, text))];
    default: {
      const code = lower(node, text);
      const panics = code.kind === 'call' && code.callee.kind === 'name' && code.callee.name === 'panic';
      return [panics ? { kind: 'exit', start, end, how: 'throw', value: code } : code];
    }
  }
}

export function lowerGo(tree: PlainTree, text: string): Lowered {
  return { body: lowerBlock(tree.root, text), comments: commentsOf(tree, text) };
}
