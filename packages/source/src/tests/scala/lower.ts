import { childOf, childrenOf, fieldOf, fieldsOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, lastName, member, name, operation, type Parameter } from '../code.ts';
import { lowerImport } from '../java/lower.ts';
import { type Lowering, type Rule, rulesOf } from '../lowering.ts';
import * as is from '../rules.ts';
import * as make from '../shapes.ts';
import { lowerInfix } from './infix.ts';

function typeOf(node: PlainNode, key: string, to: Lowering): Code | undefined {
  const type = fieldOf(node, key);
  return type && is.pathOf(type, to.text(type));
}

function decoratorsOf(node: PlainNode, to: Lowering): Code[] {
  const words = to.text(childOf(node, 'modifiers')).match(/\b[a-z]+\b/g) ?? [];
  return [
    ...to.each(childrenOf(node, 'annotation')),
    ...words.map((word) => name({ start: node.start, end: node.start }, word)),
  ];
}

/** A block that is an argument runs when the callee wants it to. */
function argumentOf(node: PlainNode | undefined, to: Lowering): Code {
  if (!node || !/^(block|indented_block|colon_argument)$/.test(node.type)) return to.one(node);
  const body = to.all(node.children.filter((child) => child.field !== 'lambda_start'));
  const [only] = body;
  return only?.kind === 'function' && !only.name && body.length === 1
    ? only
    : make.functionOf(node, [], make.returning(body));
}

function argumentsOf(list: PlainNode | undefined, to: Lowering): Code[] {
  if (list?.type !== 'arguments') return list ? [argumentOf(list, to)] : [];
  return list.children.map((each) =>
    each.type === 'assignment_expression'
      ? make.pairOf(each, to.fieldText(each, 'left'), to.field(each, 'right'))
      : argumentOf(each, to),
  );
}

function clausesIn(node: PlainNode | undefined): PlainNode[] {
  return (node?.children ?? []).flatMap((child) =>
    child.type === 'case_clause' ? [child] : /^(case_block|indented_cases)$/.test(child.type) ? clausesIn(child) : [],
  );
}

function armsOf(node: PlainNode | undefined, to: Lowering): make.Arm[] {
  return clausesIn(node).map((clause) => {
    const [pattern = clause, guard] = [fieldOf(clause, 'pattern'), childOf(clause, 'guard')];
    const isDefault = !guard && /^(_|[a-z]\w*)$/.test(to.text(pattern));
    const body = [...make.boundBy(pattern, to.text(pattern)), ...to.all(fieldsOf(clause, 'body'))];
    return {
      at: clause,
      pattern: isDefault ? undefined : is.itsText({ ...pattern, end: (guard ?? pattern).end }, to),
      body,
    };
  });
}

const aFunction: Rule = (node, to) => {
  const params: Parameter[] = childrenOf(node, 'parameters')
    .flatMap((list) => childrenOf(list, 'parameter'))
    .map((each, index) => ({
      name: to.fieldText(each, 'name'),
      position: to.text(each).endsWith('*') ? -1 : index,
      type: typeOf(each, 'type', to),
    }));
  const body = fieldOf(node, 'body');
  if (!body && !childOf(node, 'parameters'))
    return make.declaration(node, to.field(node, 'name'), undefined, typeOf(node, 'return_type', to));
  return make.functionOf(node, params, body ? make.returning(to.block(body)) : [make.unknown(node)], {
    name: to.fieldText(node, 'name'),
    decorators: decoratorsOf(node, to),
    returns: typeOf(node, 'return_type', to),
  });
};

function initialisers(bases: Code[]): Code[] {
  return bases.map((base) => make.construction(base, base, []));
}

const aClass: Rule = (node, to) => {
  const body = childOf(node, 'template_body');
  const selfTypes = childOf(body, 'self_type')?.children.slice(1) ?? [];
  const bases = [...fieldsOf(fieldOf(node, 'extend'), 'type'), ...selfTypes].flatMap((each) => basesIn(each, to));
  const members = to.all(body?.children);
  // The methods of an implicit class are extensions.
  const isImplicit = /\bimplicit\b/.test(to.text(childOf(node, 'modifiers')));
  const receiver = { name: 'this@', position: -2 };
  const extended = members.map((each) =>
    isImplicit && each.kind === 'function' ? { ...each, params: [receiver, ...each.params] } : each,
  );
  // The statements of a class run when it is made.
  const steps = [
    ...initialisers(bases),
    ...members.filter((each) => each.kind !== 'function' && each.kind !== 'class'),
  ];
  extended.push(make.functionOf(node, [], steps, { name: 'new', decorators: [name(node, 'def')] }));
  return make.classOf(node, to.fieldText(node, 'name'), bases, extended, decoratorsOf(node, to));
};

function basesIn(type: PlainNode, to: Lowering): Code[] {
  return type.type === 'compound_type'
    ? type.children.flatMap((each) => basesIn(each, to))
    : [is.pathOf(type, to.text(type))];
}

const aValue: Rule = (node, to) => {
  const [pattern = node, given] = [fieldOf(node, 'pattern') ?? fieldOf(node, 'name'), fieldOf(node, 'value')];
  const value = given && to.one(given);
  if (pattern.type !== 'identifier')
    return [...(value ? [operation(node, 'match', [value])] : []), ...make.boundBy(pattern, to.text(pattern))];
  // What is implicit is used without being named.
  if (/\bimplicit\b/.test(to.text(childOf(node, 'modifiers')))) return assign(node, to.one(pattern), value);
  return make.declaration(node, to.one(pattern), value, typeOf(node, 'type', to));
};

