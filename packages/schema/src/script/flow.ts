import type { Code } from '@tewip/source';
import type { Machine } from './machine.ts';
import { truthOf } from './operators.ts';
import { type Scope, UNKNOWN, type Value } from './value.ts';

type Exit = { how: Code<'exit'>['how']; value: Value };

/** The order in which statements run. Where a condition is unknown, both ways are followed. */
export class Flow {
  readonly #machine: Machine;
  #unsureDepth = 0;
  /** For each function being followed, whether it may have been left already. */
  readonly #mayHaveLeft: boolean[] = [];
  readonly #collected: Value[][] = [];
  #written: [Scope, string][] = [];
  #last: Value;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  get isUnsure(): boolean {
    return this.#unsureDepth > 0 || this.#mayHaveLeft.includes(true);
  }

  /** Follows code that may not run. A variable that it changes is unknown afterwards. */
  unsure<Result>(follow: () => Result): Result {
    const outer = this.#written;
    this.#written = [];
    this.#unsureDepth++;
    const result = follow();
    this.#unsureDepth--;
    for (const [scope, name] of this.#written) scope.names.set(name, UNKNOWN);
    this.#written = outer;
    return result;
  }

  set(scope: Scope, name: string, value: Value): void {
    if (this.#unsureDepth > 0 && scope.names.has(name) && scope.names.get(name) !== value)
      this.#written.push([scope, name]);
    scope.names.set(name, value);
  }

  /** Follows a function's or a file's statements, and gives what they return. */
  body(codes: readonly Code[], scope: Scope): Value {
    for (const code of codes) if (code.kind === 'function') this.#machine.evaluate(code, scope);
    this.#mayHaveLeft.push(false);
    const exit = this.#block(codes, scope);
    return this.#mayHaveLeft.pop() || exit?.how === 'throw' ? UNKNOWN : exit?.value;
  }

  /** Statements that stand where a value is wanted. */
  expression(code: Code, scope: Scope): Value {
    this.#last = UNKNOWN;
    this.#statement(code, scope);
    return this.#last;
  }

  comprehension(operator: string, operands: Code[], scope: Scope): Value {
    if (operator === 'item') return this.#collected.at(-1)?.push(this.#machine.evaluate(operands[0], scope));
    this.#collected.push([]);
    this.#block(operands, scope);
    const items = this.#collected.pop();
    return operator.startsWith('dictionary') ? UNKNOWN : items;
  }

  #block(codes: readonly Code[], scope: Scope): Exit | undefined {
    for (const code of codes) {
      const exit = this.#statement(code, scope);
      if (exit) return exit;
    }
    return undefined;
  }

  #branch({ test, yes, no }: Code<'branch'>, scope: Scope): Exit | undefined {
    const isSwitch = test.kind === 'operation' && test.operator === 'case';
    const follow = (codes: Code[]): Exit | undefined => {
      const exit = this.#block(codes, scope);
      return isSwitch && exit?.how === 'break' ? undefined : exit;
    };
    const truth = truthOf(this.#machine.evaluate(test, scope));
    if (truth !== undefined) return follow(truth ? yes : no);
    const [first, second] = this.unsure(() => [follow(yes), follow(no)]);
    this.#last = UNKNOWN;
    if (first && second) return { how: first.how, value: UNKNOWN };
    if (first ?? second) this.#mayHaveLeft.splice(-1, 1, true);
    return undefined;
  }

  #loop({ target, over, head, body }: Code<'loop'>, scope: Scope): Exit | undefined {
    const source = this.#machine.evaluate(over, scope);
    const takesPairs = target?.kind === 'collection';
    const items = source instanceof Map ? (takesPairs ? [...source] : [...source.keys()]) : source;
    if (!Array.isArray(items)) {
      this.unsure(() => {
        this.#block(head, scope);
        this.#machine.assign(target, UNKNOWN, scope, true);
        this.#block(body, scope);
      });
      return undefined;
    }
    for (const item of [...items]) {
      this.#machine.assign(target, item, scope, true);
      const exit = this.#block(body, scope);
      if (exit && exit.how !== 'continue') return exit.how === 'break' ? undefined : exit;
    }
    return undefined;
  }

  #statement(code: Code, scope: Scope): Exit | undefined {
    switch (code.kind) {
      case 'branch':
        return this.#branch(code, scope);
      case 'loop':
        return this.#loop(code, scope);
      // Handlers of errors are not the forward path.
      case 'try': {
        const exit = this.#block(code.body, scope);
        return this.#block(code.after, scope) ?? exit;
      }
      case 'with': {
        const entered = code.items.map((item) => this.#machine.evaluate(item, scope));
        const exit = this.#block(code.body, scope);
        for (const value of entered) this.#machine.host.leave?.(value);
        return exit;
      }
      case 'exit':
        return { how: code.how, value: this.#machine.evaluate(code.value, scope) };
      case 'pair':
        this.#machine.evaluate(code.value, scope);
        return undefined;
      default:
        this.#last = this.#machine.evaluate(code, scope);
        return undefined;
    }
  }
}
