import { type Code, chainOf, partsOf, type Scope, type Span, type Use } from '@tewip/source';
import { asCallable, bindArguments, type Callable, isNeverUsed, overloadsFor } from './callable.ts';
import { inlinedText } from './claim.ts';
import { isComparison, truthOf } from './constant.ts';
import { guardOfCallback, guardOfTry, guardsOfInline } from './handlers.ts';
import { doubt, failsAt, type Place, passesOver, record, type Trace } from './record.ts';
import { isNeverFilled, literalTable, rowsOf } from './tables.ts';
import { recordThrow } from './thrown.ts';
import { guessAt, promisesCheck } from './unfollowed.ts';

/** Whether the code after a statement is reached. */
type Flow = 'always' | 'never' | 'sometimes';

const MAX_DEPTH = 8;
const MAX_CALLS = 2000;

/** Helpers in which there is nothing to note, with the class that they were called on. */
const barren = new WeakMap<Code, Code>();

/** Reads a test in the order in which it runs, into the helpers that it calls. */
export class Walk {
  readonly #trace: Trace;
  readonly #subtests: readonly Span[];
  readonly #running: Code[] = [];
  readonly #read = new Set<Code>();
  #calls = 0;

  constructor(trace: Trace, subtests: readonly Span[]) {
    this.#trace = trace;
    this.#subtests = subtests;
  }

  /** `bind` gives the parameters their values. */
  run({ code, scope, self }: Callable, place: Place, bind?: (inner: Scope) => void): void {
    if (this.#running.includes(code)) {
      if (this.#running.at(-1) !== code) this.#trace.events++;
      return;
    }
    const inner = scope.enter(code);
    const receiver = code.params.find((param) => param.position === -2)?.name ?? 'this';
    if (self) inner.bindings.set(receiver, { home: inner, scope: inner, value: self });
    bind?.(inner);
    this.#read.add(code);
    this.#running.push(code);
    this.#block(code.body, { ...place, scope: inner, arm: undefined });
    this.#running.pop();
  }

  #block(codes: readonly Code[], start: Place): Flow {
    let place = start;
    let flow: Flow = 'always';
    for (const code of codes) {
      if (code.kind === 'operation' && code.operator === 'label')
        [place, flow] = [{ ...start, conditional: true }, 'always'];
      // What one caller does not reach in a helper is there for other callers.
      if (flow === 'never' && place.called) continue;
      const next = code.kind === 'branch' ? this.#branch(code, place) : this.visit(code, place, 'dropped');
      if (flow === 'never') continue;
      if (code.kind === 'exit' || next === 'never') [place, flow] = [{ ...place, unreachable: true }, 'never'];
      else if (next === 'sometimes') [place, flow] = [{ ...place, conditional: true }, 'sometimes'];
    }
    return flow;
  }

