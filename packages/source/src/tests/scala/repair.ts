import type { PlainNode } from '../../syntax/plain-tree.ts';

/** What the grammar cannot read, each with a stand-in of the same length that it can. */
const STAND_INS: [RegExp, (found: string) => string][] = [
  // It ends a statement at a line that ends in a word such as `shouldEqual`; the compiler does not.
  [/^(?!.*\/\/).* (?:should\w*|must[\w=!]*|in|thrownBy)[ \t]*\r?\n/gm, (line) => `${line.slice(0, -1)} `],
  [/(?<=\bclass \w+\s+)@Inject\(\)/g, (annotation) => ' '.repeat(annotation.length)],
  [
    /(?<=\w: )\([^()\n]*\)(?= =>\r?$)/gm,
    (list) => list.replace(/: (\[[^\]]*\]|[^,)])+/g, (type) => ' '.repeat(type.length)),
  ],
  [/(?<=\{\s*implicit \w+): [\w.[\], ]+(?= =>)/g, (type) => ' '.repeat(type.length)],
];

export function parsable(text: string): string {
  return STAND_INS.reduce((so, [pattern, standIn]) => so.replace(pattern, standIn), text);
}

/** `infix` with its last operand replaced. */
function endingIn(infix: PlainNode, last: PlainNode): PlainNode {
  return { ...infix, end: last.end, children: [...infix.children.slice(0, -1), { ...last, field: 'right' }] };
}

/** The grammar reads `new A(1) with B { }` as an operator `with`. */
function mixedIn(node: PlainNode): PlainNode {
  const [left, , right] = node.children;
  const made = left?.type === 'infix_expression' ? left.children.at(-1) : left;
  if (!left || !right || made?.type !== 'instance_expression') return node;
  const parts = right.type === 'call_expression' ? right.children : [right];
  const added = parts.map((part) => ({
    ...part,
    field: null,
    type: part.type === 'block' ? 'template_body' : part.type,
  }));
  const whole = { ...made, end: node.end, children: [...made.children, ...added] };
  return { ...(made === left ? whole : endingIn(left, whole)), field: node.field };
}

/** Puts right the trees that the grammar builds wrongly without reporting an error. */
export function repaired(node: PlainNode, text: string): PlainNode {
  node.children = node.children.map((child) => repaired(child, text));
  // An indented block takes in the white space before the next statement.
  while (node.end > node.start && /\s/.test(text.charAt(node.end - 1))) node.end--;
  const [first, second, ...rest] = node.children;
  if (node.type === 'infix_expression')
    return second && text.slice(second.start, second.end) === 'with' ? mixedIn(node) : node;
  const operand = first?.type === 'infix_expression' ? first.children.at(-1) : undefined;
  if (!first || !second || !operand || !/^(generic_function|call_expression|field_expression)$/.test(node.type))
    return node;
  // It reads `a op f[T](b)` as `(a op f)[T](b)`.
  const applied = { ...node, start: operand.start, children: [{ ...operand, field: first.field }, second, ...rest] };
  return { ...endingIn(first, applied), field: node.field };
}
