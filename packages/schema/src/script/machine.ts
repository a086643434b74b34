import { positionFinder } from '@tewip/core';
import { type Code, lastName, type Span } from '@tewip/source';
import type { Statement } from '../operation.ts';
import { libraryCall, methodOf } from './builtins.ts';
import { Flow } from './flow.ts';
import { itemAt, operate, truthOf } from './operators.ts';
import {
  type Chain,
  type Closure,
  is,
  isPrimitive,
  type Link,
  listOf,
  type Options,
  pathOf,
  rootOf,
  Scope,
  type Source,
  UNKNOWN,
  type Value,
} from './value.ts';

const MOST_STEPS = 500_000;
const QUOTED_CHARACTERS = 600;

export class TooMuchWork extends Error {}

/** What gives meaning to the calls that the program does not define. */
export type Host = {
  /** Sees each call and each member of a chain. With a result other than undefined, it has dealt with it. */
  link(links: Link[], last: Link): Value;
  /** The `with` block of this value has ended. */
  leave?(value: Value): void;
  /** The top level of one of the project's own modules. */
  load(from: string, source: Source): Scope | undefined;
};

/**
 * Follows a program as far as its text decides: constants, helpers, loops over lists and callbacks. It runs nothing.
 * Whatever the program does not define becomes a chain of calls, which the host sees.
 */
export class Machine {
  readonly flow = new Flow(this);
  readonly host: Host;
  readonly #source: Source;
  readonly #positionOf: ReturnType<typeof positionFinder>;
  #site: Statement = { line: 1, quote: '' };
  #steps = 0;
  readonly #active = new Set<Code>();
  #inArgument = false;

  constructor(source: Source, host: Host) {
    this.#source = source;
    this.host = host;
    this.#positionOf = positionFinder(source.text);
  }

  invoke({ code, scope: outer }: Closure, args: Value[], named: Options = new Map(), self?: Value): Value {
    // A function that calls itself has been seen whole by then.
    if (this.#active.has(code)) return UNKNOWN;
    const scope = new Scope(outer.source, outer);
    const placed = code.params.filter(({ position }) => position >= 0).length;
    for (const { name, position, field } of code.params) {
      const given =
        position === -2 ? (self ?? outer.own('this')) : position === -1 ? args.slice(placed) : args[position];
      const value = named.has(name) ? named.get(name) : field ? this.member(given, field, code, scope) : given;
      // A default value is not kept in the tree.
      scope.names.set(
        name,
        value === undefined || (position === -1 && args.length <= placed && !named.has(name)) ? UNKNOWN : value,
      );
    }
    const wasInArgument = this.#inArgument;
    this.#inArgument = false;
    this.#active.add(code);
    const result = this.flow.body(code.body, scope);
    this.#active.delete(code);
    this.#inArgument = wasInArgument;
    return result;
  }

  /** Calls a function that `link` was given earlier. It may stand in another file. */
  invokeAt({ statement }: Link, closure: Closure, args: Value[]): void {
    this.#site = statement;
    this.invoke(closure, args);
  }

  #link(name: string, at: Span, scope: Scope, more?: Partial<Link>): Link {
    if (scope.source === this.#source) {
      const quote = this.#source.text.slice(at.start, Math.min(at.end, at.start + QUOTED_CHARACTERS));
      this.#site = { line: this.#positionOf(at.start).line, quote };
    }
    const statement = { ...this.#site, conditional: this.flow.isUnsure };
    return { name, called: false, args: [], named: new Map(), statement, inArgument: this.#inArgument, ...more };
  }

  #extend(links: Link[], last: Link): Value {
    const chain: Chain = { kind: 'chain', links: [...links, last] };
    const result =
      (last.called ? libraryCall(pathOf(chain.links), last) : undefined) ?? this.host.link(chain.links, last);
    if (result !== undefined) return result;
    // An unknown function is taken to call what it is given.
    for (const each of last.args) if (is('function', each)) this.invoke(each, []);
    return chain;
  }

  /** What the program itself defines under a name. */
  #defined(of: Value, name: string): { value: Value } | undefined {
    if (of instanceof Map) return of.has(name) ? { value: of.get(name) } : undefined;
    const scope = is('class', of) ? of.scope : is('chain', of) ? of.module : undefined;
    const key = [name, `exports.${name}`].find((each) => scope?.names.has(each));
    if (key) return { value: scope?.own(key) };
    const inherited = is('class', of) ? of.bases : [scope?.own('exports.default')];
    return scope && inherited.map((base) => this.#defined(base, name)).find(Boolean);
  }

  member(of: Value, name: string, at: Span, scope: Scope): Value {
    const defined = this.#defined(of, name);
    if (defined || of instanceof Map) return defined?.value;
    if (is('chain', of)) return this.#extend(of.links, this.#link(name, at, scope));
    return is('class', of) ? this.#extend(rootOf(of.name).links, this.#link(name, at, scope)) : UNKNOWN;
  }

  #items(codes: readonly Code[], scope: Scope): Pick<Link, 'args' | 'named'> {
    const [args, named]: [Value[], Options] = [[], new Map()];
    for (const code of codes) {
      if (code.kind === 'pair') named.set(code.key, this.evaluate(code.value, scope));
      else if (code.kind !== 'operation' || code.operator !== '...') args.push(this.evaluate(code, scope));
      else {
        const spread = this.evaluate(code.operands[0], scope);
        if (spread instanceof Map) for (const [key, value] of spread) named.set(key, value);
        else args.push(...listOf(spread));
      }
    }
    return { args, named };
  }

