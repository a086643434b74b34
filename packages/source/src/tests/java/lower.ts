import { childOf, childrenOf, fieldOf, fieldsOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, importOf, member, name, operation, type Parameter } from '../code.ts';
import { type Lowering, type Rule, rulesOf } from '../lowering.ts';
import * as is from '../rules.ts';
import * as make from '../shapes.ts';

/** `import a.b.C` and `import a.b.*`, as Java, Kotlin and Scala have them. */
export function lowerImport(node: PlainNode, path: string, local = path.slice(path.lastIndexOf('.') + 1)): Code {
  return assign(node, name(node, local), importOf(node, path), 'variable');
}

function decoratorsOf(node: PlainNode, to: Lowering): Code[] {
  const modifiers = childOf(node, 'modifiers');
  return modifiers
    ? [
        ...to.all(modifiers.children),
        ...modifiers.tokens.map((word) => name({ start: modifiers.start, end: modifiers.start }, word)),
      ]
    : [];
}

function typeOf(node: PlainNode, to: Lowering): Code | undefined {
  const written = to.fieldText(node, 'type');
  if (written === '' || written === 'var') return undefined;
  return written.endsWith(']') ? operation(node, written, []) : is.pathOf(node, written);
}

function parametersOf(list: PlainNode | undefined, to: Lowering): Parameter[] {
  return (list?.type === 'identifier' ? [list] : (list?.children ?? [])).map((each, index) => ({
    name: to.fieldText(childOf(each, 'variable_declarator') ?? each, 'name') || to.text(each),
    position: each.type === 'spread_parameter' ? -1 : index,
    type: typeOf(each, to),
  }));
}

const aMethod: Rule = (node, to) => {
  const body = fieldOf(node, 'body');
  return make.functionOf(
    node,
    parametersOf(fieldOf(node, 'parameters'), to),
    body ? to.block(body) : [make.unknown(node)],
    {
      name: node.type === 'method_declaration' ? to.fieldText(node, 'name') : 'new',
      decorators: decoratorsOf(node, to),
      returns: typeOf(node, to),
    },
  );
};

const aClass: Rule = (node, to) => {
  const lists = node.children.filter((child) => /^(superclass|super_interfaces|extends_interfaces)$/.test(child.type));
  const bases = lists.flatMap((list) => (childOf(list, 'type_list') ?? list).children);
  const kind = node.type === 'class_declaration' ? [] : [name({ start: node.start, end: node.start }, 'abstract')];
  return make.classOf(
    node,
    to.fieldText(node, 'name'),
    bases.map((base) => is.pathOf(base, to.text(base))),
    to.fieldBlock(node, 'body'),
    [...decoratorsOf(node, to), ...kind],
  );
};

const aVariable: Rule = (node, to) =>
  (node.type === 'resource' ? [node] : fieldsOf(node, 'declarator')).map((each) => {
    const value = fieldOf(each, 'value');
    return make.declaration(node, name(each, to.fieldText(each, 'name')), value && to.one(value), typeOf(node, to));
  });

const aTry: Rule = (node, to) => ({
  kind: 'try',
  start: node.start,
  end: node.end,
  body: [...to.fieldBlock(node, 'resources'), ...to.fieldBlock(node, 'body')],
  handlers: childrenOf(node, 'catch_clause').map((clause) => {
    const caught = childOf(clause, 'catch_formal_parameter');
    const types = childOf(caught, 'catch_type')?.children.map((type) => to.text(type).replace(/.*\./, '')) ?? [];
    return {
      start: clause.start,
      end: clause.end,
      types,
      name: to.fieldText(caught, 'name'),
      body: to.fieldBlock(clause, 'body'),
    };
  }),
  after: to.all(childOf(node, 'finally_clause')?.children),
});

const aSwitch: Rule = (node, to) =>
  make.casesOf(
    to.field(node, 'condition'),
    (fieldOf(node, 'body')?.children ?? []).map((arm) => {
      const label = childOf(arm, 'switch_label');
      const pattern = label && !label.tokens.includes('default') ? is.itsText(label, to) : undefined;
      return { at: arm, pattern, body: to.all(arm.children.filter((child) => child.type !== 'switch_label')) };
    }),
  );

