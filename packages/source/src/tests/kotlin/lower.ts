import { childOf, childrenOf, fieldOf, fieldsOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { type Code, call, literal, member, name, operation, type Parameter } from '../code.ts';
import { lowerImport } from '../java/lower.ts';
import { type Lowering, type Rule, rulesOf } from '../lowering.ts';
import * as is from '../rules.ts';
import * as make from '../shapes.ts';

const KEYWORD_VALUES = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

function wordOf(node: PlainNode | undefined, to: Lowering): string {
  return to.text(node).replaceAll('`', '');
}

function isType({ type }: PlainNode): boolean {
  return type.endsWith('_type');
}

function typeIn(node: PlainNode | undefined, to: Lowering): Code | undefined {
  const type = node?.children.findLast(isType);
  return type && is.pathOf(type, to.text(type).replace(/\?$/, ''));
}

function decoratorsOf(node: PlainNode, to: Lowering): Code[] {
  return (childOf(node, 'modifiers')?.children ?? []).map((each) =>
    each.type === 'annotation' ? to.one(each.children.at(-1)) : name(each, to.text(each)),
  );
}

function targetOf(node: PlainNode | undefined, to: Lowering): Code {
  if (node?.type !== 'multi_variable_declaration') return to.one(node?.children[0]);
  return make.listOf(
    node,
    node.children.map((each) => targetOf(each, to)),
  );
}

function bodyOf(body: PlainNode | undefined, to: Lowering): Code[] {
  const codes = to.all(body?.children);
  return body?.tokens.includes('=') ? make.returning(codes) : codes;
}

const aFunction: Rule = (node, to) => {
  const [word, list, body] = [
    fieldOf(node, 'name'),
    childOf(node, 'function_value_parameters'),
    childOf(node, 'function_body'),
  ];
  const isVariadic = /\bvararg\b/.test(to.text(list));
  const params: Parameter[] = childrenOf(list, 'parameter').map((each, index) => ({
    name: wordOf(each.children[0], to),
    position: isVariadic ? -1 : index,
    type: typeIn(each, to),
  }));
  const types = node.children.filter(isType);
  // The receiver is not bound as `this`, which stays the class around it.
  if (types.some((type) => type.end <= (word?.start ?? 0))) params.unshift({ name: 'this@', position: -2 });
  const returned = types.find((type) => type.start >= (list?.end ?? 0));
  return make.functionOf(node, params, body ? bodyOf(body, to) : [make.unknown(node)], {
    name: word && wordOf(word, to),
    decorators: decoratorsOf(node, to),
    returns: returned && is.pathOf(returned, to.text(returned)),
  });
};

const aLambda: Rule = (node, to) => {
  const list = childOf(node, 'lambda_parameters');
  const names = list
    ? to
        .text(list)
        .replace(/:[^,]*/g, '')
        .match(/\w+/g)
    : [];
  const params = (names ?? []).map((word, index) => ({
    name: word,
    position: to.text(list).includes('(') ? -1 : index,
  }));
  return make.functionOf(node, params, make.returning(to.all(node.children.filter((child) => child !== list))));
};

const aClass: Rule = (node, to) => {
  const bases = childOf(node, 'delegation_specifiers')?.children.map((each) => to.one(each.children[0])) ?? [];
  const held = childrenOf(childOf(childOf(node, 'primary_constructor'), 'class_parameters'), 'class_parameter').map(
    (each) => make.declaration(each, to.one(childOf(each, 'identifier')), undefined, typeIn(each, to)),
  );
  const body = to.all((childOf(node, 'class_body') ?? childOf(node, 'enum_class_body'))?.children);
  const word = fieldOf(node, 'name');
  return make.classOf(node, word && wordOf(word, to), bases, [...held, ...body], decoratorsOf(node, to));
};

const aProperty: Rule = (node, to) => {
  const at = node.children.findIndex((child) => child.type.endsWith('variable_declaration'));
  const [declared, given] = node.children.slice(at);
  const target = targetOf(declared, to);
  if (given?.type === 'getter')
    return make.functionOf(node, [], bodyOf(childOf(given, 'function_body'), to), {
      name: wordOf(declared?.children[0], to),
      decorators: [name(given, 'get')],
    });
  const value = given && given.type !== 'setter' ? to.one(given) : undefined;
  return make.declaration(node, target, value, typeIn(declared, to));
};

const aCall: Rule = (node, to) => {
  const [first, ...rest] = node.children;
  const args = rest.flatMap((part) => {
    // The type arguments of `f<T> { }` reach the parser in round brackets.
    if (to.source[part.start] === '<') return make.typeArgument(part, to.text(part));
    return part.type === 'value_arguments' ? to.each(part.children) : to.one(part.children.at(-1));
  });
  const callee = to.one(first);
  if (callee.kind === 'collection' && to.text(first).endsWith('>')) return { ...callee, end: node.end, items: args };
  const isTrailing = callee.kind === 'call' && (rest[0]?.type === 'annotated_lambda' || to.text(first).endsWith('>'));
  return isTrailing
    ? make.callOrList(node, callee.callee, [...callee.args, ...args])
    : make.callOrList(node, callee, args);
};

const aWhen: Rule = (node, to) => {
  const subject = childOf(node, 'when_subject')?.children.at(-1);
  const arms = childrenOf(node, 'when_entry').map((arm) => {
    const [first, ...more] = fieldsOf(arm, 'condition');
    const pattern =
      first &&
      (subject || more.length > 0 ? is.itsText({ ...first, end: (more.at(-1) ?? first).end }, to) : to.one(first));
    return { at: arm, pattern, body: to.all(arm.children.filter((child) => !child.field)) };
  });
  return make.casesOf(subject && to.one(subject), arms);
};

export const KOTLIN = rulesOf({
  'package_header file_annotation type_alias shebang label enum_entry': is.nothing,
  'block class_body anonymous_initializer': is.itsParts,
  companion_object: (node, to) => to.block(childOf(node, 'class_body')),
  'parenthesized_expression as_expression': is.itsFirstPart,
  'annotated_expression labeled_expression': (node, to) => to.block(node.children.at(-1)),
  identifier(node, to) {
    const word = wordOf(node, to);
    if (word === 'break' || word === 'continue') return is.anExit(word)(node, to);
    return KEYWORD_VALUES.has(word) ? literal(node, KEYWORD_VALUES.get(word)) : name(node, word);
  },
  this_expression: (node) => name(node, 'this'),
  super_expression: (node) => call(node, name(node, 'super'), []),
  user_type: is.aPath,
  'number_literal float_literal': is.aNumber,
  'string_literal multiline_string_literal': is.aString(/\$[{\w]/),
  character_literal: is.itsText,
  binary_expression(node, to) {
    const [left, right] = node.children;
    const callee = left?.tokens[0] === '<' && node.tokens[0] === '>' ? left.children[0] : undefined;
    // `Box<Int>(a)`, which the grammar can take for two comparisons.
    if (callee && to.source[callee.end] === '<') return call(node, to.one(callee), [to.one(right)]);
    return node.tokens[0] === '?:' ? operation(node, '??', to.each(node.children)) : is.aBinary(node, to);
  },
  unary_expression: is.aUnary,
  assignment: is.anAssignment,
  index_expression: is.anOperation('[]'),
  spread_expression: is.anOperation('...'),
  'is_expression in_expression'(node, to) {
    const tested = operation(node, node.type === 'is_expression' ? 'instanceof' : 'in', to.each(node.children));
    return node.tokens[0]?.startsWith('!') ? operation(node, '!', [tested]) : tested;
  },
  collection_literal: is.aCollection('list'),
  navigation_expression: (node, to) => member(node, to.one(node.children[0]), wordOf(node.children.at(-1), to)),
  callable_reference: (node, to) => to.one(node.children.at(-1)),
  infix_expression(node, to) {
    const [left, word, right] = node.children;
    return call(node, member(node, to.one(left), wordOf(word, to)), [to.one(right)]);
  },
  'call_expression constructor_invocation': aCall,
  value_argument: (node, to) =>
    node.tokens.includes('=')
      ? make.pairOf(node, wordOf(node.children[0], to), to.one(node.children.at(-1)))
      : to.one(node.children.at(-1)),
  lambda_literal: aLambda,
  'function_declaration anonymous_function': aFunction,
  'class_declaration object_declaration object_literal': aClass,
  property_declaration: aProperty,
  import(node, to) {
    const [path, alias] = node.children;
    return lowerImport(node, wordOf(path, to), node.tokens.includes('*') ? '*' : alias && wordOf(alias, to));
  },
  if_expression(node, to) {
    const [test, first, second] = node.children;
    const hasOnlyElse = !second && node.tokens.includes('else');
    return make.branchOf(
      node,
      to.one(test),
      to.block(hasOnlyElse ? undefined : first),
      to.block(hasOnlyElse ? first : second),
    );
  },
  when_expression: aWhen,
  'while_statement do_while_statement': is.aLoop,
  for_statement(node, to) {
    const [target, over, body] = node.children.filter((child) => !/^(label|annotation)$/.test(child.type));
    return make.loopOver(node, targetOf(target, to), to.one(over), to.block(body));
  },
  try_expression: (node, to) => ({
    kind: 'try',
    start: node.start,
    end: node.end,
    body: to.block(node.children[0]),
    handlers: childrenOf(node, 'catch_block').map((clause) => ({
      start: clause.start,
      end: clause.end,
      types: [to.text(clause.children.find(isType)).replace(/.*\./, '')],
      name: to.text(childOf(clause, 'identifier')),
      body: to.block(childOf(clause, 'block')),
    })),
    after: to.all(childOf(node, 'finally_block')?.children),
  }),
  return_expression: (node, to) =>
    is.anExit('return')({ ...node, children: node.children.filter((child) => child.field !== 'label') }, to),
  throw_expression: is.anExit('throw'),
});
