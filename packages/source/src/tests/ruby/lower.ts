import { childOf, childrenOf, fieldOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, lastName, literal, member, name, operation, type Parameter } from '../code.ts';
import { type Lowering, type Rule, type Rules, rulesOf } from '../lowering.ts';
import * as is from '../rules.ts';
import * as make from '../shapes.ts';

function parametersOf(list: PlainNode | undefined, to: Lowering): Parameter[] {
  return (list?.children ?? []).flatMap((each, index) => {
    if (each.type === 'destructured_parameter')
      return parametersOf(each, to).map((param) => ({ ...param, position: -1 }));
    const isPlain = each.type === 'identifier' || each.type === 'optional_parameter';
    return {
      name: each.type === 'identifier' ? to.text(each) : to.fieldText(each, 'name'),
      position: isPlain ? index : -1,
    };
  });
}

/** The statements of a method, a block or `begin`, with any `rescue` and `ensure`. */
const aBody: Rule = (node, to) => {
  const body = to.all(node.children.filter((child) => !/^(rescue|else|ensure)$/.test(child.type)));
  const handlers = childrenOf(node, 'rescue').map((clause) => ({
    start: clause.start,
    end: clause.end,
    types: fieldOf(clause, 'exceptions')?.children.map((type) => to.text(type).replace(/^::/, '')) ?? ['StandardError'],
    name: to.text(fieldOf(clause, 'variable')?.children[0]),
    body: to.fieldBlock(clause, 'body'),
  }));
  const after = [...to.block(childOf(node, 'else')), ...to.block(childOf(node, 'ensure'))];
  return handlers.length + after.length === 0
    ? body
    : { kind: 'try', start: node.start, end: node.end, body, handlers, after };
};

const aClass: Rule = (node, to) => {
  const body = to.fieldBlock(node, 'body');
  const mixins = body.flatMap((code) =>
    code.kind === 'call' && /^(include|extend|prepend)$/.test(lastName(code)) ? code.args : [],
  );
  return make.classOf(
    node,
    to.fieldText(node, 'name').replace(/.*::/, ''),
    [...mixins, ...to.each(fieldOf(node, 'superclass')?.children)],
    body,
  );
};

const aCondition: Rule = (node, to) => {
  const test = to.field(node, 'condition');
  const [yes, no] = [
    to.block(fieldOf(node, 'consequence') ?? fieldOf(node, 'body')),
    to.fieldBlock(node, 'alternative'),
  ];
  return make.branchOf(node, node.type.startsWith('unless') ? operation(test, '!', [test]) : test, yes, no);
};

const aCase: Rule = (node, to) => {
  const subject = fieldOf(node, 'value');
  const arms = node.children
    .filter((child) => child !== subject)
    .map((arm) => {
      const patterns = arm.children.filter((child) => child.field === 'pattern');
      const [first] = patterns;
      const pattern = first && is.itsText({ ...first, end: patterns.at(-1)?.end ?? first.end }, to);
      return { at: arm, pattern, body: first ? to.fieldBlock(arm, 'body') : to.block(arm) };
    });
  return make.casesOf(subject && to.one(subject), arms);
};

/** `raise Error, "why"` and `raise "why"`. */
function lowerRaise(node: PlainNode, [first, ...rest]: Code[]): Code {
  const isText = first?.kind === 'literal' || (first?.kind === 'operation' && first.operator === 'template');
  const isType = first && first.kind !== 'call' && /^[A-Z]/.test(lastName(first));
  const value = isText
    ? make.construction(first, name(first, 'RuntimeError'), [first])
    : isType
      ? make.construction(node, first, rest)
      : first;
  return { kind: 'exit', start: node.start, end: node.end, how: 'throw', value };
}

const aCall: Rule = (node, to) => {
  const [receiver, word] = [fieldOf(node, 'receiver'), to.fieldText(node, 'method') || 'call'];
  const of = receiver && to.one(receiver);
  const args = [...to.each(fieldOf(node, 'arguments')?.children), ...to.fieldBlock(node, 'block')];
  const [first, run = first] = args;
  if (!of && /^(raise|fail)$/.test(word)) return lowerRaise(node, args);
  // What `let` and `subject` define is a method of the example.
  if (!of && /^(let|subject)!?$/.test(word) && run?.kind === 'function') {
    const names = [
      first?.kind === 'literal' ? String(first.value) : [],
      word.startsWith('subject') ? 'subject' : [],
    ].flat();
    return names.map((each) => ({ ...run, name: each, decorators: [name(node, 'def')] }));
  }
  return call(node, of ? member(node, of, word) : name(node, word), args);
};

