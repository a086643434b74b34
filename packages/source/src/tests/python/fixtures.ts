import { type Code, contains, entry, lastName, literalIn, partsOf } from '../code.ts';
import type { Hook, Value } from '../model.ts';
import type { Module } from '../module.ts';
import { memberOf } from '../resolve.ts';
import { foldersAbove } from '../support.ts';
import { locate } from './locate.ts';

function isFixture(value: Value | undefined): boolean {
  return (
    value?.is === 'code' &&
    value.code.kind === 'function' &&
    value.code.decorators.some((each) => /fixture$/.test(lastName(each)))
  );
}

const providers = new WeakMap<Module, Module[]>();

/** The module, each conftest.py above it, and the plug-ins that those list. */
function providersFor(module: Module): Module[] {
  const known = providers.get(module);
  if (known) return known;
  const { tree, open } = module.project;
  const conftests = foldersAbove(module.file).flatMap(
    (folder) => (tree.has(`${folder}conftest.py`) && open(`${folder}conftest.py`)) || [],
  );
  const plugins = conftests.flatMap(({ file, scope }) => {
    const listed = scope.find('pytest_plugins')?.code;
    return (listed?.kind === 'collection' ? listed.items : []).flatMap((item) => {
      const located = item.kind === 'literal' ? locate(tree, file, String(item.value)) : undefined;
      return located && 'files' in located ? located.files : [];
    });
  });
  const all = [module, ...conftests, ...plugins.flatMap((file) => open(file) ?? [])];
  providers.set(module, all);
  return all;
}

const fixtures = new WeakMap<Module, Map<string, Value | undefined>>();

export function fixtureNamed(wanted: string, module: Module, self: Value | undefined): Value | undefined {
  const method = memberOf(self, wanted);
  if (isFixture(method)) return method;
  const known = fixtures.get(module) ?? new Map<string, Value | undefined>();
  fixtures.set(module, known);
  if (known.has(wanted)) return known.get(wanted);
  known.set(wanted, undefined);
  for (const { scope, body } of providersFor(module)) {
    const renamed = body.find(
      (code) =>
        code.kind === 'function' &&
        code.decorators.some((each) => each.kind === 'call' && literalIn(entry(each.args, 'name')) === wanted),
    );
    const value: Value | undefined = renamed
      ? { is: 'code', code: renamed, scope }
      : memberOf({ is: 'module', scope }, wanted);
    if (!isFixture(value)) continue;
    known.set(wanted, value);
    break;
  }
  return known.get(wanted);
}

function afterYield(body: readonly Code[]): Code[] {
  const at = body.findIndex((code) =>
    contains([code], (part) => part.kind === 'operation' && part.operator === 'yield'),
  );
  const holder = body[at];
  if (!holder) return [];
  const inside = holder.kind === 'with' || holder.kind === 'try' ? afterYield(partsOf(holder)) : [];
  return [...inside, ...body.slice(at + 1)];
}

const teardowns = new WeakMap<Code, Hook[]>();

/** What a fixture does once the test is over. */
export function teardownOf(fixture: Value | undefined): Hook[] {
  if (fixture?.is !== 'code' || fixture.code.kind !== 'function') return [];
  const { code, scope, self } = fixture;
  const known = teardowns.get(code);
  if (known) return known;
  const body = afterYield(code.body);
  const hooks: Hook[] =
    body.length > 0 ? [{ when: 'after', run: { ...code, params: [], body }, scope: scope.enter(code), self }] : [];
  teardowns.set(code, hooks);
  return hooks;
}
