import type { Code } from '../code.ts';
import type { Hold, Hook, TestCase, Value } from '../model.ts';
import type { Module } from '../module.ts';
import { memberOf, outside, resultOf } from '../resolve.ts';
import { collects, isNeverNamed, kindOfClass, looksLikeTest } from './collection.ts';
import { fixtureNamed, teardownOf } from './fixtures.ts';
import { type Marks, marksOf } from './marks.ts';

type Group = {
  suites: string[];
  /** Innermost first. */
  marks: Marks[];
  hooks: Hook[];
  self?: Value;
  /** unittest collects by the prefix `test`, whatever pytest's settings say. */
  isTestCase: boolean;
  /** Nothing that is not read can call its functions. */
  isClosed: boolean;
};

const HOOKS = {
  before: ['setUp', 'asyncSetUp', 'setUpClass', 'setup_method', 'setup_class'],
  after: ['tearDown', 'asyncTearDown', 'teardown_method'],
} as const;

function holding(hold: Hold): Marks {
  return { holds: [hold], tables: [], declared: [], fixtures: [] };
}

/** Where its `def` or `class` is, below any decorators. */
function headOf({ decorators, start, end }: Code<'function' | 'class'>, { text }: Module): Hold['at'] {
  const from = decorators.at(-1)?.end;
  return from === undefined
    ? { start, end }
    : { start: from + Math.max(0, text.slice(from, end).search(/(?<=^[ \t]*)(async |def |class )/m)), end };
}

function hooksOf(self: Value): Hook[] {
  return (['before', 'after'] as const).flatMap((when) =>
    HOOKS[when].flatMap((name) => {
      const hook = memberOf(self, name);
      return hook?.is === 'code' && hook.code.kind === 'function'
        ? { when, run: hook.code, scope: hook.scope, self }
        : [];
    }),
  );
}

export function findTests(module: Module): TestCase[] {
  const { scope } = module;
  const isTestName = collects(module, 'python_functions', 'test');
  const isTestClassName = collects(module, 'python_classes', 'Test');

  function testsOfFunction(run: Code<'function'>, group: Group): TestCase[] {
    const { name: title = '', decorators, params } = run;
    if (
      decorators.some(
        (each) => /fixture\b/.test(module.quote(each).split('(')[0] ?? '') && !module.quote(each).includes('mark.'),
      )
    )
      return [];
    const marks = [marksOf(decorators, [], scope), ...group.marks];
    if (!isTestName(title) && !(group.isTestCase && title.startsWith('test'))) {
      if (!group.isClosed || !looksLikeTest(run) || !isNeverNamed(title, module)) return [];
      marks.push(holding({ by: 'not-collected', at: headOf(run, module) }));
    }
    const { self } = group;
    const tables = marks.flatMap((each) => each.tables);
    const requested = [
      ...params.filter((param) => param.position >= 0).map((param) => param.name),
      ...marks.flatMap((each) => each.fixtures),
    ];
    return [
      {
        at: run,
        head: headOf(run, module),
        suites: group.suites,
        title,
        run,
        scope,
        self,
        argument({ name, position }) {
          if (position < 0) return undefined;
          const fixture = fixtureNamed(name, module, self);
          return fixture
            ? resultOf(fixture)
            : tables.length > 0 || decorators.length > 0
              ? undefined
              : outside('fixture', name);
        },
        holds: marks.flatMap((each) => each.holds),
        hooks: [...requested.flatMap((name) => teardownOf(fixtureNamed(name, module, self))), ...group.hooks],
        tables,
        declared: marks.flatMap((each) => each.declared),
        subtests: [],
      },
    ];
  }

  function testsOfClass(type: Code<'class'>, outer: Group): TestCase[] {
    const { name = '', body, decorators } = type;
    const kind = kindOfClass(type, scope);
    const isNamedAsTest = isTestClassName(name);
    const methods = body.filter((code) => code.kind === 'function');
    const isSuite = kind === 'unittest' || isNamedAsTest || methods.some((method) => method.name?.startsWith('test_'));
    if (!isSuite) return [];
    const marks = [marksOf(decorators, body, scope), ...outer.marks];
    const initializer = methods.find((method) => method.name === '__init__');
    const isOptedIn = body.some((code) => code.kind === 'assign' && module.quote(code.target) === '__test__');
    // A class that something names may be a base of classes that are collected.
    if (kind === 'plain' && (!isNamedAsTest || initializer) && !isOptedIn && isNeverNamed(name, module))
      marks.push(holding({ by: 'not-collected', at: headOf((isNamedAsTest && initializer) || type, module) }));
    const self: Value = { is: 'code', code: type, scope };
    const suites = [...outer.suites, name];
    return testsIn(body, {
      suites,
      marks,
      hooks: hooksOf(self),
      self,
      isTestCase: kind !== 'plain',
      isClosed: kind !== 'unknown',
    });
  }

  function testsIn(body: readonly Code[], outer: Group): TestCase[] {
    const last = new Map(
      body.flatMap((code) => (code.kind === 'function' || code.kind === 'class' ? [[code.name, code] as const] : [])),
    );
    return body.flatMap((code) => {
      const under = (hold: Hold): Group => ({ ...outer, marks: [holding(hold), ...outer.marks] });
      if (code.kind === 'branch')
        return [code.yes, code.no].flatMap((arm) => testsIn(arm, under({ by: 'conditional-skip', at: code })));
      if (code.kind === 'try' || code.kind === 'with') return testsIn(code.body, outer);
      if (code.kind !== 'function' && code.kind !== 'class') return [];
      const later = last.get(code.name) ?? code;
      // `class TestA(TestA)` and `keep = test_a` keep the earlier one in use.
      const isShadowed =
        later !== code &&
        !new RegExp(`(?<!def |class )\\b${code.name}\\b`).test(module.text.slice(code.end, later.end));
      const group = isShadowed ? under({ by: 'not-collected', at: headOf(later, module) }) : outer;
      return code.kind === 'function' ? testsOfFunction(code, group) : testsOfClass(code, group);
    });
  }

  const isClosed =
    /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/.test(module.file) &&
    !/test_(utils?|helpers?|base|common|support)\.py$/.test(module.file);
  return testsIn(module.body, {
    suites: [],
    marks: [marksOf([], module.body, scope)],
    hooks: [],
    isTestCase: false,
    isClosed,
  });
}
