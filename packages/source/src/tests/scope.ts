import { type Code, literal, member, operation } from './code.ts';
import type { Value } from './model.ts';
import type { Module } from './module.ts';
import { callable, resolve } from './resolve.ts';
import { type Usage, usageIn } from './usage.ts';

export type Binding = {
  /** Where the name lives. */
  home: Scope;
  /** What it was given, and the scope in which to read that. */
  code?: Code | undefined;
  scope: Scope;
  /** As declared. */
  type?: Code | undefined;
  /** Set where the runner supplies it. */
  value?: Value | undefined;
  /** How it got its value, where that is sure to have happened before any use. */
  by?: 'constant' | 'variable' | 'argument' | undefined;
  /** The normalised text of its latest value. */
  text?: string | undefined;
};

/** `const { a, b: [c] } = x` as the names with what each is given. */
function* namesIn(target: Code, value: Code | undefined): Generator<[string, Code | undefined]> {
  if (target.kind === 'name') yield [target.name, value];
  else if (target.kind === 'operation' && /^(\.\.\.|=)$/.test(target.operator) && target.operands[0])
    yield* namesIn(target.operands[0], undefined);
  else if (target.kind === 'collection') {
    for (const [index, item] of target.items.entries()) {
      if (item.kind === 'pair') yield* namesIn(item.value, value && member(item, value, item.key));
      else if (value?.kind === 'collection' && value.shape === 'tuple') yield* namesIn(item, value.items[index]);
      else yield* namesIn(item, value && operation(item, '[]', [value, literal(item, index)]));
    }
  }
}

/** The names of a file, a class or one call of a function. Blocks have none of their own. */
export class Scope {
  readonly module: Module;
  readonly body: readonly Code[];
  readonly parent: Scope | undefined;
  readonly bindings = new Map<string, Binding>();
  /** What `import *` and its like bring in. */
  readonly wildcards: Code[] = [];

  constructor(module: Module, body: readonly Code[], parent?: Scope) {
    this.module = module;
    this.body = body;
    this.parent = parent;
    this.#hoist(body, true);
  }

  #hoist(codes: readonly Code[], sure: boolean): void {
    for (const code of codes) {
      if ((code.kind === 'function' || code.kind === 'class') && code.name)
        this.bindings.set(code.name, { home: this, scope: this, code });
      else if (code.kind === 'assign') {
        const by = sure || code.declares === 'constant' ? code.declares : undefined;
        for (const [name, value] of namesIn(code.target, code.value)) {
          if (name === '*' && value) this.wildcards.push(value);
          else if (code.declares)
            this.bindings.set(name, { home: this, scope: this, code: value, by, type: code.type });
        }
      } else if (code.kind === 'branch') this.#hoist([...code.no, ...code.yes], false);
      else if (code.kind === 'with') this.#hoist([...code.items, ...code.body], false);
      else if (code.kind === 'try') this.#hoist([...code.body, ...code.after], false);
      else if (code.kind === 'loop') {
        if (code.target)
          for (const [name] of namesIn(code.target, undefined)) this.bindings.set(name, { home: this, scope: this });
        this.#hoist([...code.head, ...code.body], false);
      }
    }
  }

  /** The scope of a call of a function that was written in this one. Its parameters are unknown until they are bound. */
  enter(run: Code<'function'>): Scope {
    const inner = new Scope(this.module, run.body, this);
    const { valueOfParameter } = this.module.project.adapter;
    for (const param of run.params) {
      const value = valueOfParameter?.(param, this);
      inner.bindings.set(param.name, { home: inner, scope: inner, value, type: param.type });
    }
    return inner;
  }

  /** The scope of the members of a class that was written in this one. They are found through `this`. */
  within(type: Code<'class'>): Scope {
    const inner = new Scope(this.module, [], this);
    inner.bindings.set('this', { home: inner, scope: inner, value: { is: 'code', code: type, scope: this } });
    return inner;
  }

  /** Notes that an assignment has happened. `textOf` reads its value as things stood before. */
  assign(target: Code, value: Code | undefined, textOf: (code: Code) => string | undefined): void {
    const given = [...namesIn(target, value)].map(([name, code]) => ({ name, code, text: code && textOf(code) }));
    for (const { name, code, text } of given) {
      const { by, type } = this.bindings.get(name) ?? {};
      this.bindings.set(name, { home: this, scope: this, by, type, code, text });
    }
  }

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.parent?.find(name);
  }

  usage(name: string): Usage {
    return usageIn(this.body).get(name) ?? { writes: 0, mentions: 0 };
  }

  /** The binding of a name that is given one value, once, and that no other file can change. */
  fixed(name: string): Binding | undefined {
    const binding = this.find(name);
    if (!binding?.by || (!binding.home.parent && binding.by !== 'constant')) return undefined;
    return binding.home.usage(name).writes === (binding.by === 'argument' ? 0 : 1) ? binding : undefined;
  }

  resolve(code: Code): Value | undefined {
    return callable(resolve(code, this, 0));
  }
}
