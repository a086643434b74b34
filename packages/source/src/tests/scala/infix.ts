import { fieldOf, type PlainNode } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, member, operation } from '../code.ts';
import type { Lowering } from '../lowering.ts';

/** By an operator's first character, loosest first. Letters are looser than all of these. */
const PRECEDENCE = ['|', '^', '&', '=!', '<>', ':', '+-', '*/%'];
const PLAIN = /^([=!]=|[<>]=?|&&|\|\||[-+*/%])$/;

type Operator = { word: string; rank: number };

function isAssignment(word: string): boolean {
  return /^[^\w=].*=$/.test(word) && !/^([<>!]=|!==)$/.test(word);
}

function rankOf(word: string): number {
  if (isAssignment(word)) return -2;
  if (/^\w/.test(word)) return -1;
  const rank = PRECEDENCE.findIndex((characters) => characters.includes(word.charAt(0)));
  return rank < 0 ? PRECEDENCE.length : rank;
}

function apply(left: Code, word: string, right: Code): Code {
  const at = { start: left.start, end: right.end };
  if (PLAIN.test(word) && right.kind !== 'function') return operation(at, word, [left, right]);
  if (isAssignment(word)) return assign(at, left, operation(at, word.slice(0, -1), [left, right]));
  return call(at, member(at, left, word), [right]);
}

/** The grammar gives every operator the same precedence, so the expression is taken apart and built again. */
export function lowerInfix(node: PlainNode, to: Lowering, operand: (node: PlainNode | undefined) => Code): Code {
  const operands: Code[] = [];
  const operators: Operator[] = [];

  function reduceDownTo(rank: number): void {
    for (let top = operators.at(-1); top && top.rank >= rank; top = operators.at(-1)) {
      const [left, right] = operands.splice(-2);
      if (left && right) operands.push(apply(left, top.word, right));
      operators.pop();
    }
  }

  function shift(part: PlainNode | undefined): void {
    if (part?.type !== 'infix_expression') {
      operands.push(operand(part));
      return;
    }
    shift(fieldOf(part, 'left'));
    const word = to.fieldText(part, 'operator');
    reduceDownTo(rankOf(word));
    operators.push({ word, rank: rankOf(word) });
    shift(fieldOf(part, 'right'));
  }

  shift(node);
  reduceDownTo(-2);
  return { ...(operands[0] ?? operand(undefined)), start: node.start, end: node.end };
}