  #branch(branch: Code<'branch'>, place: Place): Flow {
    this.visit(branch.test, { ...place, arm: undefined }, 'used');
    const truth = truthOf({ code: branch.test, scope: place.scope });
    let [flow, guarded]: [Flow, boolean] = ['always', false];
    for (const taken of [true, false]) {
      if (truth !== undefined) this.#trace.events++;
      if (truth === !taken && place.called) continue;
      const before = this.#trace.checks.length;
      const next = this.#block(taken ? branch.yes : branch.no, {
        ...place,
        conditional: place.conditional || (truth === undefined && !guarded),
        unreachable: place.unreachable || truth === !taken,
        arm: truth === taken ? undefined : { branch, taken, conditional: place.conditional },
      });
      const fails = failsAt(branch, this.#trace.checks.slice(before), place);
      guarded = fails;
      if (truth === taken) flow = next;
      else if (truth === undefined && next !== 'always' && !fails) flow = 'sometimes';
    }
    return flow;
  }

  visit(code: Code, place: Place, use: Use): undefined {
    const { scope } = place;
    if (code.kind === 'literal' || code.kind === 'import') return;
    if (this.#assertion(code, place, use)) return;
    switch (code.kind) {
      case 'name':
      case 'member':
        return this.#reference(code, place);
      case 'call':
        return this.#call(code, place, use);
      case 'function':
        if (code.name && code.decorators.length === 0 && scope.find(code.name)?.code === code)
          return this.#declared(code.name, code, place);
        return this.#callback({ code, scope }, place);
      case 'assign':
        return this.#assign(code, place);
      case 'branch':
        return void this.#branch(code, place);
      case 'loop':
        for (const part of [code.over ?? [], code.head].flat()) this.visit(part, place, 'used');
        if (code.target) scope.assign(code.target, undefined, () => undefined);
        return void this.#block(code.body, this.#eachRow(code.over, place));
      case 'try': {
        const inner = { ...place, arm: undefined };
        this.#block(code.body, {
          ...inner,
          guards: [guardOfTry(code, place), ...place.guards],
        });
        for (const { body } of code.handlers) this.#block(body, { ...inner, conditional: true });
        return void this.#block(code.after, inner);
      }
      case 'with':
        for (const item of code.items) this.visit(item, place, 'used');
        return void this.#block(code.body, place);
      case 'exit':
        if (code.how === 'throw') recordThrow(this.#trace, code, place);
        return (
          code.value && this.visit(code.value, place, code.how === 'return' && !place.site ? place.returns : 'used')
        );
      case 'operation':
        return this.#operation(code, place, use);
      default:
        if (code.kind === 'class' && scope.module.project.adapter.names)
          return void this.#block(code.body, { ...place, scope: scope.within(code), arm: undefined });
        for (const part of partsOf(code)) this.visit(part, place, 'used');
    }
  }

  /** Records the code if it is an assertion, and tells whether nothing in it is left to read. */
  #assertion(code: Code, place: Place, use: Use): boolean {
    const assertions = place.scope.module.project.adapter.assertionsOf(code, place.scope, use);
    if (!assertions) return false;
    const at = code.kind === 'with' ? { start: code.start, end: code.items.at(-1)?.end ?? code.end } : code;
    for (const assertion of assertions) record(this.#trace, assertion, at, place, use !== 'dropped');
    if (assertions[0]?.matcher === 'finds') return false;
    const inner = { ...place, operand: true, arm: undefined };
    if (code.kind === 'with') this.#block(code.body, { ...inner, guards: [] });
    else if (code.kind === 'exit') return true;
    else {
      const links = chainOf(code);
      const [root] = links;
      if (root && !root.name && root.code !== code) this.visit(root.code, inner, 'used');
      // Functions given to `.then` or `.end` after the assertion are the test's own code.
      for (const { name, args = [] } of links)
        for (const arg of args)
          this.visit(arg, /^(then|end)$/.test(name) ? { ...inner, operand: place.operand } : inner, 'used');
    }
    return true;
  }

  #operation(code: Code<'operation'>, place: Place, use: Use): undefined {
    const [first, ...rest] = code.operands;
    if (code.operator === 'unknown') doubt(this.#trace, code, place);
    if (!first) return;
    if (code.operator === 'await') return this.visit(first, place, use === 'dropped' ? 'returned' : use);
    if (use === 'dropped' && !place.operand && place.guards.length === 0 && isComparison(code))
      record(this.#trace, { matcher: 'unfinished', subject: code }, code, place);
    this.visit(first, place, 'used');
    const chooses = /^(&&|\|\||\?\?|\?:)$/.test(code.operator);
    const inner = chooses ? { ...place, conditional: true, arm: undefined } : place;
    for (const operand of rest) this.visit(operand, inner, 'used');
  }

  #assign({ target, value, declares }: Code<'assign'>, place: Place): undefined {
    const { scope } = place;
    if (value?.kind === 'function' && target.kind === 'name' && (declares || target.name === '_'))
      this.#declared(target.name, value, place);
    else if (value) this.visit(value, place, 'used');
    scope.assign(target, value, (code) => (this.#trace.describes ? inlinedText(code, scope) : undefined));
  }

  /** A local function is read where it is used. One that nothing mentions never runs. */
  #declared(name: string, code: Code<'function'>, place: Place): undefined {
    if (place.site || !isNeverUsed(name, place.scope)) return;
    this.run({ code, scope: place.scope }, { ...place, unreachable: true, callback: true });
  }

  #reference(code: Code<'name' | 'member'>, place: Place): undefined {
    if (code.kind === 'member') this.#receiver(code.of, place);
    const callable = asCallable(place.scope.resolve(code));
    const inner = callable && this.#within(callable, code, place);
    if (callable && inner && !(inner !== place && passesOver(this.#trace, callable))) this.#callback(callable, inner);
  }

  #receiver(code: Code, place: Place): void {
    if (code.kind === 'member' && !this.#assertion(code, place, 'used')) this.#receiver(code.of, place);
    else if (code.kind !== 'member') this.visit(code, place, 'used');
  }

  #callback(callable: Callable, place: Place): undefined {
    if (this.#running.length <= MAX_DEPTH * 2 && this.#calls++ < MAX_CALLS)
      this.run(callable, { ...place, conditional: true, callback: true, guards: [], returns: 'used' });
    else doubt(this.#trace, callable.code, { ...place, scope: callable.scope });
  }

  /** Code outside the test's own text is a helper's. */
  #within({ code, scope }: Callable, at: Span, place: Place): Place {
    const [test] = this.#running;
    const isOwn = test && code.start >= test.start && code.end <= test.end && scope.module === place.scope.module;
    return isOwn ? place : { ...place, site: place.site ?? at, called: true };
  }

  #eachRow(over: Code | undefined, place: Place): Place {
    const term = over && { code: over, scope: place.scope };
    if (term && !place.site && isNeverFilled(term)) return { ...place, unreachable: true, arm: undefined };
    const rows = term && rowsOf(term);
    if (term && rows && !place.site) {
      this.#trace.rows = [...(this.#trace.rows ?? []), ...rows];
      this.table(term.code, place);
    }
    return { ...place, conditional: place.conditional || !rows?.length, arm: undefined };
  }

  /** The project's own decorator can wrap a test in checks. */
  decorator(code: Code, place: Place): void {
    if (asCallable(place.scope.resolve(code.kind === 'call' ? code.callee : code))) this.visit(code, place, 'used');
  }

  /** Rows that are written outside the test can hold functions with checks. */
  table(code: Code, place: Place): void {
    const found = literalTable({ code, scope: place.scope });
    const [test] = this.#running;
    if (found && !(test && found.table.start >= test.start && found.table.end <= test.end))
      this.visit(found.table, { ...place, scope: found.scope, site: code }, 'used');
  }

  #call(code: Code<'call'>, outer: Place, use: Use): undefined {
    const { scope } = outer;
    const place = !outer.site && this.#subtests.includes(code) ? { ...outer, subtest: true } : outer;
    const how = scope.module.project.adapter.callbacksOf(code);
    const guards =
      how?.rescue && use !== 'used' ? [guardOfCallback(how.rescue.handler, scope), ...place.guards] : place.guards;
    if (code.callee.kind !== 'function' && code.callee.kind !== 'name')
      this.#receiver(code.callee.kind === 'member' ? code.callee.of : code.callee, { ...place, guards });
    const callee = scope.resolve(code.callee);
    const helpers = overloadsFor(code, callee);

    const passedOn: Callable[] = [];
    for (const arg of code.args) {
      const given =
        arg.kind === 'function' || arg.kind === 'name' || arg.kind === 'member'
          ? asCallable(scope.resolve(arg))
          : undefined;
      if (!given && how?.subtest && arg === code.args.at(-1)) {
        this.visit(arg, place, 'used');
        doubt(this.#trace, code, place);
      } else if (!given) this.visit(arg, place, 'used');
      else if (helpers.length > 0) passedOn.push(given);
      else if (!how?.inline || arg === how.rescue?.handler) this.#callback(given, this.#within(given, arg, place));
      else if (this.#calls++ < MAX_CALLS)
        this.run(given, {
          ...this.#within(given, arg, how.over ? this.#eachRow(how.over, place) : place),
          returns: use === 'used' && !how.captures ? 'used' : 'returned',
          guards: guardsOfInline(how, use, place),
        });
    }

    // An overload that wraps a library's function of the same name seems to call itself.
    if (helpers.every((helper) => this.#running.includes(helper.code))) {
      const guess = how ? undefined : guessAt(code, callee, place);
      if (guess === 'doubt') doubt(this.#trace, code, place);
      else if (guess) record(this.#trace, guess, code, place);
    }
    for (const helper of helpers) {
      const inner = { ...place, guards: helper.code.async && use === 'dropped' ? [] : place.guards };
      if (this.#running.length > MAX_DEPTH || this.#calls++ > MAX_CALLS) doubt(this.#trace, code, place);
      else this.#follow(helper, code, inner, passedOn);
    }
  }

  #follow(helper: Callable, call: Code<'call'>, place: Place, passedOn: Callable[]): void {
    const inner = this.#within(helper, call, place);
    if (inner !== place && passedOn.length === 0 && passesOver(this.#trace, helper)) return;
    for (const { code } of passedOn) this.#read.delete(code);
    const { events } = this.#trace;
    const receiver = helper.self?.is === 'code' ? helper.self.code : helper.code;
    if (barren.get(helper.code) !== receiver)
      this.run(helper, { ...inner, called: true, returns: 'used' }, (own) =>
        bindArguments(helper, call, place.scope, own, this.#trace.describes),
      );
    // A call of a helper from within itself finds nothing, which says nothing about the helper.
    if (events === this.#trace.events && !this.#running.includes(helper.code)) {
      if (inner.site) barren.set(helper.code, receiver);
      if (promisesCheck(helper)) doubt(this.#trace, call, place);
    }
    // The helper may have handed them on in a way that is not followed.
    for (const given of passedOn)
      if (!this.#read.has(given.code)) this.#callback(given, this.#within(given, call, place));
  }
}
