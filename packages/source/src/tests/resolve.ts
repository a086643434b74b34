import { declaredMember, memberOfUnreadBase } from './class-members.ts';
import { type Code, entry, lastName, partsOf } from './code.ts';
import type { Names, Outside, Value } from './model.ts';
import { Module } from './module.ts';
import { extensionNamed, globalNamed, importedName } from './names.ts';
import type { Binding, Scope } from './scope.ts';
import { usageIn } from './usage.ts';

// Names may be defined in a circle, and modules may import each other.
const MAX_DEPTH = 24;
const NO_CODE: Code[] = [];
const pending = new Set<Binding | Scope>();

export function outside(origin: Outside['origin'], from = '', path: string[] = []): Outside {
  return { is: 'outside', origin, from, path };
}

function once(key: Binding | Scope, find: () => Value | undefined): Value | undefined {
  if (pending.has(key)) return undefined;
  pending.add(key);
  try {
    return find();
  } finally {
    pending.delete(key);
  }
}

function valueOfBinding(name: string, binding: Binding, depth: number): Value | undefined {
  if (binding.value) return binding.value;
  // `let page;` gets its value in a hook.
  const code = binding.code ?? binding.home.usage(name).assigned;
  const { type, scope } = binding;
  if (!scope.module.project.adapter.names) return code && once(binding, () => resolve(code, scope, depth + 1));
  if (code?.kind === 'function' && code.name) {
    const [first, ...others] = binding.home.body.filter((each) => each.kind === 'function' && each.name === name);
    return {
      is: 'code',
      code: first ?? code,
      scope,
      overloads: others.map((each) => ({ is: 'code', code: each, scope })),
    };
  }
  return once(binding, () => (code && resolve(code, scope, depth + 1)) ?? (type && resolve(type, scope, depth + 4)));
}

/** The best of several guesses: source, then a module that should have been readable, then any. */
function firstKnown<Item>(items: readonly Item[], find: (item: Item) => Value | undefined): Value | undefined {
  let guess: Value | undefined;
  for (const item of items) {
    const value = find(item);
    if (value && value.is !== 'outside') return value;
    if (!guess || value?.origin === 'missing') guess = value;
  }
  return guess;
}

function fromWildcards(scope: Scope, name: string, depth: number): Value | undefined {
  if (scope.wildcards.length === 0) return undefined;
  return once(scope, () =>
    firstKnown(scope.wildcards, (code) => memberOf(resolve(code, scope, depth + 1), name, depth + 1)),
  );
}

type Bindings = Map<string, Binding | undefined>;

const packages = new WeakMap<Module, Bindings>();

/** The top-level names of the files that share a package. A method is also under `.name`, unless several are. */
function packageOf(module: Module): Bindings | undefined {
  const { tree, adapter, open } = module.project;
  if (!adapter.siblings) return undefined;
  const known = packages.get(module);
  if (known) return known;
  const names: Bindings = new Map();
  for (const each of [module, ...adapter.siblings(tree, module.file).flatMap((file) => open(file) ?? [])]) {
    packages.set(each, names);
    for (const [name, binding] of each.scope.bindings) {
      // A file's imports are its own.
      if (binding.code?.kind !== 'import') names.set(name, binding);
      const method = /\..*/.exec(name)?.[0];
      if (method) names.set(method, names.has(method) ? undefined : binding);
    }
  }
  return names;
}

function topLevel({ module }: Scope, name: string, depth: number): Value | undefined {
  const binding = module.scope.bindings.get(name) ?? packageOf(module)?.get(name);
  return binding ? valueOfBinding(name, binding, depth) : fromWildcards(module.scope, name, depth);
}

/** For a receiver whose type is not known: the package's one method of that name, if it takes the test. */
function onlyMethodNamed(name: string, { module }: Scope): Value | undefined {
  const { code, scope } = packageOf(module)?.get(`.${name}`) ?? {};
  if (!scope || code?.kind !== 'function') return undefined;
  const takesTest = code.params.some((param) => /^TB?$/.test(lastName(param.type)));
  return takesTest ? { is: 'code', code, scope } : undefined;
}

