import type { Node, RangeVar, TypeName } from 'libpg-query';
import type { Default } from '../../operation.ts';

type Tag = Node extends infer Each ? (Each extends object ? keyof Each : never) : never;

export type Body<Name extends Tag> = Extract<Node, Record<Name, unknown>>[Name];

export function as<Name extends Tag>(node: Node | undefined, tag: Name): Body<Name> | undefined {
  return node && Reflect.get(node, tag);
}

export function each<Name extends Tag>(nodes: Node[] | undefined, tag: Name): NonNullable<Body<Name>>[] {
  return (nodes ?? []).map((node) => as(node, tag)).filter((body) => body !== undefined && body !== null);
}

/** The nodes of one kind at any depth. */
export function within<Name extends Tag>(tree: unknown, tag: Name, found: Body<Name>[] = []): Body<Name>[] {
  if (typeof tree !== 'object' || tree === null) return found;
  if (tag in tree) found.push(Reflect.get(tree, tag));
  for (const part of Object.values(tree)) within(part, tag, found);
  return found;
}

export function words(nodes: Node[] | undefined): string[] {
  return each(nodes, 'String').map(({ sval = '' }) => sval);
}

export function tableOf(relation: RangeVar | undefined): string {
  return relation?.schemaname ? `${relation.schemaname}.${relation.relname}` : (relation?.relname ?? '');
}

export const isTemporary = (relation: RangeVar | undefined): boolean => relation?.relpersistence === 't';

export function typeText(type: TypeName | undefined): string | undefined {
  if (!type) return undefined;
  const sizes = (type.typmods ?? []).map((size) => as(size, 'A_Const')?.ival?.ival ?? columnsIn(size)[0] ?? 0);
  return `${words(type.names).at(-1)}${sizes.length > 0 ? `(${sizes.join(',')})` : ''}${type.arrayBounds ? '[]' : ''}`;
}

export function columnsIn(tree: unknown): string[] {
  return within(tree, 'ColumnRef').map(({ fields }) => words(fields).at(-1) ?? '*');
}

export function defaultOf(expression: Node | undefined): Default | undefined {
  if (!expression || as(as(expression, 'TypeCast')?.arg ?? expression, 'A_Const')?.isnull) return undefined;
  return { calls: within(expression, 'FuncCall').map(({ funcname }) => words(funcname).at(-1) ?? '') };
}

/** The terms of `a AND b AND c`. */
export function termsOf(expression: Node | undefined): Node[] {
  const joined = as(expression, 'BoolExpr');
  return joined?.boolop === 'AND_EXPR' ? (joined.args ?? []).flatMap(termsOf) : expression ? [expression] : [];
}

export function hasOption(options: Node[] | undefined, name: string): boolean {
  return each(options, 'DefElem').some(
    ({ defname, arg }) => defname === name && !/^(false|off)$/.test(as(arg, 'String')?.sval ?? ''),
  );
}
