import type { Node } from 'web-tree-sitter';
import type { UnitRules } from './grammar.ts';
import { isErrorName, isLogCall, type Minor } from './unit.ts';

const DOES_NOTHING = /^(type|(future_)?import(_from)?_statement|(pass|global|nonlocal|type_alias)_statement)$/;

function conditionOf(node: Node | null): string {
  return node?.type === 'if_statement' ? (node.childForFieldName('condition')?.text ?? '') : '';
}

function isInert(node: Node): boolean {
  if (node.isNamed && DOES_NOTHING.test(node.type)) return true;
  if (node.type === 'block') return /^(\w+\.)?TYPE_CHECKING$/.test(conditionOf(node.parent));
  if (node.type !== 'expression_statement') return false;
  const expression = node.firstNamedChild;
  const isBareAnnotation = expression?.type === 'assignment' && !expression.childForFieldName('right');
  return isBareAnnotation || /^(string|concatenated_string|ellipsis)$/.test(expression?.type ?? '');
}

function isInHandler(node: Node): boolean {
  for (let outer = node.parent; outer && outer.type !== 'function_definition'; outer = outer.parent) {
    if (outer.type === 'except_clause') return true;
  }
  return false;
}

function minorOf(unit: Node): Minor | undefined {
  const value = unit.firstNamedChild;
  const callee = (value?.type === 'call' ? value.childForFieldName('function') : value)?.text ?? '';
  if (unit.type === 'raise_statement') {
    if (callee === 'NotImplementedError' && unit.parent?.parent?.parent?.type === 'decorated_definition') {
      if (unit.parent.parent.parent.text.includes('abstract')) return 'unreachable';
    }
    return !value || isInHandler(unit) || isErrorName(value.text) ? 'passes-error-on' : undefined;
  }
  if (unit.type !== 'expression_statement' || value?.type !== 'call') {
    // The message of an exception is often built on the line before it is raised.
    const next = unit.nextNamedSibling;
    const isMessage = value?.type === 'assignment' && value.childForFieldName('right')?.type === 'string';
    return isMessage && next?.type === 'raise_statement' ? minorOf(next) : undefined;
  }
  if (/(^|\.)assert_never$/.test(callee)) return 'unreachable';
  return isLogCall(callee) ? 'logs' : undefined;
}

export const python: UnitRules = {
  isUnit: (node) => node.type.endsWith('_statement') || node.type === 'elif_clause',
  isInert,
  declarations: ['function_definition', 'class_definition'],
  minorOf,
  minorInside: (node) => (/^__name__\s*==\s*['"]__main__['"]$/.test(conditionOf(node)) ? 'entry-point' : undefined),
};