const aCall: Rule = (node, to) => {
  const [first, args] = [fieldOf(node, 'function'), argumentsOf(fieldOf(node, 'arguments'), to)];
  const callee = to.one(first);
  if (callee.kind !== 'call' || first?.type === 'parenthesized_expression') return make.callOrList(node, callee, args);
  return make.callOrList(node, callee.callee, [...callee.args, ...args]);
};

function lowerFor(node: PlainNode, [step, ...rest]: PlainNode[], to: Lowering): Code[] {
  if (!step) {
    const body = to.fieldBlock(node, 'body');
    return node.tokens.includes('yield') ? make.yielding(body) : body;
  }
  const [pattern = step, source] = step.children;
  const body = lowerFor(node, rest, to);
  if (!source || pattern.type === 'guard') return [make.branchOf(step, to.one(pattern), body)];
  const inner = [...make.boundBy(pattern, to.text(pattern)), ...body];
  if (step.tokens.includes('=')) return [operation(step, 'match', [to.one(source)]), ...inner];
  return [make.loopOver(node, make.listOf(pattern, []), to.one(source), inner)];
}

export const SCALA = rulesOf({
  'self_type type_definition comment export_declaration': is.nothing,
  'block indented_block template_body': is.itsParts,
  package_clause: (node, to) => to.fieldBlock(node, 'body'),
  'parenthesized_expression ascription_expression guard': is.itsFirstPart,
  'identifier operator_identifier': (node, to) =>
    to.text(node) === 'super' ? call(node, name(node, 'super'), []) : name(node, to.text(node)),
  'type_identifier stable_type_identifier generic_type': is.aPath,
  boolean_literal: is.aBoolean,
  'null_literal unit': is.aNull,
  'integer_literal floating_point_literal': is.aNumber,
  string: is.aString(),
  interpolated_string_expression: is.aString(/^/),
  prefix_expression: is.aUnary,
  assignment_expression: is.anAssignment,
  tuple_expression: is.aCollection('tuple'),
  infix_expression: (node, to) => lowerInfix(node, to, (operand) => argumentOf(operand, to)),
  'field_expression postfix_expression': (node, to) =>
    member(node, to.one(node.children[0]), to.text(node.children.at(-1))),
  generic_function(node, to) {
    const [callee, types = node] = [to.field(node, 'function'), fieldOf(node, 'type_arguments')];
    const given = make.typeArgument(types, to.text(types));
    return callee.kind === 'call'
      ? call(node, callee.callee, [...callee.args, given])
      : lastName(callee) === 'empty'
        ? make.callOrList(node, callee, [])
        : call(node, callee, [given]);
  },
  call_expression: aCall,
  annotation: (node, to) => call(node, to.field(node, 'name'), argumentsOf(fieldOf(node, 'arguments'), to)),
  instance_expression(node, to) {
    const [type = node] = node.children;
    const [body, args] = [childOf(node, 'template_body'), argumentsOf(fieldOf(node, 'arguments'), to)];
    const bases = node.children
      .filter((part) => part !== body && part.type !== 'arguments')
      .flatMap((part) => basesIn(part, to));
    if (!body && bases.length === 1) return make.construction(node, is.pathOf(type, to.text(type)), args);
    return operation(node, 'new', [
      ...args,
      ...initialisers(bases),
      make.classOf(body ?? node, undefined, bases, to.block(body)),
    ]);
  },
  lambda_expression(node, to) {
    const names =
      to
        .fieldText(node, 'parameters')
        .replace(/:[^,]*|\bimplicit\b/g, '')
        .match(/\w+/g) ?? [];
    const body = make.returning(to.all(node.children.filter((child) => child.field !== 'parameters')));
    return make.functionOf(
      node,
      names.map((word, position) => ({ name: word, position })),
      body,
    );
  },
  'case_block indented_cases': (node, to) =>
    make.functionOf(node, [], make.returning(make.casesOf(name(node, 'it'), armsOf(node, to)))),
  match_expression: (node, to) => make.casesOf(to.field(node, 'value'), armsOf(node, to)),
  'function_definition function_declaration': aFunction,
  'class_definition object_definition trait_definition package_object': aClass,
  'val_definition var_definition val_declaration var_declaration': aValue,
  import_declaration(node, to) {
    const path = fieldsOf(node, 'path')
      .map((step) => to.text(step))
      .join('.');
    const selectors = childOf(node, 'namespace_selectors')?.children ?? childrenOf(node, 'namespace_wildcard');
    if (selectors.length === 0) return lowerImport(node, path);
    return selectors.map((each) =>
      each.type === 'namespace_wildcard'
        ? lowerImport(node, path, '*')
        : lowerImport(
            node,
            `${path}.${to.fieldText(each, 'name') || to.text(each)}`,
            to.fieldText(each, 'alias') || undefined,
          ),
    );
  },
  if_expression: is.anIf,
  'while_expression do_while_expression': is.aLoop,
  for_expression: (node, to) => lowerFor(node, fieldOf(node, 'enumerators')?.children ?? [], to),
  try_expression: (node, to) => ({
    kind: 'try',
    start: node.start,
    end: node.end,
    body: to.fieldBlock(node, 'body'),
    handlers: clausesIn(childOf(node, 'catch_clause')).map((clause) => {
      const pattern = to.fieldText(clause, 'pattern');
      // With a guard it may let the failure through.
      const types = childOf(clause, 'guard') ? ['?'] : (pattern.match(/\b[A-Z]\w*\b(?!\.)/g) ?? []);
      return { start: clause.start, end: clause.end, types, body: to.all(fieldsOf(clause, 'body')) };
    }),
    after: to.all(childOf(node, 'finally_clause')?.children),
  }),
  return_expression: is.anExit('return'),
  throw_expression: is.anExit('throw'),
});
