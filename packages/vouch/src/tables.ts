import { type Code, chainOf, printCode, type Scope } from '@tewip/source';
import type { Term } from './constant.ts';

/** `Object.entries(table)`, `enumerate(table)` and `table.items()` have the rows of `table`. */
function tableIn(code: Code): Code {
  if (code.kind !== 'call') return code;
  if (code.args[0] && /^(Object\.(entries|keys|values)|enumerate|sorted|list)$/.test(printCode(code.callee)))
    return tableIn(code.args[0]);
  return code.callee.kind === 'member' && /^(items|entries|values|keys)$/.test(code.callee.name)
    ? code.callee.of
    : code;
}

/** The literal that a loop runs over. */
export function literalTable({ code, scope }: Term): { table: Code<'collection'>; scope: Scope } | undefined {
  const value = scope.resolve(tableIn(code));
  return value?.is === 'code' && value.code.kind === 'collection'
    ? { table: value.code, scope: value.scope }
    : undefined;
}

export function rowsOf(term: Term): string[] | undefined {
  const { code } = term;
  // Jest's tagged template: a heading, then a row a line.
  if (code.kind === 'operation' && code.operator === 'template') {
    const text = code.operands.map((part, index) =>
      index % 2 === 0 && part.kind === 'literal' ? String(part.value).replace(/[ \t\r]/g, '') : printCode(part),
    );
    return text.join('').split('\n').filter(Boolean).slice(1);
  }
  return literalTable(term)?.table.items.map((row) => printCode(row));
}

/** A literal of a named type may be an array, or have a way of its own to give rows. */
function isEmpty(code: Code | undefined): boolean {
  return code?.kind === 'collection' && code.items.length === 0 && (!code.type || code.type.kind === 'operation');
}

/** An empty literal, or a name for one that nothing but this loop mentions. */
export function isNeverFilled({ code, scope }: Term): boolean {
  const table = tableIn(code);
  if (table.kind === 'collection') return isEmpty(table);
  const binding = table.kind === 'name' ? scope.find(table.name) : undefined;
  if (!binding?.by || binding.by === 'argument' || !isEmpty(binding.code)) return false;
  const name = chainOf(table)[0]?.name ?? '';
  const { home } = binding;
  if (home.usage(name).mentions !== 2) return false;
  const { file, text, project } = home.module;
  if (home.parent) return true;
  const siblings = project.adapter.siblings?.(project.tree, file) ?? [];
  return !text.includes('export ') && !siblings.some((other) => project.tree.read(other)?.includes(name));
}
