import type { Node } from 'web-tree-sitter';
import { isForOtherPlatform } from './platform.ts';
import { addToken, emptyOutline, type Minor, noteReach, type Outline, type RunnableUnit } from './unit.ts';

/** What a tree-sitter language has to say about its own nodes. */
export type UnitRules = {
  isUnit(node: Node): boolean;
  /** Types, imports, documentation: neither it nor anything in it is run. */
  isInert(node: Node): boolean;
  /** Node types that declare a named function or class. */
  declarations: readonly string[];
  minorOf(unit: Node): Minor | undefined;
  /** Set where all that is inside the node is minor. */
  minorInside(node: Node): Minor | undefined;
};

type Place = { unit?: RunnableUnit | undefined; within?: string | undefined; minor?: Minor | undefined };

// Formatters add, drop and exchange these.
const LAYOUT = /^([(){}[\],;\n]|string_start|string_end|line_continuation)$/;

function needsOtherPlatform(node: Node): boolean {
  const branch = /^(block|else_clause|elif_clause)$/.test(node.type) ? node.parent : undefined;
  const condition = branch?.type === 'if_statement' && branch.childForFieldName('condition')?.text;
  return !!condition && isForOtherPlatform(condition, branch.childForFieldName('consequence')?.id === node.id);
}

export function outlineWith(rules: UnitRules, root: Node): Outline {
  const outline = emptyOutline();
  for (const comment of root.descendantsOfType('comment')) {
    outline.comments.push({
      line: comment.startPosition.row + 1,
      endLine: comment.endPosition.row + 1,
      text: comment.text,
    });
  }

  function visit(node: Node, outer: Place): void {
    if (node.type === 'comment' || LAYOUT.test(node.type) || rules.isInert(node)) return;
    const [line, endLine] = [node.startPosition.row + 1, node.endPosition.row + 1];
    // A body starts on the line of its first statement, but is not that statement.
    if (node.type !== 'block' && node.type !== 'statement_list') noteReach(outline, line, endLine);
    const place = { ...outer };
    if (needsOtherPlatform(node)) place.minor ??= 'other-platform';
    if (rules.isUnit(node)) {
      const minor = place.minor ?? rules.minorOf(node);
      place.unit = {
        kind: 'statement',
        line,
        column: node.startPosition.column,
        endLine,
        ownLines: [line],
        signature: '',
        within: place.within,
        minor,
      };
      outline.units.push(place.unit);
    } else if (rules.declarations.includes(node.type)) {
      place.unit = undefined;
      place.within = node.childForFieldName('name')?.text;
    }
    place.minor ??= rules.minorInside(node);
    if (node.childCount === 0 || node.type === 'string_content') addToken(place.unit, node.text, line, endLine);
    else for (const child of node.children) visit(child, place);
  }

  for (const child of root.children) visit(child, {});
  return outline;
}