/** A bare word is a variable if the code above has assigned it, and else a call, so the rules keep track of those. */
export function rubyRules(): Rules {
  let locals = new Set<string>();
  let method = '';

  function scoped(node: PlainNode, visible: Iterable<string>, to: Lowering, more?: Partial<Code<'function'>>): Code {
    const params = parametersOf(fieldOf(node, 'parameters'), to);
    const outer = { locals, method };
    method = more?.name ?? method;
    locals = new Set([...visible, ...params.map((param) => param.name)]);
    const given = fieldOf(node, 'body');
    const body = to.block(node.type === 'lambda' ? fieldOf(given, 'body') : given);
    ({ locals, method } = outer);
    return make.functionOf(node, params, make.returning(body), more);
  }

  function targetOf(node: PlainNode | undefined, to: Lowering): Code {
    if (node && /^(left_assignment_list|destructured_left_assignment|rest_assignment)$/.test(node.type))
      return make.listOf(
        node,
        node.children.map((each) => targetOf(each, to)),
      );
    if (node?.type === 'identifier') locals.add(to.text(node));
    const target = to.one(node);
    return target.kind === 'call' ? target.callee : target;
  }

  return rulesOf({
    'heredoc_body empty_statement uninterpreted': is.nothing,
    'then else ensure do block_body parenthesized_statements': is.itsParts,
    'body_statement begin': aBody,
    'block_argument in': is.itsFirstPart,
    singleton_class: (node, to) => to.fieldBlock(node, 'body'),
    identifier(node, to) {
      const word = to.text(node);
      if (locals.has(word)) return name(node, word);
      return /^(raise|fail)$/.test(word) ? lowerRaise(node, []) : call(node, name(node, word), []);
    },
    'constant instance_variable class_variable global_variable': is.aName,
    self: (node) => name(node, 'this'),
    scope_resolution: is.aPath,
    'true false': is.aBoolean,
    nil: is.aNull,
    'integer float': is.aNumber,
    string: is.aString(/#\{|^%/),
    'simple_symbol hash_key_symbol bare_string bare_symbol': (node, to) =>
      literal(node, to.text(node).replace(/^:/, '')),
    regex: is.itsText,
    heredoc_beginning(node, to) {
      const rest = to.source.slice(to.source.indexOf('\n', node.end) + 1);
      const end = new RegExp(`^[ \\t]*${/\w+/.exec(to.text(node))?.[0]}\\s*$`, 'm').exec(rest)?.index;
      return operation(node, 'template', [literal(node, rest.slice(0, end).replace(/^[ \t]+|\r/gm, ''))]);
    },
    // `<<` changes what is on its left.
    binary(node, to) {
      if (node.tokens[0] !== '<<') return is.aBinary(node, to);
      return call(node, member(node, to.field(node, 'left'), '<<'), [to.field(node, 'right')]);
    },
    unary: is.aUnary,
    conditional: is.anOperation('?:'),
    element_reference: is.anOperation('[]'),
    'splat_argument hash_splat_argument': is.anOperation('...'),
    'array string_array symbol_array': is.aCollection('list'),
    right_assignment_list: is.aCollection('tuple'),
    hash: is.aCollection('map'),
    pair: (node, to) =>
      make.pairOf(
        node,
        to.field(node, 'key'),
        fieldOf(node, 'value') ? to.field(node, 'value') : name(node, to.fieldText(node, 'key')),
      ),
    assignment(node, to) {
      const [left, value] = [fieldOf(node, 'left'), to.field(node, 'right')];
      const declares =
        left?.type === 'identifier'
          ? !locals.has(to.text(left))
          : /^(left_assignment_list|constant)$/.test(left?.type ?? '');
      return assign(node, targetOf(left, to), value, declares ? 'variable' : undefined);
    },
    operator_assignment(node, to) {
      const target = targetOf(fieldOf(node, 'left'), to);
      return assign(node, target, operation(node, node.tokens[0] ?? '', [target, to.field(node, 'right')]));
    },
    super: (node) => call(node, member(node, call(node, name(node, 'super'), []), method), []),
    call(node, to) {
      const word = fieldOf(node, 'method');
      const inherited = word?.type === 'super' ? to.one(word) : undefined;
      return inherited?.kind === 'call'
        ? call(node, inherited.callee, to.each(fieldOf(node, 'arguments')?.children))
        : aCall(node, to);
    },
    yield: (node, to) => operation(node, 'yield', to.each(node.children[0]?.children)),
    'block do_block lambda': (node, to) => scoped(node, locals, to),
    // A method that is defined inside a test may be called by the code under test.
    'method singleton_method': (node, to) =>
      scoped(node, [], to, {
        name: to.fieldText(node, 'name'),
        decorators: [name({ start: node.start, end: node.start }, 'def')],
      }),
    'class module': aClass,
    'if elsif unless if_modifier unless_modifier': aCondition,
    'case case_match': aCase,
    'while until while_modifier until_modifier': is.aLoop,
    for: (node, to) =>
      make.loopOver(node, targetOf(fieldOf(node, 'pattern'), to), to.field(node, 'value'), to.fieldBlock(node, 'body')),
    rescue_modifier: (node, to) => ({
      kind: 'try',
      start: node.start,
      end: node.end,
      body: to.fieldBlock(node, 'body'),
      handlers: [{ start: node.start, end: node.end, types: ['StandardError'], body: to.fieldBlock(node, 'handler') }],
      after: [],
    }),
    return: (node, to) => is.anExit('return')({ ...node, children: node.children[0]?.children ?? [] }, to),
    break: is.anExit('break'),
    next: is.anExit('continue'),
  });
}
