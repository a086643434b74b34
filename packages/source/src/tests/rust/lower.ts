import { childOf, childrenOf, fieldOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, lastName, member, name, operation, type Parameter } from '../code.ts';
import { type Lowering, type Rule, type Rules, rulesOf } from '../lowering.ts';
import * as is from '../rules.ts';
import * as make from '../shapes.ts';
import { lowerItems, lowerUse } from './items.ts';
import type { Macros } from './macros.ts';

function typeOf(node: PlainNode, key: string, to: Lowering): Code | undefined {
  const written = to.fieldText(node, key).replace(/^&('\w+ )?(mut )?/, '');
  return written ? is.pathOf(node, written) : undefined;
}

function parametersOf(list: PlainNode | undefined, to: Lowering): Parameter[] {
  const declared = (list?.children ?? []).filter((each) => !/^(self_parameter|attribute_item)$/.test(each.type));
  return declared.flatMap((each, index): Parameter[] => {
    const pattern = fieldOf(each, 'pattern') ?? each;
    if (pattern.type === 'identifier')
      return [{ name: to.text(pattern), position: index, type: typeOf(each, 'type', to) }];
    return (to.text(pattern).match(/\b[a-z_]\w*/g) ?? ['_']).map((word) => ({ name: word, position: -1 }));
  });
}

/** A block has the value of a last expression that no `;` follows. */
function valueOfBlock(block: PlainNode | undefined, to: Lowering): Code[] {
  const last = block?.type === 'block' ? block.children.at(-1) : block;
  return to.text(last).endsWith(';') ? to.block(block) : make.returning(to.block(block));
}

const aFunction: Rule = (node, to) =>
  make.functionOf(
    node,
    parametersOf(fieldOf(node, 'parameters'), to),
    valueOfBlock(fieldOf(node, 'body') ?? childOf(node, 'block'), to),
    {
      name: to.fieldText(node, 'name') || undefined,
      returns: typeOf(node, 'return_type', to),
    },
  );

const aLet: Rule = (node, to) => {
  const [pattern, given, otherwise] = [fieldOf(node, 'pattern'), fieldOf(node, 'value'), fieldOf(node, 'alternative')];
  const value = given && to.one(given);
  const isDiscarded = /^(_\w*)?$/.test(to.text(pattern)) && /^(catch_unwind|matches!)$/.test(lastName(value));
  if (pattern?.type === 'identifier' && !otherwise && !isDiscarded) {
    const declared = make.declaration(node, to.one(pattern), value, typeOf(node, 'type', to));
    // A method can change what is `mut`.
    return childOf(node, 'mutable_specifier') ? [declared, operation(pattern, 'write', [declared.target])] : declared;
  }
  if (!value || isDiscarded) return value ?? [];
  const test = operation(node, 'case', pattern ? [value, is.itsText(pattern, to)] : [value]);
  return [
    otherwise ? make.branchOf(node, test, [], to.block(otherwise)) : test,
    ...make.boundBy(pattern ?? node, to.text(pattern)),
  ];
};

const aMatch: Rule = (node, to) =>
  make.casesOf(
    to.field(node, 'value'),
    childrenOf(fieldOf(node, 'body'), 'match_arm').map((arm) => {
      const pattern = fieldOf(arm, 'pattern') ?? arm;
      const body = [...make.boundBy(pattern, to.text(pattern)), ...to.fieldBlock(arm, 'value')];
      return { at: arm, pattern: /^[a-z_]\w*$/.test(to.text(pattern)) ? undefined : is.itsText(pattern, to), body };
    }),
  );

export function rustRules(macros: Macros): Rules {
  return rulesOf({
    'inner_attribute_item attribute_item empty_statement label type_item enum_item extern_crate_declaration function_signature_item':
      is.nothing,
    'block declaration_list': (node, to) => lowerItems(node.children, to),
    'expression_statement else_clause unsafe_block': is.itsParts,
    'parenthesized_expression generic_function shorthand_field_initializer': is.itsFirstPart,
    identifier: is.aName,
    self: (node) => name(node, 'this'),
    'scoped_identifier type_identifier scoped_type_identifier generic_type': (node, to) =>
      is.pathOf(
        node,
        to
          .text(node)
          .replace(/^((super|self|crate)::)+/, '')
          .replace(/^Self\b/, 'this'),
      ),
    boolean_literal: is.aBoolean,
    unit_expression: is.aNull,
    'integer_literal float_literal': is.aNumber,
    'string_literal raw_string_literal': is.aString(),
    binary_expression: is.aBinary,
    unary_expression: is.aUnary,
    reference_expression: (node, to) =>
      node.children.length > 1 ? operation(node, '&', [to.field(node, 'value')]) : to.field(node, 'value'),
    'assignment_expression compound_assignment_expr': is.anAssignment,
    await_expression: is.anOperation('await'),
    try_expression: is.anOperation('?'),
    index_expression: is.anOperation('[]'),
    type_cast_expression: is.aCast(0),
    array_expression: (node, to) =>
      node.tokens.includes(';') ? is.itsText(node, to) : is.aCollection('list')(node, to),
    tuple_expression: is.aCollection('tuple'),
    struct_expression: (node, to) =>
      make.construction(node, to.field(node, 'name'), to.each(fieldOf(node, 'body')?.children)),
    field_initializer: (node, to) => make.pairOf(node, to.fieldText(node, 'field'), to.field(node, 'value')),
    field_expression: (node, to) => member(node, to.field(node, 'value'), to.fieldText(node, 'field')),
    call_expression(node, to) {
      const [callee, args] = [to.field(node, 'function'), to.each(fieldOf(node, 'arguments')?.children)];
      return lastName(callee) === 'AssertUnwindSafe' && args[0] ? args[0] : make.callOrList(node, callee, args);
    },
    macro_invocation(node, to) {
      const [word, tokens = node] = [
        `${to.fieldText(node, 'macro').replace(/.*::/, '')}!`,
        childOf(node, 'token_tree'),
      ];
      const args = macros.argumentsIn(tokens, to);
      const [only] = args;
      // `cfg_unix! { #[test] fn … }` and `proptest! { … }` hold items.
      if (only?.kind === 'function' && only.body.some((each) => 'decorators' in each && each.decorators.length > 0))
        return only.body;
      return only?.kind === 'function'
        ? call(node, name(node, word), args)
        : make.callOrList(node, name(node, word), args);
    },
    macro_definition(node, to) {
      const body = childrenOf(node, 'macro_rule').flatMap((rule) => {
        const expansion = macros.statementsIn(fieldOf(rule, 'right') ?? rule, to);
        return make.branchOf(rule, operation(rule, 'rule', []), make.returning(expansion));
      });
      return make.functionOf(node, [{ name: '..', position: -1 }], body, { name: `${to.fieldText(node, 'name')}!` });
    },
    attribute(node, to) {
      const [path = node, given] = node.children;
      const args =
        given?.type === 'token_tree'
          ? [operation(given, to.text(given).slice(1, -1).replace(/\s+/g, ' '), [])]
          : to.each(given && [given]);
      return call(node, is.pathOf(path, to.text(path)), args);
    },
    use_declaration: (node, to) => lowerUse(fieldOf(node, 'argument'), [], to),
    'mod_item impl_item struct_item trait_item'(node, to) {
      if (node.type === 'mod_item' && !fieldOf(node, 'body')) return lowerUse(fieldOf(node, 'name'), [], to);
      const word = to.fieldText(node, node.type === 'impl_item' ? 'type' : 'name').replace(/<.*/s, '');
      return make.classOf(node, word, [], node.type === 'struct_item' ? [] : to.fieldBlock(node, 'body'));
    },
    'function_item closure_expression async_block': aFunction,
    let_declaration: aLet,
    // The product's constants may stand in the same file, so none is taken as known.
    'const_item static_item': (node, to) => assign(node, to.field(node, 'name'), to.field(node, 'value')),
    let_condition(node, to) {
      const pattern = fieldOf(node, 'pattern') ?? node;
      return operation(node, 'case', [
        to.field(node, 'value'),
        is.itsText(pattern, to),
        ...make.boundBy(pattern, to.text(pattern)),
      ]);
    },
    if_expression: is.anIf,
    match_expression: aMatch,
    'while_expression loop_expression': is.aLoop,
    for_expression(node, to) {
      const bound = make.boundBy(node, to.fieldText(node, 'pattern'));
      return make.loopOver(node, make.listOf(node, []), to.field(node, 'value'), [
        ...bound,
        ...to.fieldBlock(node, 'body'),
      ]);
    },
    return_expression: is.anExit('return'),
    break_expression: is.anExit('break'),
    continue_expression: is.anExit('continue'),
  });
}
