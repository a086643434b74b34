import { isTestFile } from '../file-kinds.ts';
import { type Code, lastName } from './code.ts';
import { type Declared, hasFileNamed, moduleFileNamed, nearestDeclared } from './declarations.ts';
import type { Names, Value } from './model.ts';
import type { Module } from './module.ts';
import { memberOf, outside } from './resolve.ts';
import type { Scope } from './scope.ts';
import { soundsLikeSupport } from './support.ts';

const globals = new WeakMap<Module, Map<string, Value | undefined>>();

function cached(module: Module, key: string, find: () => Value | undefined): Value | undefined {
  const known = globals.get(module) ?? new Map<string, Value | undefined>();
  globals.set(module, known);
  // Set first, as imports may run in a circle.
  if (!known.has(key)) known.set(key, undefined).set(key, find());
  return known.get(key);
}

function withOverloads([first, ...overloads]: Declared[]): Value | undefined {
  return first?.code.kind === 'function' && overloads.length > 0 ? { ...first, overloads } : first;
}

function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1);
}

function isExtension({ code }: Declared): boolean {
  return code.kind === 'function' && code.params[0]?.position === -2;
}

function inWords(path: string): string {
  return path.replace(/([a-z])([A-Z])/g, '$1 $2');
}

/** What a name means that the file neither binds nor imports, in a language whose files need not import each other. */
export function globalNamed(name: string, module: Module, names: Names): Value | undefined {
  return cached(module, name, () => {
    const [type] = nearestDeclared(module, name, { declaration: ({ code }) => code.kind === 'class' });
    if (type) return type;
    const functions = nearestDeclared(module, name, {
      // What another file of tests defines is its own, unless the two share a package.
      file: (file) => !isTestFile(file) || (!names.mixesIn && folderOf(file) === folderOf(module.file)),
      declaration: (each) => names.mixesIn || !each.owner || isExtension(each),
    });
    if (functions.length > 0) return withOverloads(functions);
    const isAbsentSupport =
      /^[A-Z].*[a-z]/.test(name) &&
      soundsLikeSupport(inWords(name)) &&
      !names.libraries.test(name) &&
      !hasFileNamed(module.project.tree, name);
    return isAbsentSupport ? outside('missing', name) : undefined;
  });
}

/** A method that test support adds to a type of another's. */
export function extensionNamed(name: string, module: Module): Value | undefined {
  return cached(module, `.${name}`, () =>
    withOverloads(
      nearestDeclared(module, name, {
        file: (file) => !isTestFile(file) || folderOf(file) === folderOf(module.file),
        declaration: isExtension,
      }),
    ),
  );
}

/** Rust: the last step that names a file of test support, or a crate of it, is where the rest is looked up. */
function importedFromFile(steps: string[], module: Module): Value | undefined {
  const [root = ''] = steps;
  const isSupportCrate = soundsLikeSupport(root);
  const own = module.file.replace(/(^|\/)(src|tests)\/.*/, '$1');
  const isInReach = (file: string): boolean =>
    isSupportCrate && file.replaceAll('-', '_').includes(`${root}/`)
      ? true
      : file.startsWith(own) && (/^(crate|super)$/.test(root) || file.includes(`/${root}`));
  for (const [index, step] of [...steps.entries()].toReversed()) {
    const scope = moduleFileNamed(module, step, isInReach)?.scope;
    if (!scope) continue;
    return steps
      .slice(index + 1)
      .reduce<Value | undefined>((owner, key) => memberOf(owner, key), { is: 'module', scope });
  }
  const last = steps.at(-1) ?? '';
  const isAbsent = (step: string): boolean => !hasFileNamed(module.project.tree, step);
  if (isTestFile(module.file) && module.text.includes(`mod ${root};`) && isAbsent(root))
    return outside('missing', root);
  if (!soundsLikeSupport(steps.join(' '))) return outside('library', steps.join('.'));
  const [found] = nearestDeclared(module, last, {
    file: (file) => file !== module.file && isInReach(file),
    declaration: () => true,
  });
  return (
    found ??
    outside(steps.some((step) => soundsLikeSupport(step) && isAbsent(step)) ? 'missing' : 'product', steps.join('.'))
  );
}

/** What `a.b.C.d` is, as an import gives it. */
export function importedName(from: string, module: Module, names: Names): Value | undefined {
  return cached(module, `import ${from}`, () => {
    if (names.libraries.test(from)) return outside('library', from);
    const { tree } = module.project;
    const steps = from.split('.');
    if (names.filesAreModules) return importedFromFile(steps, module);
    for (const [index, step] of [...steps.entries()].toReversed().slice(0, 3)) {
      const above = steps[index - 1] ?? '';
      const found = nearestDeclared(module, step, {
        file: (file) => file.includes(above) || (tree.read(file)?.includes(above) ?? false),
        declaration: ({ code, owner }) =>
          (code.kind === 'class' || index === steps.length - 1) && (!owner || owner.name === above),
      });
      if (found.length > 0)
        return steps.slice(index + 1).reduce((owner, key) => memberOf(owner, key), withOverloads(found));
    }
    if (steps.slice(-2).some((step) => /^[A-Z]/.test(step) && hasFileNamed(tree, step)))
      return outside('product', from);
    return outside(soundsLikeSupport(inWords(from)) ? 'missing' : 'library', from);
  });
}

function hasUnreadBase(type: Code<'class'>, scope: Scope, names: Names, depth: number): boolean {
  return type.bases.some((each) => {
    if (names.frameworkBases.test(lastName(each))) return false;
    // `new Listener() { … }` in a test is the product's type, unless its name says otherwise.
    if (!type.name && !/Test|Spec|Fixture|Setup|Context|Scope/.test(lastName(each))) return false;
    const base = scope.resolve(each.kind === 'call' ? each.callee : each);
    if (base?.is === 'outside' && names.libraries.test(base.from)) return false;
    if (base?.is !== 'code' || base.code.kind !== 'class' || base.code === type) return true;
    return depth < 12 && hasUnreadBase(base.code, base.scope, names, depth + 1);
  });
}

/** Whether the call may be of a method that the class has from a base whose source is not read. */
export function mayBeInherited({ callee }: Code<'call'>, scope: Scope): boolean {
  const { names } = scope.module.project.adapter;
  const isOwn = callee.kind === 'member' ? /^(this|super)$/.test(lastName(callee.of)) : callee.kind === 'name';
  if (!names || !isOwn || (callee.kind === 'name' && scope.find(callee.name))) return false;
  for (let each: Scope | undefined = scope; each; each = each.parent) {
    const self = each.bindings.get('this')?.value;
    if (self?.is === 'code' && self.code.kind === 'class' && hasUnreadBase(self.code, self.scope, names, 0))
      return true;
  }
  return false;
}
