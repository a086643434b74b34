import type * as Babel from '@babel/types';
import { assign, type Code, importOf, member, name, type Span } from '../code.ts';
import { printCode } from '../print.ts';
import { lower, spanOf } from './expressions.ts';
import { lowerBlock } from './lower.ts';

function nameOf(node: Babel.Identifier | Babel.StringLiteral): string {
  return node.type === 'Identifier' ? node.name : node.value;
}

function bind(at: Span, local: string, value: Code): Code {
  return assign(at, name(at, local), value, 'variable');
}

export function lowerImport(node: Babel.ImportDeclaration | Babel.TSImportEqualsDeclaration): Code[] {
  const at = spanOf(node);
  if (node.type === 'TSImportEqualsDeclaration') {
    const reference = node.moduleReference;
    return reference.type === 'TSExternalModuleReference'
      ? [bind(at, node.id.name, importOf(at, reference.expression.value))]
      : [];
  }
  const source = importOf(at, node.source.value);
  return node.specifiers.map((each) => {
    if (each.type === 'ImportNamespaceSpecifier') return bind(at, each.local.name, source);
    return bind(
      at,
      each.local.name,
      member(at, source, each.type === 'ImportSpecifier' ? nameOf(each.imported) : 'default'),
    );
  });
}

/** An export that is not a top-level name already is bound as `exports.NAME`. */
export function lowerExport(
  node: Babel.ExportNamedDeclaration | Babel.ExportDefaultDeclaration | Babel.ExportAllDeclaration,
): Code[] {
  const at = spanOf(node);
  if (node.type === 'ExportAllDeclaration') return [bind(at, '*', importOf(at, node.source.value))];
  if (node.type === 'ExportDefaultDeclaration') {
    const value = lower(node.declaration);
    const declared = value.kind === 'function' || value.kind === 'class' ? value.name : undefined;
    return declared ? [value, bind(at, 'exports.default', name(at, declared))] : [bind(at, 'exports.default', value)];
  }
  const source = node.source && importOf(at, node.source.value);
  const listed = node.specifiers.flatMap((each) => {
    const local = each.type === 'ExportSpecifier' ? nameOf(each.local) : undefined;
    const value = local ? (source ? member(at, source, local) : name(at, local)) : source;
    return value ? [bind(at, `exports.${nameOf(each.exported)}`, value)] : [];
  });
  return [...lowerBlock(node.declaration), ...listed];
}

export function withCommonJsExports(code: Code): Code[] {
  if (code.kind !== 'assign' || code.target.kind !== 'member' || !code.value) return [code];
  const target = printCode(code.target).replace(/^module\./, '');
  if (target.startsWith('exports.')) return [bind(code, target, code.value)];
  if (target !== 'exports') return [code];
  return [bind(code, 'exports.default', code.value), bind(code, '*', name(code, 'exports.default'))];
}
