import { childOf, childrenOf, fieldOf, fieldsOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, importOf, member, name, operation, type Parameter } from '../code.ts';
import { type Lowering, type Rule, rulesOf } from '../lowering.ts';
import * as is from '../rules.ts';
import * as make from '../shapes.ts';

/** Attributes, modifiers, and the tags of the comment above, each as `@tag`. */
function decoratorsOf(node: PlainNode, to: Lowering): Code[] {
  const attributes = fieldOf(node, 'attributes')?.children.flatMap((group) => group.children);
  const modifiers = node.children.filter((child) => child.type.endsWith('_modifier'));
  const before = to.source.slice(Math.max(0, node.start - 2000), node.start).trimEnd();
  const comment = before.endsWith('*/') ? before.slice(Math.max(0, before.lastIndexOf('/**'))) : '';
  const tags = [...comment.matchAll(/(@\w+)[ \t]*([\w\\]*)/g)].map(([, tag = '', value = '']) => {
    const at = { start: node.start, end: node.start };
    return call(at, name(at, tag), value ? [is.pathOf(at, value)] : []);
  });
  return [...tags, ...to.each(attributes), ...modifiers.map((each) => name(each, to.text(each)))];
}

function typeOf(node: PlainNode, key: string, to: Lowering): Code | undefined {
  const written = to
    .fieldText(node, key)
    .replace(/^\?/, '')
    .replace(/^(self|static)$/, 'this');
  return written ? is.pathOf(node, written) : undefined;
}

const aFunction: Rule = (node, to) => {
  const params: Parameter[] = (fieldOf(node, 'parameters')?.children ?? []).map((each, index) => ({
    name: to.fieldText(each, 'name'),
    position: each.type === 'variadic_parameter' ? -1 : index,
    type: typeOf(each, 'type', to),
  }));
  const given = fieldOf(node, 'body');
  const body = !given
    ? [make.unknown(node)]
    : node.type === 'arrow_function'
      ? make.returning(to.block(given))
      : to.block(given);
  return make.functionOf(node, params, body, {
    name: to.fieldText(node, 'name') || undefined,
    decorators: node.type === 'method_declaration' ? decoratorsOf(node, to) : [],
    returns: typeOf(node, 'return_type', to),
  });
};

const aClass: Rule = (node, to) => {
  const members = fieldOf(node, 'body')?.children ?? [];
  const traits = members
    .filter((each) => each.type === 'use_declaration')
    .flatMap((each) => each.children.filter(({ type }) => type.endsWith('name')));
  const bases = to.each([...traits, ...(childOf(node, 'base_clause')?.children ?? [])]);
  const kind = node.type === 'trait_declaration' ? [name({ start: node.start, end: node.start }, 'abstract')] : [];
  return make.classOf(node, to.fieldText(node, 'name') || undefined, bases, to.all(members), [
    ...decoratorsOf(node, to),
    ...kind,
  ]);
};

function argumentsOf(node: PlainNode, to: Lowering): Code[] {
  return to.each(childOf(node, 'arguments')?.children);
}

function memberIn(node: PlainNode, to: Lowering): Code {
  const [of, key] = node.children;
  return member(
    node,
    to.one(of),
    to.text(key).replace(node.type === 'scoped_property_access_expression' ? '$' : '', ''),
  );
}

function lowerIf(node: PlainNode, others: PlainNode[], to: Lowering): Code[] {
  if (node.type === 'else_clause') return to.fieldBlock(node, 'body');
  const [next, ...rest] = others;
  return [
    make.branchOf(node, to.field(node, 'condition'), to.fieldBlock(node, 'body'), next ? lowerIf(next, rest, to) : []),
  ];
}

const aSwitch: Rule = (node, to) =>
  make.casesOf(
    to.field(node, 'condition'),
    (fieldOf(node, 'body')?.children ?? []).map((arm) => {
      const label = fieldOf(arm, 'value') ?? fieldOf(arm, 'conditional_expressions');
      const steps = to.all(arm.children.filter((child) => child !== label));
      return {
        at: arm,
        pattern: label && is.itsText(label, to),
        body: steps,
      };
    }),
  );

