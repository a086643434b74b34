import type { Node } from 'web-tree-sitter';
import type { Decision } from './symbol.ts';

/** What a tree-sitter language has to say about the decisions in its functions. */
export type DecisionRules = {
  /** Those that the node itself makes. */
  decide(node: Node, line: number, conditions: string[]): Decision[];
  /** What must hold for `child` of `parent` to run. */
  conditionFor(child: Node, parent: Node): string[];
  /** Node types of a function inside another, whose results are not the outer one's. */
  innerFunctions: readonly string[];
};

export function textAt(node: Node | null | undefined, field: string): string {
  return node?.childForFieldName(field)?.text ?? '';
}

export function linesOf(node: Node): [line: number, endLine: number] {
  return [node.startPosition.row + 1, node.endPosition.row + 1];
}

export function namesIn(node: Node, names = new Set<string>()): Set<string> {
  for (const { text } of node.descendantsOfType(['identifier', 'field_identifier', 'type_identifier'])) names.add(text);
  return names;
}

export function decisionsIn(rules: DecisionRules, node: Node | null, conditions: string[] = []): Decision[] {
  if (!node) return [];
  const inside = node.namedChildren.flatMap((child) =>
    decisionsIn(rules, child, [...conditions, ...rules.conditionFor(child, node)]),
  );
  return [
    ...rules.decide(node, node.startPosition.row + 1, conditions),
    ...(rules.innerFunctions.includes(node.type) ? inside.filter(({ kind }) => kind !== 'result') : inside),
  ];
}
