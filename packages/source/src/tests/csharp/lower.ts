import { childOf, childrenOf, fieldOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, importOf, member, name, operation, type Parameter } from '../code.ts';
import { type Lowering, type Rule, rulesOf } from '../lowering.ts';
import * as is from '../rules.ts';
import * as make from '../shapes.ts';

function typeOf(node: PlainNode | undefined, key: string, to: Lowering): Code | undefined {
  const written = to.fieldText(node, key).replace(/\?$/, '');
  if (!node || written === '' || written === 'var') return undefined;
  return written.endsWith(']') ? operation(node, written, []) : is.pathOf(node, written);
}

function decoratorsOf(node: PlainNode, to: Lowering): Code[] {
  const attributes = childrenOf(node, 'attribute_list').flatMap((list) => childrenOf(list, 'attribute'));
  return [...to.each(attributes), ...childrenOf(node, 'modifier').map((each) => name(each, to.text(each)))];
}

function parametersOf(list: PlainNode | undefined, to: Lowering): Parameter[] {
  if (list?.type === 'implicit_parameter') return [{ name: to.text(list), position: 0 }];
  const declared = childrenOf(list, 'parameter');
  const extended = to.text(declared[0]).startsWith('this ') ? 1 : 0;
  const rest = fieldOf(list, 'name');
  return [
    ...declared.map((each, index) => ({
      name: to.fieldText(each, 'name'),
      // An extension may also be called as a static method, so the places of its arguments are not known.
      position: extended ? (index === 0 ? -2 : -1) : index,
      type: typeOf(each, 'type', to),
    })),
    ...(rest ? [{ name: to.text(rest), position: -1 }] : []),
  ];
}

const aFunction: Rule = (node, to) => {
  const given = fieldOf(node, 'body') ?? childOf(node, 'block');
  const body = !given
    ? [make.unknown(node)]
    : given.type === 'block'
      ? to.block(given)
      : make.returning(to.block(given));
  const isDeclared = fieldOf(node, 'name') !== undefined;
  const decorators = decoratorsOf(node, to);
  return make.functionOf(node, parametersOf(fieldOf(node, 'parameters'), to), body, {
    name: !isDeclared ? undefined : node.type === 'constructor_declaration' ? 'new' : to.fieldText(node, 'name'),
    decorators: /^(method|constructor)/.test(node.type) ? decorators : [],
    async: decorators.some((each) => each.kind === 'name' && each.name === 'async'),
    returns: typeOf(node, 'returns', to),
  });
};

