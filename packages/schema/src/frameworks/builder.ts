import type { Script } from '../script/script.ts';
import { type Closure, type Link, rootOf, type Value } from '../script/value.ts';

/** A call on a builder, with those that are chained to it, as in `table.string('a').notNullable()`. */
export type Declaration = Link & { modifiers: Map<string, Link>; all: Link[] };

/** Calls `define` with a builder, and gives what it declares. Other calls go to the script's reader as before. */
export function declarationsOf(script: Script, define: Closure | undefined, onOther = script.onCall): Declaration[] {
  const [builder, outer] = [rootOf('builder'), script.onCall];
  const declarations = new Map<Link, Declaration>();
  script.onCall = (links, last): Value => {
    const [root, first] = links;
    if (!first || root !== builder.links[0])
      return last.args.includes(builder) ? script.unknown(last) : onOther(links, last);
    const declaration: Declaration = declarations.get(first) ?? { ...first, modifiers: new Map(), all: [] };
    if (last !== first) declaration.modifiers.set(last.name, last);
    declaration.all.push(last);
    declarations.set(first, declaration);
    return { kind: 'chain', links };
  };
  script.forward(define, 'function that defines the change', builder);
  script.onCall = outer;
  return [...declarations.values()];
}