  #call(code: Code<'call'>, scope: Scope): Value {
    const { callee } = code;
    const receiver = callee.kind === 'member' ? this.evaluate(callee.of, scope) : undefined;
    const wasInArgument = this.#inArgument;
    this.#inArgument = true;
    const given = this.#items(code.args, scope);
    this.#inArgument = wasInArgument;
    const link = this.#link(lastName(callee), code, scope, { called: true, ...given });
    const defined =
      callee.kind === 'member' ? this.#defined(receiver, callee.name) : { value: this.evaluate(callee, scope) };
    const target = is('chain', defined?.value)
      ? (defined.value.module?.own('exports.default') ?? defined.value)
      : defined?.value;
    if (is('function', target)) return this.invoke(target, link.args, link.named, receiver);
    if (is('class', target)) return this.#extend([], { ...link, name: target.name });
    if (is('chain', target)) {
      const last = target.links.at(-1);
      if (last && !last.called) return this.#extend(target.links.slice(0, -1), { ...link, name: last.name });
      return this.#extend(target.links, link);
    }
    // Ruby reads an attribute by calling it.
    if (defined) return link.args.length === 0 ? target : this.#extend([], link);
    if (is('chain', receiver)) return this.#extend(receiver.links, link);
    if (is('class', receiver))
      return this.#extend(rootOf(receiver === scope.owner('this')?.own('this') ? 'this' : receiver.name).links, link);
    if (is('function', receiver) && link.name === 'call') return this.invoke(receiver, link.args);
    const result = methodOf(receiver, link, (closure, args) => this.invoke(closure, args));
    return result === UNKNOWN ? this.#extend(rootOf('?', receiver).links, link) : result;
  }

  #operation({ operator, operands }: Code<'operation'>, scope: Scope): Value {
    const [first, second, third] = operands;
    if (/^(&&|\|\||\?\?|\?:)$/.test(operator)) {
      const left = this.evaluate(first, scope);
      const truth = operator === '??' && isPrimitive(left) ? left !== null && left !== undefined : truthOf(left);
      if (truth !== undefined && operator === '?:') return this.evaluate(truth ? second : third, scope);
      if (truth !== undefined) return truth === (operator === '&&') ? this.evaluate(second, scope) : left;
      const [right] = this.flow.unsure(() => [second, third].map((code) => this.evaluate(code, scope)));
      return operator !== '?:' && right === (operator === '||') ? right : UNKNOWN;
    }
    if (/_comprehension$|^generator$|^item$/.test(operator)) return this.flow.comprehension(operator, operands, scope);
    if (operator === 'yield') return UNKNOWN;
    const values = operands.map((operand) => this.evaluate(operand, scope));
    const result = operate(operator, values);
    // What it was made from may name a file.
    return result === UNKNOWN && values.some((value) => typeof value === 'string') ? rootOf('?', ...values) : result;
  }

  assign(target: Code | undefined, value: Value, scope: Scope, declares: boolean): void {
    if (target?.kind === 'name')
      this.flow.set(declares ? scope : (scope.owner(target.name) ?? scope), target.name, value);
    else if (target?.kind === 'collection') {
      for (const [index, item] of target.items.entries()) {
        if (item.kind === 'pair') this.assign(item.value, this.member(value, item.key, item, scope), scope, declares);
        else this.assign(item, itemAt(value, index), scope, declares);
      }
    } else if (target?.kind === 'member') {
      const of = this.evaluate(target.of, scope);
      if (of instanceof Map) of.set(target.name, value);
      else if (is('class', of)) of.scope.names.set(target.name, value);
    } else if (target?.kind === 'operation' && target.operator === '[]') {
      const [of, key] = target.operands.map((operand) => this.evaluate(operand, scope));
      if (of instanceof Map && typeof key === 'string') of.set(key, value);
      else if (Array.isArray(of) && target.operands.length === 1) of.push(value);
    }
  }

  #assignment({ target, value, declares }: Code<'assign'>, scope: Scope): Value {
    const imports = value?.kind === 'import' || (value?.kind === 'member' && value.of.kind === 'import');
    if (imports && target.kind === 'name') {
      scope.names.set(target.name, () => this.evaluate(value, scope));
      return UNKNOWN;
    }
    const result = value ? this.evaluate(value, scope) : UNKNOWN;
    this.assign(target, result, scope, declares !== undefined);
    return result;
  }

  evaluate(code: Code | undefined, scope: Scope): Value {
    if (++this.#steps > MOST_STEPS) throw new TooMuchWork('it takes too many steps to follow');
    if (!code) return undefined;
    switch (code.kind) {
      case 'literal':
        return code.value;
      case 'name': {
        const owner = scope.owner(code.name);
        return owner ? owner.own(code.name) : rootOf(code.name);
      }
      case 'import':
        return { ...rootOf(code.from.replace(/.*[./]/, '')), module: this.host.load(code.from, scope.source) };
      case 'member':
        return this.member(this.evaluate(code.of, scope), code.name, code, scope);
      case 'call':
        return this.#call(code, scope);
      case 'operation':
        return this.#operation(code, scope);
      case 'collection': {
        const { args, named } = this.#items(code.items, scope);
        return named.size > 0 || (code.shape === 'map' && args.length === 0) ? named : args;
      }
      case 'function': {
        const closure: Closure = { kind: 'function', code, scope };
        if (code.name) scope.names.set(code.name, closure);
        return closure;
      }
      case 'class': {
        const bases = code.bases.map((base) => this.evaluate(base, scope));
        const made = { kind: 'class' as const, name: code.name ?? '', bases, scope: new Scope(scope.source, scope) };
        made.scope.names.set('this', made);
        scope.names.set(code.name ?? 'class', made);
        this.flow.body(code.body, made.scope);
        return made;
      }
      case 'assign':
        return this.#assignment(code, scope);
      default:
        return this.flow.expression(code, scope);
    }
  }
}
