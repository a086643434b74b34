import { type Code, partsOf } from './code.ts';
import type { Hold, Hook, TestCase } from './model.ts';
import { printCode } from './print.ts';
import type { Scope } from './scope.ts';

/** A call that declares a suite, a test or a hook, as `describe(…)`, `It(…)` and `t.Run(…)` do. */
export type Block = {
  /** A `modifier` holds back the suite in which it stands. */
  kind: 'suite' | 'test' | 'before' | 'after' | 'modifier';
  title?: Code | undefined;
  run?: Code | undefined;
  hold?: Hold['by'] | undefined;
  only?: boolean;
  /** In a helper the same call declares nothing, and acts on the test that is running. */
  notInHelper?: boolean;
  table?: Code | undefined;
  argument?: TestCase['argument'];
  declared?: TestCase['declared'];
};

export type BlockReader = (call: Code<'call'>, scope: Scope, inTest: boolean) => Block | undefined;

type Group = {
  parent?: Group;
  title?: string;
  holds: Hold[];
  hooks: Hook[];
  tables: Code[];
  only: boolean;
  test?: TestCase | undefined;
};

function titleOf(code: Code | undefined, scope: Scope): string {
  if (code?.kind === 'literal') return String(code.value);
  if (code?.kind === 'operation' && code.operator === 'template')
    return code.operands.map((part) => (part.kind === 'literal' ? part.value : `\${${printCode(part)}}`)).join('');
  return code ? scope.module.quote(code) : '(untitled)';
}

function lineage(group: Group | undefined): Group[] {
  return group ? [group, ...lineage(group.parent)] : [];
}

/** The tests that nested calls declare in `body`, which is that of a file or of the test `within`. */
export function findBlocks(body: readonly Code[], top: Scope, read: BlockReader, within?: TestCase): TestCase[] {
  const found: { test: TestCase; group: Group }[] = [];
  const focused: { at: Code; group: Group }[] = [];

  function nested(parent: Group, more: Partial<Group>): Group {
    return { parent, holds: [], hooks: [], tables: [], only: false, test: parent.test, ...more };
  }

  function declare(block: Block, at: Code, scope: Scope, outer: Group): void {
    const { kind, run, argument, declared = [] } = block;
    const holds = block.hold ? [{ by: block.hold, at }] : [];
    if (kind === 'modifier') {
      outer.holds.push(...holds);
      return;
    }
    if (kind === 'before' || kind === 'after') {
      const hook = run && scope.resolve(run);
      if (hook?.is === 'code' && hook.code.kind === 'function')
        outer.hooks.push({ when: kind, run: hook.code, scope: hook.scope });
      return;
    }
    const title = titleOf(block.title, scope);
    const group = nested(outer, { title, holds, tables: block.table ? [block.table] : [], only: block.only ?? false });
    if (group.only) focused.push({ at, group });
    if (kind === 'test') {
      outer.test?.subtests.push(at);
      group.test = { at, suites: [], title, run, scope, holds: [], hooks: [], tables: [], declared, subtests: [] };
      if (argument) group.test.argument = argument;
      found.push({ test: group.test, group });
    }
    if (run?.kind !== 'function' || (kind === 'test' && run.params.length === 0)) return;
    const inner = scope.enter(run);
    if (argument)
      for (const param of run.params)
        inner.bindings.set(param.name, { home: inner, scope: inner, value: argument(param) });
    for (const code of run.body) visit(code, inner, group);
  }

  function visit(code: Code, scope: Scope, group: Group, inHelper = false): void {
    const block = code.kind === 'call' ? read(code, scope, group.test !== undefined) : undefined;
    if (block) {
      if (!(inHelper && block.notInHelper)) declare(block, code, scope, group);
      return;
    }
    if (code.kind === 'branch' && !group.test) {
      const never = code.test.kind === 'literal' && !code.test.value;
      for (const each of code.yes)
        visit(
          each,
          scope,
          nested(group, { holds: [{ by: never ? 'skipped' : 'conditional-skip', at: code }] }),
          inHelper,
        );
      for (const each of code.no)
        visit(each, scope, nested(group, { holds: [{ by: 'conditional-skip', at: code }] }), inHelper);
      return;
    }
    const isForEach =
      code.kind === 'call' && code.callee.kind === 'member' && /^(for[eE]ach|map|each)$/.test(code.callee.name);
    const table = code.kind === 'loop' ? code.over : isForEach ? partsOf(code.callee)[0] : undefined;
    const inner = table ? nested(group, { tables: [table] }) : group;
    const innerScope = code.kind === 'function' ? scope.enter(code) : scope;
    const isHelper = inHelper || (code.kind === 'function' && group.tables.length === 0);
    for (const part of partsOf(code)) visit(part, innerScope, inner, isHelper);
  }

  const root: Group = { holds: [...(within?.holds ?? [])], hooks: [], tables: [], only: false, test: within };
  for (const code of body) visit(code, top, root);

  // Hooks and modifiers apply to the tests above them too, so a test is completed last.
  return found.map(({ test, group }) => {
    const groups = lineage(group);
    const titles = groups
      .flatMap((each) => each.title ?? [])
      .slice(1)
      .reverse();
    test.suites = within ? [...within.suites, within.title, ...titles] : titles;
    test.holds = groups.flatMap((each) => each.holds);
    test.hooks = groups.flatMap((each) => each.hooks);
    test.tables = groups.flatMap((each) => each.tables);
    const [first] = focused;
    if (first && !groups.some((each) => each.only) && !focused.some((each) => lineage(each.group).includes(group)))
      test.holds.push({ by: 'shadowed-by-only', at: first.at });
    return test;
  });
}