export const JAVA = rulesOf({
  'package_declaration type_arguments annotation_type_declaration enum_constant modifiers': is.nothing,
  'block constructor_body class_body interface_body enum_body enum_body_declarations expression_statement resource_specification synchronized_statement':
    is.itsParts,
  parenthesized_expression: is.itsFirstPart,
  'identifier this': is.aName,
  super: (node) => call(node, name(node, 'super'), []),
  'scoped_identifier type_identifier scoped_type_identifier generic_type class_literal': is.aPath,
  'true false': is.aBoolean,
  null_literal: is.aNull,
  'decimal_integer_literal hex_integer_literal decimal_floating_point_literal': is.aNumber,
  string_literal: is.aString(),
  binary_expression: is.aBinary,
  'unary_expression update_expression': is.aUnary,
  assignment_expression: is.anAssignment,
  ternary_expression: is.anOperation('?:'),
  array_access: is.anOperation('[]'),
  cast_expression: is.aCast(-1),
  instanceof_expression: (node, to) => operation(node, 'instanceof', to.each(node.children.slice(0, 2))),
  'array_initializer element_value_array_initializer': is.aCollection('list'),
  array_creation_expression: (node, to) => (fieldOf(node, 'value') ? to.field(node, 'value') : is.itsText(node, to)),
  'field_access method_reference': (node, to) =>
    member(node, to.one(node.children[0]), node.tokens.includes('new') ? 'new' : to.text(node.children.at(-1))),
  method_invocation(node, to) {
    const [object, word] = [fieldOf(node, 'object'), to.fieldText(node, 'name')];
    const callee = object ? member(node, to.one(object), word) : name(node, word);
    return make.callOrList(node, callee, to.each(fieldOf(node, 'arguments')?.children));
  },
  object_creation_expression(node, to) {
    const [type, body] = [to.field(node, 'type'), childOf(node, 'class_body')];
    const args = to.each(fieldOf(node, 'arguments')?.children);
    if (!body) return make.construction(node, type, args);
    return operation(node, 'new', [...args, make.classOf(body, undefined, [type], to.block(body))]);
  },
  lambda_expression(node, to) {
    const body = to.fieldBlock(node, 'body');
    const isExpression = fieldOf(node, 'body')?.type !== 'block';
    return make.functionOf(
      node,
      parametersOf(fieldOf(node, 'parameters'), to),
      isExpression ? make.returning(body) : body,
    );
  },
  marker_annotation: (node, to) => is.pathOf(node, to.fieldText(node, 'name')),
  annotation: (node, to) => call(node, to.field(node, 'name'), to.each(fieldOf(node, 'arguments')?.children)),
  element_value_pair: (node, to) => make.pairOf(node, to.fieldText(node, 'key'), to.field(node, 'value')),
  import_declaration: (node, to) =>
    lowerImport(node, to.text(node.children[0]), childOf(node, 'asterisk') ? '*' : undefined),
  'class_declaration interface_declaration enum_declaration record_declaration': aClass,
  'method_declaration constructor_declaration': aMethod,
  'local_variable_declaration field_declaration constant_declaration': aVariable,
  resource: (node, to) => (fieldOf(node, 'name') ? aVariable(node, to) : []),
  assert_statement: (node, to) => call(node, name(node, 'assert'), to.each(node.children.slice(0, 1))),
  if_statement: is.anIf,
  'for_statement while_statement do_statement': is.aLoop,
  enhanced_for_statement: (node, to) =>
    make.loopOver(node, to.field(node, 'name'), to.field(node, 'value'), to.fieldBlock(node, 'body')),
  'try_statement try_with_resources_statement': aTry,
  switch_expression: aSwitch,
  labeled_statement: (node, to) => [...to.block(node.children.at(-1)), operation(node, 'label', [])],
  return_statement: is.anExit('return'),
  throw_statement: is.anExit('throw'),
  break_statement: is.anExit('break'),
  continue_statement: is.anExit('continue'),
});