function importedBy({ module }: Scope, from: string): Value | undefined {
  const { tree, adapter, open } = module.project;
  if (adapter.names) return importedName(from, module, adapter.names);
  const located = adapter.locate?.(tree, module.file, from) ?? { origin: 'library' };
  if ('origin' in located) return outside(located.origin, from);
  if ('folder' in located)
    return {
      is: 'module',
      scope: new Module(module.project, `${located.folder}__init__.py`, '', { body: [], comments: [] }).scope,
    };
  const [file] = located.files;
  const scope = file === undefined ? undefined : open(file)?.scope;
  return scope ? { is: 'module', scope } : outside('missing', from);
}

function memberOfClass(self: Value, type: Code<'class'>, scope: Scope, name: string, depth: number): Value | undefined {
  for (const code of type.body.toReversed()) {
    if (code.kind === 'function' && code.name === name) return { is: 'code', code, scope, self };
    if (code.kind === 'assign' && code.value && code.target.kind === 'name' && code.target.name === name)
      return resolve(code.value, scope, depth + 1);
  }
  const method = type.name && scope.module.project.adapter.siblings && topLevel(scope, `${type.name}.${name}`, depth);
  if (method && method.is === 'code') return { ...method, self };
  const assigned = usageIn(type.body).get(`.${name}`)?.assigned;
  if (assigned) return resolve(assigned, scope, depth + 1);
  if (depth > MAX_DEPTH) return undefined;
  return firstKnown(type.bases, (each) => {
    const base = resolve(each, scope, depth + 1);
    return base?.is === 'code' && base.code.kind === 'class'
      ? memberOfClass(self, base.code, base.scope, name, depth + 4)
      : memberOf(base, name, depth + 1);
  });
}

function memberOfModule(owner: Value & { is: 'module' }, name: string, depth: number): Value | undefined {
  const { scope } = owner;
  const exported = scope.bindings.get(`exports.${name}`);
  if (exported) return valueOfBinding(name, exported, depth);
  if (name === 'default') return owner;
  const found = topLevel(scope, name, depth);
  if (found || scope.bindings.has(name)) return found;
  // A Python package's members include its modules.
  return scope.module.file.endsWith('__init__.py') ? importedBy(scope, `.${name}`) : undefined;
}

export function memberOf(owner: Value | undefined, name: string, depth = 0): Value | undefined {
  if (!owner || depth > MAX_DEPTH) return undefined;
  if (owner.is === 'outside') return name === 'default' ? owner : { ...owner, path: [...owner.path, name] };
  if (owner.is === 'module') return memberOfModule(owner, name, depth);
  const { code, scope } = owner;
  if (code.kind === 'class' && scope.module.project.adapter.names)
    return (declaredMember(owner, name, depth) ?? { value: memberOfUnreadBase(code, scope, name, depth) }).value;
  if (code.kind === 'class') return memberOfClass(owner, code, scope, name, depth);
  if (code.kind !== 'collection') return undefined;
  const item = entry(code.items, name);
  if (!item) return code.type && memberOf(resolve(code.type, scope, depth + 1), name, depth + 1);
  const value = resolve(item, scope, depth + 1);
  return value?.is === 'code' ? { self: owner, ...value } : value;
}

/** What is called: for `require('./helper')(…)`, the module's one export. */
export function callable(value: Value | undefined): Value | undefined {
  return value?.is === 'module' ? memberOf(value, 'default') : value;
}

/** `super().name`. */
function inherited(name: string, scope: Scope, depth: number): Value | undefined {
  const { names } = scope.module.project.adapter;
  if (names) {
    const found = declaredMember(scope.parent?.find('this')?.value, name, depth, 1);
    const { module } = scope;
    return found ? found.value : (names.mixesIn && globalNamed(name, module, names)) || outside('global', '', [name]);
  }
  const self = (scope.find('self') ?? scope.find('cls'))?.value;
  if (self?.is !== 'code' || self.code.kind !== 'class') return undefined;
  return memberOfClass(self, { ...self.code, body: NO_CODE }, self.scope, name, depth + 1);
}

/** The first value that a function returns or yields. */
function returnedBy(body: readonly Code[]): Code | undefined {
  for (const code of body) {
    if (code.kind === 'exit' && code.how === 'return' && code.value) return code.value;
    if (code.kind === 'operation' && code.operator === 'yield') return code.operands[0];
    const inner = /^(branch|with|try)$/.test(code.kind) ? returnedBy(partsOf(code)) : undefined;
    if (inner) return inner;
  }
  return undefined;
}