const aClass: Rule = (node, to) => {
  const decorators = decoratorsOf(node, to);
  const listed = childOf(node, 'base_list')?.children.filter((each) => each.type !== 'argument_list') ?? [];
  const bases = listed.map((each) => is.pathOf(each, to.text(each).replace(/\(.*/s, '')));
  // The other parts of a partial class are as unread as an unknown base.
  const parts = decorators.filter((each) => each.kind === 'name' && each.name === 'partial');
  const held = parametersOf(childOf(node, 'parameter_list'), to).map((each) =>
    make.declaration(node, name(node, each.name), undefined, each.type),
  );
  return make.classOf(
    node,
    to.fieldText(node, 'name'),
    [...bases, ...parts],
    [...held, ...to.fieldBlock(node, 'body')],
    decorators,
  );
};

const aVariable: Rule = (node, to) =>
  childrenOf(node, 'variable_declarator').map((each) => {
    const type = typeOf(node, 'type', to);
    const given = each.tokens.includes('=') ? each.children.at(-1) : undefined;
    return make.declaration(node, to.one(each.children[0]), given && to.one(given), type);
  });

const anInvocation: Rule = (node, to) => {
  const [callee, list] = [fieldOf(node, 'function'), fieldOf(node, 'arguments')];
  const last = callee?.type === 'conditional_access_expression' ? callee.children.at(-1) : callee;
  const types = childOf(fieldOf(last, 'name') ?? last, 'type_argument_list');
  return call(node, to.one(callee), [
    ...(types ? [make.typeArgument(types, to.text(types))] : []),
    ...to.each(list?.children),
  ]);
};

const aCreation: Rule = (node, to) => {
  const type = typeOf(node, 'type', to) ?? name(node, 'new');
  const args = to.each(childOf(node, 'argument_list')?.children);
  const items = (childOf(node, 'initializer_expression')?.children ?? []).map((each) =>
    each.type === 'assignment_expression'
      ? make.pairOf(each, to.fieldText(each, 'left'), to.field(each, 'right'))
      : to.one(each),
  );
  const isList = type.kind === 'name' && type.name === 'List' && args.length === 0;
  return isList ? make.callOrList(node, type, items) : make.construction(node, type, [...args, ...items]);
};

const anArgument: Rule = (node, to) => {
  const [key, given] = [fieldOf(node, 'name'), to.one(node.children.at(-1))];
  const value = /^(out|ref)$/.test(node.tokens.at(-1) ?? '') ? operation(node, 'write', [given]) : given;
  return key && node.children.length > 1 ? make.pairOf(node, to.text(key), value) : value;
};

const aSwitch: Rule = (node, to) => {
  const sections = fieldOf(node, 'body')?.children ?? childrenOf(node, 'switch_expression_arm');
  const arms = sections.map((arm) => {
    const isExpression = arm.type === 'switch_expression_arm';
    const steps = isExpression
      ? arm.children.slice(-1)
      : arm.children.filter((each) => /statement$|^block$/.test(each.type));
    const [first] = arm.children;
    const isDefault = !first || steps.includes(first) || first.type === 'discard';
    const body = to.all(steps);
    return { at: arm, pattern: isDefault ? undefined : is.itsText(first, to), body };
  });
  return make.casesOf(to.one(node.children[0]), arms);
};

export const CSHARP = rulesOf({
  'file_scoped_namespace_declaration preproc_region preproc_endregion preproc_pragma preproc_nullable global_attribute empty_statement enum_declaration':
    is.nothing,
  'block declaration_list expression_statement local_declaration_statement global_statement using_statement lock_statement arrow_expression_clause preproc_else':
    is.itsParts,
  namespace_declaration: (node, to) => to.fieldBlock(node, 'body'),
  field_declaration: (node, to) => to.block(childOf(node, 'variable_declaration')),
  'parenthesized_expression as_expression collection_element expression_element': is.itsFirstPart,
  'identifier predefined_type': is.aName,
  'qualified_name generic_name': is.aPath,
  typeof_expression: (node, to) => is.pathOf(node, to.fieldText(node, 'type')),
  boolean_literal: is.aBoolean,
  null_literal: is.aNull,
  'integer_literal real_literal': is.aNumber,
  'string_literal verbatim_string_literal raw_string_literal': is.aString(),
  interpolated_string_expression: is.aString(/^/),
  character_literal: is.itsText,
  binary_expression: is.aBinary,
  'prefix_unary_expression postfix_unary_expression': is.aUnary,
  assignment_expression: is.anAssignment,
  conditional_expression: is.anOperation('?:'),
  await_expression: is.anOperation('await'),
  spread_element: is.anOperation('...'),
  cast_expression: is.aCast(-1),
  element_access_expression: (node, to) =>
    operation(node, '[]', [to.one(node.children[0]), ...to.each(node.children[1]?.children)]),
  'initializer_expression collection_expression tuple_pattern': is.aCollection('list'),
  tuple_expression: is.aCollection('tuple'),
  'array_creation_expression implicit_array_creation_expression'(node, to) {
    const items = childOf(node, 'initializer_expression');
    return items ? to.one(items) : is.itsText(node, to);
  },
  member_access_expression(node, to) {
    const [of, word] = [fieldOf(node, 'expression'), to.fieldText(node, 'name').replace(/<.*/s, '')];
    const self = node.tokens[0] === 'base' ? call(node, name(node, 'super'), []) : name(node, 'this');
    return member(node, of ? to.one(of) : self, word);
  },
  conditional_access_expression(node, to) {
    const [of, binding] = node.children;
    const word = to.fieldText(binding, 'name').replace(/<.*/s, '');
    return word ? member(node, to.one(of), word) : operation(node, '[]', to.each(node.children));
  },
  invocation_expression: anInvocation,
  'object_creation_expression implicit_object_creation_expression': aCreation,
  'argument attribute_argument': anArgument,
  declaration_expression: (node, to) => to.field(node, 'name'),
  attribute: (node, to) =>
    call(
      node,
      is.pathOf(node, to.fieldText(node, 'name').replace(/Attribute$/, '')),
      to.each(childOf(node, 'attribute_argument_list')?.children),
    ),
  using_directive(node, to) {
    const local = node.tokens.includes('static') ? '*' : to.fieldText(node, 'name');
    return local ? assign(node, name(node, local), importOf(node, to.text(node.children.at(-1))), 'variable') : [];
  },
  'class_declaration record_declaration struct_declaration interface_declaration': aClass,
  'method_declaration constructor_declaration local_function_statement lambda_expression anonymous_method_expression':
    aFunction,
  property_declaration: (node, to) =>
    make.declaration(node, to.field(node, 'name'), undefined, typeOf(node, 'type', to)),
  variable_declaration: aVariable,
  if_statement: is.anIf,
  'preproc_if preproc_elif': (node, to) =>
    make.branchOf(
      node,
      operation(node, `#if ${to.fieldText(node, 'condition')}`, []),
      to.all(node.children.filter((each) => !each.field)),
      to.fieldBlock(node, 'alternative'),
    ),
  'for_statement while_statement do_statement': is.aLoop,
  foreach_statement: (node, to) =>
    make.loopOver(node, to.field(node, 'left'), to.field(node, 'right'), to.fieldBlock(node, 'body')),
  'switch_statement switch_expression': aSwitch,
  try_statement: (node, to) => ({
    kind: 'try',
    start: node.start,
    end: node.end,
    body: to.fieldBlock(node, 'body'),
    handlers: childrenOf(node, 'catch_clause').map((clause) => {
      const caught = childOf(clause, 'catch_declaration');
      // With a filter it may let the failure through.
      const types = childOf(clause, 'catch_filter_clause')
        ? ['?']
        : caught
          ? [to.fieldText(caught, 'type').replace(/.*\./, '')]
          : [];
      return {
        start: clause.start,
        end: clause.end,
        types,
        name: to.fieldText(caught, 'name'),
        body: to.fieldBlock(clause, 'body'),
      };
    }),
    after: to.all(childOf(node, 'finally_clause')?.children),
  }),
  labeled_statement: (node, to) => [operation(node, 'label', []), ...to.block(node.children.at(-1))],
  return_statement: is.anExit('return'),
  'throw_statement throw_expression': is.anExit('throw'),
  break_statement: is.anExit('break'),
  continue_statement: is.anExit('continue'),
});
