import { addTo } from '@tewip/core';
import type { Code } from './code.ts';
import type { Value } from './model.ts';
import { memberOf, resolve } from './resolve.ts';
import type { Scope } from './scope.ts';

type Member = Code<'function' | 'class' | 'assign'>;
type Holder = { type: Code<'class'>; scope: Scope; members: Map<string, Member[]> };

const MOST_ANCESTORS = 32;
const lineages = new WeakMap<Code, Holder[]>();

function membersOf({ body }: Code<'class'>): Map<string, Member[]> {
  const members = new Map<string, Member[]>();
  for (const code of body) {
    if (code.kind !== 'function' && code.kind !== 'class' && code.kind !== 'assign') continue;
    const key = code.kind !== 'assign' ? code.name : code.target.kind === 'name' ? code.target.name : undefined;
    if (key) addTo(members, key, code);
  }
  return members;
}

/** The class, then those of its bases, traits and mixins that test support declares. */
export function lineageOf(type: Code<'class'>, outer: Scope): Holder[] {
  const known = lineages.get(type);
  if (known) return known;
  // Stored first, as bases may run in a circle.
  const lineage = [{ type, scope: outer.within(type), members: membersOf(type) }];
  lineages.set(type, lineage);
  for (const each of type.bases) {
    const base = resolve(each.kind === 'call' ? each.callee : each, outer, 1);
    if (base?.is !== 'code' || base.code.kind !== 'class') continue;
    for (const holder of [...lineageOf(base.code, base.scope)])
      if (lineage.length < MOST_ANCESTORS && !lineage.includes(holder)) lineage.push(holder);
  }
  return lineage;
}

/**
 * The member `name` of a class, in a language with `Names`. Nothing if the source has no such member; a member whose
 * value is unknown has no `value`. `skipped` is how many classes of the lineage to pass over, for `super`.
 */
export function declaredMember(
  self: Value | undefined,
  name: string,
  depth: number,
  skipped = 0,
): { value: Value | undefined } | undefined {
  if (self?.is !== 'code' || self.code.kind !== 'class') return undefined;
  const methods: (Value & { is: 'code'; code: Code<'function'> })[] = [];
  for (const { members, scope } of lineageOf(self.code, self.scope).slice(skipped)) {
    const overridden = methods.map(({ code }) => code.params.length);
    for (const code of members.get(name) ?? []) {
      if (code.kind === 'function') {
        if (!overridden.includes(code.params.length)) methods.push({ is: 'code', code, scope, self });
      } else if (methods.length === 0) {
        if (code.kind === 'class') return { value: { is: 'code', code, scope } };
        const given = code.value && resolve(code.value, scope, depth + 4);
        return { value: given ?? (code.type && resolve(code.type, scope, depth + 4)) };
      }
    }
  }
  const [first, ...overloads] = methods;
  return first && { value: overloads.length > 0 ? { ...first, overloads } : first };
}

/** What a base that is not read would give for `name`. */
export function memberOfUnreadBase(type: Code<'class'>, scope: Scope, name: string, depth: number): Value | undefined {
  for (const holder of lineageOf(type, scope)) {
    for (const each of holder.type.bases) {
      const base = resolve(each, holder.scope.parent ?? scope, depth + 4);
      if (base?.is === 'outside') return memberOf({ ...base, origin: 'global' }, name);
    }
  }
  return undefined;
}