export function resultOf(callee: Value | undefined, depth = 0): Value | undefined {
  if (callee?.is === 'outside') return { ...callee, path: [...callee.path, '()'] };
  if (callee?.is !== 'code') return undefined;
  const { code, scope, self } = callee;
  if (code.kind !== 'function') return code.kind === 'class' ? callee : undefined;
  const declared = code.returns && resolve(code.returns, scope, depth + 4);
  if (declared?.is === 'code') return declared;
  const returned = returnedBy(code.body);
  if (!returned) return undefined;
  if (self && returned.kind === 'name' && /^(this|self)$/.test(returned.name)) return self;
  // Several parts of a result can lead back here, so each call takes much of the allowance.
  return resolve(returned, scope.enter(code), depth + 4);
}

/** A bare name in a language with `Names`: a local, a member of a class around it, an import, or a declaration elsewhere. */
function declaredName(name: string, scope: Scope, names: Names, depth: number): Value | undefined {
  for (let each: Scope | undefined = scope; each; each = each.parent) {
    const binding = each.bindings.get(name);
    if (binding) return valueOfBinding(name, binding, depth);
    const found = names.implicitThis ? declaredMember(each.bindings.get('this')?.value, name, depth) : undefined;
    if (found) return found.value;
    const imported = fromWildcards(each, name, depth);
    if (imported && imported.is !== 'outside') return imported;
  }
  return globalNamed(name, scope.module, names) ?? outside('global', '', [name]);
}

function declaredMemberOf({ of, name }: Code<'member'>, scope: Scope, depth: number): Value | undefined {
  const owner = resolve(of, scope, depth);
  const found = memberOf(owner, name, depth);
  if (found && found.is !== 'outside') return found;
  // `Support::Golden`, where the namespace is spread over many files.
  const {
    language,
    adapter: { names },
  } = scope.module.project;
  const type = names && language !== 'csharp' && /^[A-Z][a-z]/.test(name) && globalNamed(name, scope.module, names);
  if (type && type.is === 'code') return type;
  const isStatic =
    of.kind === 'name' &&
    /^[A-Z]/.test(of.name) &&
    owner?.is === 'outside' &&
    (owner.path[0] === of.name || scope.find(of.name)?.code?.kind === 'import');
  const local = scope.find(name);
  if (local?.code?.kind === 'function' && local.code.params[0]?.position === -2)
    return valueOfBinding(name, local, depth);
  return (isStatic ? undefined : extensionNamed(name, scope.module)) ?? found;
}

export function resolve(code: Code, scope: Scope, depth: number): Value | undefined {
  if (depth > MAX_DEPTH) return undefined;
  const { names } = scope.module.project.adapter;
  switch (code.kind) {
    case 'name': {
      if (names) return declaredName(code.name, scope, names, depth);
      const binding = scope.find(code.name);
      if (binding) return valueOfBinding(code.name, binding, depth);
      return topLevel(scope, code.name, depth) ?? outside('global', '', [code.name]);
    }
    case 'member': {
      if (code.of.kind === 'call' && lastName(code.of) === 'super') return inherited(code.name, scope, depth);
      if (names) return declaredMemberOf(code, scope, depth);
      const owner = resolve(code.of, scope, depth);
      return owner ? memberOf(owner, code.name, depth) : onlyMethodNamed(code.name, scope);
    }
    case 'call':
      if (names && code.callee.kind === 'member' && code.callee.name === 'new')
        return resolve(code.callee.of, scope, depth);
      return !names && /^(partial|macro)$/.test(lastName(code)) && code.args[0]
        ? resolve(code.args[0], scope, depth + 1)
        : resultOf(callable(resolve(code.callee, scope, depth)), depth);
    case 'import':
      return importedBy(scope, code.from);
    case 'operation':
      return /^(await|&|\*|\?)$/.test(code.operator) && code.operands.length === 1 && code.operands[0]
        ? resolve(code.operands[0], scope, depth)
        : undefined;
    case 'function':
    case 'class':
    case 'collection':
    case 'literal':
      return { is: 'code', code, scope };
    default:
      return undefined;
  }
}
