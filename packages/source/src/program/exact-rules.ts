import { unescaped } from '../syntax/escapes.ts';
import { childrenOf, fieldOf, type PlainNode } from '../syntax/plain-tree.ts';
import { type Code, literal, name, operation } from '../tests/code.ts';
import { type Lowering, type Rule, type Rules, rulesOf } from '../tests/lowering.ts';
import * as make from '../tests/shapes.ts';

const doubleQuoted = (text: string): string => unescaped(text, /\\(["'\\ntr$#\n])/g);

const singleQuoted = (text: string): string => text.replace(/\\(['\\])/g, '$1');

/** The text from `start` to `end`, with each of `holes` in its place as code. */
function template(
  node: PlainNode,
  to: Lowering,
  [start, end]: [number, number],
  holes: [PlainNode, Code][],
  decode: (text: string) => string,
): Code {
  const piece = (from: number, until: number): Code =>
    literal(node, decode(to.source.slice(from, until).replaceAll('\r\n', '\n')));
  const parts = holes.flatMap(([hole, code], index) => [piece(holes[index - 1]?.[0].end ?? start, hole.start), code]);
  const last = piece(holes.at(-1)?.[0].end ?? start, end);
  return parts.length > 0 ? operation(node, 'template', [...parts, last]) : last;
}

function inside({ children, start }: PlainNode): [number, number] {
  return [children[0]?.start ?? start, children.at(-1)?.end ?? start];
}

function descendants(node: PlainNode, type: string): PlainNode[] {
  return node.children.flatMap((child) => (child.type === type ? child : descendants(child, type)));
}

export function exactRuby(root: PlainNode): Rules {
  const [openings, bodies] = [descendants(root, 'heredoc_beginning'), descendants(root, 'heredoc_body')];
  const holesIn = (node: PlainNode, to: Lowering): [PlainNode, Code][] =>
    childrenOf(node, 'interpolation').map((hole) => [hole, to.one(hole.children.at(-1))]);
  return rulesOf({
    'string delimited_symbol': (node, to) =>
      template(
        node,
        to,
        inside(node),
        holesIn(node, to),
        /^(:?'|%q)/.test(to.text(node)) ? singleQuoted : doubleQuoted,
      ),
    chained_string: (node, to) => operation(node, 'template', to.each(node.children)),
    // A heredoc's body stands after the line that opens it, in the same order.
    heredoc_beginning(node, to) {
      const body = bodies[openings.indexOf(node)];
      if (!body) return make.unknown(node);
      const end = body.children.at(-1)?.start ?? body.end;
      return template(
        node,
        to,
        [body.start, end],
        holesIn(body, to),
        to.text(node).includes("'") ? String : doubleQuoted,
      );
    },
  });
}

const aPhpString: Rule = (node, to) => {
  const body = node.type.endsWith('doc') ? fieldOf(node, 'value') : node;
  if (!body) return literal(node, '');
  const holes = body.children
    .filter(({ type }) => !/^(string_content|escape_sequence|nowdoc_string)$/.test(type))
    .map((hole): [PlainNode, Code] => {
      const braces = to.source[hole.start - 1] === '{' && to.source[hole.end] === '}' ? 1 : 0;
      return [{ ...hole, start: hole.start - braces, end: hole.end + braces }, to.one(hole)];
    });
  const quote = body === node ? 1 : 0;
  const decode = node.type === 'nowdoc' ? String : node.type === 'string' ? singleQuoted : doubleQuoted;
  return template(node, to, [body.start + quote, body.end - quote], holes, decode);
};

export const EXACT_PHP = rulesOf({
  'string encapsed_string heredoc nowdoc': aPhpString,
  property_declaration: (node, to) =>
    childrenOf(node, 'property_element').map((each) =>
      make.declaration(node, name(each, to.fieldText(each, 'name').slice(1)), to.field(each, 'default_value')),
    ),
});

const aCsharpString: Rule = (node, to) => {
  const [opening = '', prefix = '', quotes = ''] = /^([$@]*)("{3,}(?<![$@]*@[$@]*"+)|")/.exec(to.text(node)) ?? [];
  const holes = childrenOf(node, 'interpolation').map((hole): [PlainNode, Code] => [
    hole,
    to.one(hole.children.find(({ type }) => !type.startsWith('interpolation_'))),
  ]);
  const decode = (text: string): string => {
    if (quotes.length > 1) return text;
    const plain = prefix.includes('$') ? text.replace(/([{}])\1/g, '$1') : text;
    return prefix.includes('@') ? plain.replaceAll('""', '"') : doubleQuoted(plain);
  };
  return template(node, to, [node.start + opening.length, node.end - quotes.length], holes, decode);
};

export const EXACT_CSHARP = rulesOf({
  'string_literal verbatim_string_literal raw_string_literal interpolated_string_expression': aCsharpString,
  anonymous_object_creation_expression(node, to) {
    const pairs = node.children.flatMap((key, index) => {
      const value = node.children[index + 1];
      return value && to.source.slice(key.end, value.start).trim() === '='
        ? make.pairOf(value, to.text(key), to.one(value))
        : [];
    });
    return make.listOf(node, pairs, 'map');
  },
});
