import type { Node } from '@babel/types';
import { loosenedFurther, type Mutation, replacing } from './mutation.ts';

/** Methods that give back the kind of thing that they are called on, so that code without the call still runs. */
const STEP =
  /^(trim(Start|End)?|to(Lower|Upper)Case|slice|substring|replace(All)?|filter|map|sort|toSorted|reverse|normalize|padStart|padEnd)$/;
const COUNTS = /^(BinaryExpression|(Optional)?(Call|Member)Expression)$/;

/** The bugs of a thorough search. They find more gaps, and more changes that make no difference. */
export function furtherMutations(node: Node, parent: Node, textOf: (node: Node) => string): Mutation[] {
  const of = (whole: Node, kind: Mutation['kind'], ...replacements: string[]): Mutation[] =>
    replacements.map((each) => replacing({ start: whole.start ?? 0, end: whole.end ?? 0 }, kind, each));
  const bare = (part: Node): string =>
    /(Identifier|Literal|MemberExpression|CallExpression)$/.test(part.type) ? textOf(part) : `(${textOf(part)})`;
  // What stands first in a longer chain is not whole without the rest.
  if (parent.type.startsWith('Optional') && node.type.startsWith('Optional')) return [];
  switch (node.type) {
    case 'IfStatement':
    case 'ConditionalExpression':
      return node.test.type === 'BooleanLiteral' ? [] : of(node.test, 'condition-fixed', 'true', 'false');
    case 'LogicalExpression':
      return of(node, 'operand-dropped', bare(node.left), bare(node.right));
    case 'NumericLiteral':
      return COUNTS.test(parent.type) && Number.isSafeInteger(node.value) && Object(parent).object !== node
        ? of(node, 'off-by-one', String(node.value + 1))
        : [];
    case 'ExpressionStatement': {
      const { expression } = node;
      const isStore = expression.type === 'AssignmentExpression' && !/^(module\.)?exports\b/.test(textOf(expression));
      return isStore ? of(expression, 'assignment-dropped', 'void 0') : [];
    }
    case 'CallExpression': {
      const {
        callee,
        arguments: [only, second],
      } = node;
      if (parent.type === 'ExpressionStatement') return [];
      if (callee.type === 'MemberExpression')
        return STEP.test(textOf(callee.property)) && callee.object.type !== 'Super'
          ? of(node, 'step-dropped', bare(callee.object))
          : [];
      const isWrapper =
        callee.type === 'Identifier' &&
        callee.name !== 'require' &&
        only &&
        !second &&
        !/Spread|Function/.test(only.type);
      return isWrapper ? of(node, 'step-dropped', bare(only)) : [];
    }
    case 'RegExpLiteral':
      return of(node, 'pattern', ...loosenedFurther(node.pattern).map((pattern) => `/${pattern}/${node.flags}`));
    default:
      return [];
  }
}