export const PHP = rulesOf({
  'php_tag text text_interpolation declare_statement use_declaration empty_statement interface_declaration': is.nothing,
  'compound_statement colon_block expression_statement const_declaration': is.itsParts,
  namespace_definition: (node, to) => to.fieldBlock(node, 'body'),
  'parenthesized_expression error_suppression_expression': is.itsFirstPart,
  name: is.aName,
  variable_name: (node, to) => name(node, to.text(node).replace(/^\$this$/, 'this')),
  relative_scope: (node, to) => (to.text(node) === 'parent' ? call(node, name(node, 'super'), []) : name(node, 'this')),
  qualified_name: (node, to) => importOf(node, to.text(node).split('\\').filter(Boolean).join('.')),
  boolean: is.aBoolean,
  null: is.aNull,
  'integer float': is.aNumber,
  string: is.aString(),
  'encapsed_string heredoc nowdoc': is.aString(/\$|^<<</),
  binary_expression: is.aBinary,
  'unary_op_expression update_expression': is.aUnary,
  assignment_expression: (node, to) => make.declaration(node, to.field(node, 'left'), to.field(node, 'right')),
  augmented_assignment_expression: is.anAssignment,
  'reference_assignment_expression by_ref global_declaration static_variable_declaration unset_statement':
    is.anOperation('write'),
  conditional_expression: is.anOperation('?:'),
  subscript_expression: is.anOperation('[]'),
  variadic_unpacking: is.anOperation('...'),
  cast_expression: (node, to) =>
    call(node, name(node, to.fieldText(node, 'type').replace('string', 'str')), [to.field(node, 'value')]),
  'array_creation_expression list_literal': is.aCollection('list'),
  pair: is.aCollection('tuple'),
  array_element_initializer: (node, to) =>
    node.children.length > 1
      ? make.pairOf(node, to.one(node.children[0]), to.one(node.children[1]))
      : to.one(node.children[0]),
  argument: (node, to) =>
    node.tokens.includes(':')
      ? make.pairOf(node, to.fieldText(node, 'name'), to.one(node.children.at(-1)))
      : to.one(node.children.at(-1)),
  'member_access_expression nullsafe_member_access_expression scoped_property_access_expression class_constant_access_expression':
    memberIn,
  'member_call_expression nullsafe_member_call_expression scoped_call_expression': (node, to) =>
    call(node, memberIn(node, to), argumentsOf(node, to)),
  'function_call_expression attribute'(node, to) {
    const [callee = node] = node.children;
    const bare = callee.type === 'qualified_name' ? name(callee, to.text(callee).replace(/.*\\/, '')) : to.one(callee);
    return call(node, bare, argumentsOf(node, to));
  },
  echo_statement: (node, to) => call(node, name(node, 'echo'), to.each(node.children)),
  object_creation_expression(node, to) {
    const [type = node] = node.children;
    if (type.type === 'anonymous_class') return operation(node, 'new', [...argumentsOf(type, to), to.one(type)]);
    return make.construction(
      node,
      type.type === 'qualified_name' ? is.pathOf(type, to.text(type)) : to.one(type),
      argumentsOf(node, to),
    );
  },
  namespace_use_declaration: (node, to) =>
    childrenOf(fieldOf(node, 'body') ?? node, 'namespace_use_clause').map((clause) => {
      const steps = `${to.text(childOf(node, 'namespace_name'))}\\${to.text(clause.children[0])}`
        .split('\\')
        .filter(Boolean);
      return assign(
        clause,
        name(clause, to.fieldText(clause, 'alias') || (steps.at(-1) ?? '')),
        importOf(clause, steps.join('.')),
        'variable',
      );
    }),
  'class_declaration trait_declaration anonymous_class': aClass,
  'method_declaration function_definition anonymous_function arrow_function': aFunction,
  property_declaration: (node, to) =>
    childrenOf(node, 'property_element').map((each) =>
      make.declaration(node, name(each, to.fieldText(each, 'name').slice(1)), undefined, typeOf(node, 'type', to)),
    ),
  const_element: (node, to) => assign(node, to.one(node.children[0]), to.one(node.children[1])),
  if_statement: (node, to) => lowerIf(node, fieldsOf(node, 'alternative'), to),
  'for_statement while_statement do_statement': is.aLoop,
  foreach_statement: (node, to) =>
    make.loopOver(node, to.one(node.children[1]), to.one(node.children[0]), to.all(node.children.slice(2))),
  'switch_statement match_expression': aSwitch,
  try_statement: (node, to) => ({
    kind: 'try',
    start: node.start,
    end: node.end,
    body: to.fieldBlock(node, 'body'),
    handlers: childrenOf(node, 'catch_clause').map((clause) => ({
      start: clause.start,
      end: clause.end,
      types: (fieldOf(clause, 'type')?.children ?? []).map((type) => caughtType(to.text(type), to.source)),
      name: to.fieldText(clause, 'name'),
      body: to.fieldBlock(clause, 'body'),
    })),
    after: to.fieldBlock(childOf(node, 'finally_clause'), 'body'),
  }),
  named_label_statement: (node) => operation(node, 'label', []),
  return_statement: is.anExit('return'),
  throw_expression: is.anExit('throw'),
  break_statement: is.anExit('break'),
  continue_statement: is.anExit('continue'),
});

/** Many libraries have an `Exception` or `RuntimeException` of their own, and those do not catch PHPUnit's. */
function caughtType(written: string, source: string): string {
  if (written.includes('\\')) return written.replace(/^\\?(PHPUnit\\Framework\\)?/, '');
  const imported = new RegExp(`^use\\s+\\\\?((?:[\\w\\\\]+\\\\)?${written})\\s*;`, 'm').exec(source)?.[1];
  if (imported) return imported.replace(/^PHPUnit\\Framework\\/, '');
  return /^namespace\s/m.test(source) ? `own ${written}` : written;
}
