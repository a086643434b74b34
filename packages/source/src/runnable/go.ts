import type { Node } from 'web-tree-sitter';
import type { UnitRules } from './grammar.ts';
import { isErrorName, isLogCall, type Minor } from './unit.ts';

const DECLARES_ONLY = /^(import_declaration|type_declaration|const_declaration|package_clause|empty_statement)$/;

function isUnit(node: Node): boolean {
  if (node.type === 'if_statement') return true;
  return (
    /_statement$|var_declaration$/.test(node.type) &&
    node.type !== 'labeled_statement' &&
    node.parent?.type === 'statement_list'
  );
}

/** The errors that the `if` directly around this statement has found to be set. */
function errorsAtHand(unit: Node): string[] {
  const block = unit.parent?.parent;
  const guard = block?.parent;
  if (guard?.type !== 'if_statement' || guard.childForFieldName('consequence')?.id !== block?.id) return [];
  const comparisons = guard.childForFieldName('condition')?.descendantsOfType('binary_expression') ?? [];
  return comparisons
    .filter(
      (each) => each.childForFieldName('operator')?.text === '!=' && each.childForFieldName('right')?.type === 'nil',
    )
    .map((each) => each.childForFieldName('left')?.text ?? '')
    .filter(isErrorName);
}

function minorOf(unit: Node): Minor | undefined {
  const call = unit.type === 'expression_statement' ? unit.firstNamedChild : null;
  const callee = call?.childForFieldName('function')?.text.replace(/\([^()]*\)|\s/g, '') ?? '';
  if (isLogCall(callee) || /^fmt\.Print/.test(callee)) return 'logs';
  const errors = errorsAtHand(unit);
  if (errors.length === 0 || !(call || unit.type === 'return_statement')) return undefined;
  const namesTheError = unit.descendantsOfType('identifier').some((name) => errors.includes(name.text));
  const makesAnError = /\b(fmt\.Errorf|errors\.New|Err[A-Z]\w*)\b/.test(unit.text);
  return namesTheError || makesAnError || unit.text === 'return' ? 'passes-error-on' : undefined;
}

export const go: UnitRules = {
  isUnit,
  isInert: (node) => DECLARES_ONLY.test(node.type),
  declarations: ['function_declaration', 'method_declaration'],
  minorOf,
  minorInside: (node) =>
    node.type === 'function_declaration' && node.childForFieldName('name')?.text === 'main' ? 'entry-point' : undefined,
};
