import { type Code, partsOf } from './code.ts';

export type Usage = {
  /** Declarations included. */
  writes: number;
  /** Writes included. */
  mentions: number;
  /** The first value given to it. */
  assigned?: Code | undefined;
};

const counted = new WeakMap<readonly Code[], Map<string, Usage>>();

/** How often each name occurs in the code, blind to shadowing, so never too seldom. Members count as `.name`. */
export function usageIn(body: readonly Code[]): ReadonlyMap<string, Usage> {
  const known = counted.get(body);
  if (known) return known;
  const usages = new Map<string, Usage>();

  function usageOf(key: string): Usage {
    const usage = usages.get(key) ?? { writes: 0, mentions: 0 };
    usages.set(key, usage);
    return usage;
  }

  function write(target: Code, value?: Code): void {
    if (target.kind === 'name' || target.kind === 'member') {
      const usage = usageOf(target.kind === 'name' ? target.name : `.${target.name}`);
      usage.writes++;
      if (value?.kind !== 'literal') usage.assigned ??= value;
    } else for (const part of partsOf(target)) write(part);
  }

  function visit(code: Code): void {
    if (code.kind === 'name') usageOf(code.name).mentions++;
    else if (code.kind === 'member') usageOf(`.${code.name}`).mentions++;
    else if (code.kind === 'assign') write(code.target, code.value);
    else if (code.kind === 'loop' && code.target) write(code.target);
    else if (code.kind === 'operation' && /^(write|&)$/.test(code.operator))
      for (const each of code.operands) {
        write(each);
        // Unlike an assignment, it also hands the value on.
        if (each.kind === 'name') usageOf(each.name).mentions++;
      }
    else if ((code.kind === 'function' || code.kind === 'class') && code.name) {
      usageOf(code.name).writes++;
      usageOf(code.name).mentions++;
    }
    for (const part of partsOf(code)) visit(part);
  }

  for (const code of body) visit(code);
  counted.set(body, usages);
  return usages;
}
