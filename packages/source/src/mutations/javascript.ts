import type { Expression, Node, Statement } from '@babel/types';
import { isLogCall } from '../runnable/unit.ts';
import { childrenOf, parseJavaScript } from '../syntax/babel.ts';
import { furtherMutations } from './javascript-further.ts';
import { isComparison, loosened, type Mutation, type Mutations, operatorSwaps, replacing } from './mutation.ts';

/** Types, and what a compiler or bundler reads before any code runs. */
const NOT_RUN =
  /^(TS(?!As|Satisfies|NonNull|TypeAssertion|Module|ParameterProperty|ExportAssignment)|Import|Decorator|Declare)/;
const NOT_A_CALL_TO_DROP = /^(super|require|import|console\..*)$/;

const spanOf = (node: Node): { start: number; end: number } => ({ start: node.start ?? 0, end: node.end ?? 0 });

function isText(node: Node): boolean {
  if (node.type === 'BinaryExpression' && node.operator === '+') return isText(node.left) || isText(node.right);
  return node.type === 'StringLiteral' || node.type === 'TemplateLiteral';
}

const statementsOf = (node: Statement): Statement[] => (node.type === 'BlockStatement' ? node.body : [node]);

export function mutateJavaScript(path: string, text: string, isThorough: boolean): Mutations {
  const found: Mutations = { mutations: [], loops: [] };
  const textOf = (node: Node): string => text.slice(node.start ?? 0, node.end ?? 0);
  const calleeOf = (node: Node): string | undefined => {
    const call = node.type === 'AwaitExpression' ? node.argument : node;
    const isCall = call.type === 'CallExpression' || call.type === 'OptionalCallExpression';
    return isCall ? textOf(call.callee).replace(/\s|\?(?=\.)/g, '') : undefined;
  };
  const isLog = (node: Node): boolean =>
    isLogCall(calleeOf(node.type === 'ExpressionStatement' ? node.expression : node) ?? '');
  const isMessage = (node: Node): boolean =>
    isLog(node) ||
    node.type === 'ThrowStatement' ||
    (node.type === 'NewExpression' && /Error$/.test(textOf(node.callee)));

  function ofCondition(test: Expression): Mutation[] {
    if (
      test.type === 'BooleanLiteral' ||
      (test.type === 'BinaryExpression' && isComparison(test.operator) && test.operator !== 'in')
    )
      return [];
    const isNegated = test.type === 'UnaryExpression' && test.operator === '!';
    return [replacing(spanOf(test), 'negated', isNegated ? textOf(test).slice(1) : `!(${textOf(test)})`)];
  }

  function ofOperator(node: Node & { left: Node; right: Node; operator: string }, parent: Node): Mutation[] {
    if (/^\+=?$/.test(node.operator) && (isText(node.left) || isText(node.right))) return [];
    const between = text.slice(node.left.end ?? 0, node.right.start ?? 0);
    const start =
      (node.left.end ?? 0) +
      between.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, (comment) => ' '.repeat(comment.length)).indexOf(node.operator);
    const isOperand = parent.type === 'LogicalExpression' && !node.extra?.parenthesized;
    return operatorSwaps(text, spanOf(node), { start, end: start + node.operator.length }, { isOperand });
  }

  function ofResult(value: Node | null | undefined): Mutation[] {
    if (value?.type === 'BooleanLiteral') return [replacing(spanOf(value), 'flag', String(!value.value))];
    if (value?.type === 'ConditionalExpression') return [value.consequent, value.alternate].flatMap(ofResult);
    const isNegated = value?.type === 'UnaryExpression' && value.operator === '!';
    return isNegated ? [replacing(spanOf(value), 'flag', `!${textOf(value)}`)] : [];
  }

  function own(node: Node, parent: Node): Mutation[] {
    switch (node.type) {
      case 'BinaryExpression':
      case 'LogicalExpression':
      case 'AssignmentExpression':
        return ofOperator(node, parent);
      case 'UnaryExpression':
        return node.operator === '-' &&
          textOf(node.argument) !== '0' &&
          !/[-+\w]/.test(text[(node.start ?? 0) - 1] ?? '')
          ? [replacing(spanOf(node), 'sign', `+${textOf(node).slice(1)}`)]
          : [];
      case 'IfStatement': {
        const isGuard =
          !node.alternate && /^(Return|Throw|Continue|Break)/.test(statementsOf(node.consequent).at(-1)?.type ?? '');
        return [
          ...ofCondition(node.test),
          ...(isGuard && textOf(node.test) !== 'false' ? [replacing(spanOf(node.test), 'guard-dropped', 'false')] : []),
        ];
      }
      case 'ConditionalExpression':
      case 'WhileStatement':
      case 'DoWhileStatement':
        return ofCondition(node.test);
      case 'ReturnStatement':
        return ofResult(node.argument);
      case 'ArrowFunctionExpression':
        return ofResult(node.body);
      case 'ExpressionStatement':
        return NOT_A_CALL_TO_DROP.test(calleeOf(node.expression) ?? 'super')
          ? []
          : [replacing(spanOf(node.expression), 'call-dropped', 'void 0')];
      case 'RegExpLiteral':
        return loosened(node.pattern).map((pattern) => replacing(spanOf(node), 'pattern', `/${pattern}/${node.flags}`));
      default:
        return [];
    }
  }

  function visit(node: Node, parent: Node, statementStart: number): void {
    const onlyLogs = node.type === 'IfStatement' && !node.alternate && statementsOf(node.consequent).every(isLog);
    if (NOT_RUN.test(node.type) || isMessage(node) || onlyLogs || ('declare' in node && node.declare)) return;
    if (/^(While|DoWhile|For|ForOf)Statement$/.test(node.type) && 'body' in node) {
      const { start, end } = spanOf(node.body as Node);
      found.loops.push([start, end]);
    }
    const start = node.type === 'ExpressionStatement' ? (node.start ?? 0) : statementStart;
    // Without semicolons, a statement that starts with a bracket or a sign would continue the one before it.
    const isSafe = (each: Mutation): boolean =>
      each.start !== start || !/^[(+[`]/.test(each.replacement) || each.replacement[0] === text[start];
    found.mutations.push(
      ...[...own(node, parent), ...(isThorough ? furtherMutations(node, parent, textOf) : [])].filter(isSafe),
    );
    for (const child of childrenOf(node)) visit(child, node, start);
  }

  const { program } = parseJavaScript(path, text);
  visit(program, program, -1);
  return found;
}
