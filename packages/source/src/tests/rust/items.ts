import { fieldOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, contains, importOf, lastName, name, operation } from '../code.ts';
import type { Lowering } from '../lowering.ts';
import { printCode } from '../print.ts';
import { branchOf } from '../shapes.ts';

export const TEST_ATTRIBUTE = /^(\w+_)?(test|rstest)$|^(test_case|quickcheck|proptest)$/;

export function lowerUse(node: PlainNode | undefined, above: string[], to: Lowering): Code[] {
  if (!node) return [];
  if (node.type === 'use_list') return node.children.flatMap((each) => lowerUse(each, above, to));
  const written = to.text(
    node.type.startsWith('use_') || node.type === 'scoped_use_list'
      ? node.children.find((each) => each.field !== 'list')
      : node,
  );
  const steps = [...above, ...written.split('::').map((step) => step.trim())].filter((step) => step && step !== 'self');
  if (node.type === 'scoped_use_list') return lowerUse(fieldOf(node, 'list'), steps, to);
  // What the module above has is in scope already.
  if (
    steps.every((step) => step === 'super') ||
    (steps[0] === 'super' && steps.length === 2 && node.type !== 'use_wildcard')
  )
    return [];
  const local = node.type === 'use_wildcard' ? '*' : to.fieldText(node, 'alias') || (steps.at(-1) ?? '');
  return [assign(node, name(node, local), importOf(node, steps.join('.')), 'variable')];
}

/** A type and its `impl` blocks as one class. */
function merged(codes: Code[]): Code[] {
  const classes = new Map<string | undefined, Code<'class'>>();
  return codes.filter((code) => {
    const first = code.kind === 'class' ? classes.get(code.name) : undefined;
    if (code.kind === 'class' && !first) classes.set(code.name, code);
    else if (code.kind === 'class' && first && code.decorators.length === 0) first.body = [...first.body, ...code.body];
    else return true;
    return !first;
  });
}

/** Attributes stand before what they mark, as its siblings. */
export function lowerItems(nodes: readonly PlainNode[], to: Lowering): Code[] {
  const codes: Code[] = [];
  let marks: Code[] = [];
  for (const node of nodes) {
    if (node.type === 'attribute_item') {
      marks.push(to.one(node.children[0]));
      continue;
    }
    const made = to.block(node);
    const [only] = made;
    const condition = marks.find((mark) => lastName(mark) === 'cfg');
    if (only && 'decorators' in only && /_item$|_definition$/.test(node.type))
      codes.push({ ...only, start: marks[0] ? marks[0].start - 2 : only.start, decorators: marks });
    else if (condition && node.type !== 'use_declaration')
      codes.push(branchOf(node, operation(condition, printCode(condition), []), made));
    else codes.push(...made);
    marks = [];
  }
  return merged(codes);
}

function isTest(code: Code): boolean {
  return code.kind === 'function' && code.decorators.some((each) => TEST_ATTRIBUTE.test(lastName(each)));
}

/** In a file of the product, all but its tests is the code under test, whose assertions are not a test's checks. */
export function withoutProduct(body: Code[], to: Lowering): Code[] {
  if (body.some(isTest) && !body.some((code) => code.kind === 'function' && to.source.startsWith('pub', code.start)))
    return body;
  return body.filter(
    (code) =>
      (code.kind !== 'function' && code.kind !== 'class') ||
      code.name?.endsWith('!') ||
      contains([code], isTest) ||
      code.decorators.some((each) => /^cfg\(.*\btest\b/.test(printCode(each))),
  );
}
