import { type BlockReader, findBlocks } from './blocks.ts';
import { lineageOf } from './class-members.ts';
import { type Code, contains, lastName } from './code.ts';
import type { Hold, Hook, TestCase, Value } from './model.ts';
import type { Module } from './module.ts';
import type { Scope } from './scope.ts';
import { isSupportPath, perTree } from './support.ts';

export type Marks = Partial<Pick<TestCase, 'holds' | 'tables' | 'declared'>>;

/** A class with those of its ancestors that are read. */
export type Suite = { type: Code<'class'> | undefined; lineage: Code<'class'>[]; scope: Scope };

/** How a language's frameworks declare tests. */
export type Conventions = {
  /** The marks of a function that is a test. */
  testOf(run: Code<'function'>, suite: Suite): Marks | undefined;
  hookOf(run: Code<'function'>): Hook['when'] | undefined;
  /** What holds back all the tests of a class. */
  holdsOf?(type: Code<'class'>, suite: Suite, isNested: boolean): Hold[];
  /** Reads the calls that declare tests, in a file or class whose functions are none. */
  blocks?: BlockReader;
};

type Outer = { suites: string[]; holds: Hold[]; hooks: Hook[] };

const NAMED_AS_TEST = /^(test|should|it_|can|when|given)|.(_?should|_?when|_returns|_throws)/i;
const NAMED_AS_HELPER =
  /^(assert|refute|check|verify|ensure|expect|validate|set|tear|before|after|create|make|get|init|clean|wait|run|do|with|provide)|provider$/i;

const hooksByClass = new WeakMap<Code, Hook[]>();

export function decoratorNamed({ decorators }: Code<'function' | 'class'>, word: RegExp): Code | undefined {
  return decorators.find((each) => word.test(lastName(each)));
}

export function argumentsOf(decorator: Code | undefined): Code[] {
  return decorator?.kind === 'call' ? decorator.args : [];
}

export function heldBy(by: Hold['by'], at: Hold['at'] | undefined): Hold[] {
  return at ? [{ by, at }] : [];
}

/** Where its name is, below any annotations. */
export function headOf(code: Code<'function' | 'class'>, { text }: Module): Hold['at'] {
  const from = Math.max(code.start, ...code.decorators.map(({ end }) => (end < code.end ? end : 0)));
  const start = text.indexOf(code.name ?? '', from);
  return start >= 0 && start < code.end ? { start, end: code.end } : code;
}

const supportFiles = perTree((tree, extension) =>
  tree.files.filter((file) => file.endsWith(extension) && isSupportPath(file)),
);

/** Whether nothing but its definition names it, here or in another file of tests in the same language. */
export function isNeverNamed(name: string, { file, text, project: { tree } }: Module): boolean {
  if (text.indexOf(name) !== text.lastIndexOf(name)) return false;
  const others = supportFiles(tree, file.slice(file.lastIndexOf('.')));
  return !others.some((other) => other !== file && tree.read(other)?.includes(name));
}

/** A method that reads like a test and asserts, and that no runner or other code will call. */
export function isForgotten(run: Code<'function'>, type: Code<'class'>, module: Module): boolean {
  const { name = '', params, body } = run;
  const isSentence = /^[A-Za-z][a-z]*([_A-Z][a-z\d]*){2,}$/.test(name) && !NAMED_AS_HELPER.test(name);
  // A base that is not read may call it.
  const owesNothing =
    type.bases.every((base) => /^Test(Case)?$/.test(lastName(base))) &&
    decoratorNamed(run, /^protected$/) === undefined;
  return (
    params.length === 0 &&
    (NAMED_AS_TEST.test(name) || (isSentence && owesNothing)) &&
    contains(body, (code) => /^(assert|verify$|should$|received$)/i.test(lastName(code))) &&
    isNeverNamed(name, module)
  );
}

/** The tests of a file: functions and methods by their marks, and blocks by their calls. */
export function findInClasses(module: Module, conventions: Conventions): TestCase[] {
  function hooksIn({ type, scope }: { type: Code<'class'>; scope: Scope }): Hook[] {
    const hooks =
      hooksByClass.get(type) ??
      type.body.flatMap((run) => {
        const when = run.kind === 'function' ? conventions.hookOf(run) : undefined;
        return when && run.kind === 'function' ? [{ when, run, scope }] : [];
      });
    hooksByClass.set(type, hooks);
    return hooks;
  }

  function testsOfClass(type: Code<'class'>, around: Scope, outer: Outer): TestCase[] {
    const holders = lineageOf(type, around);
    const suite = { type, lineage: holders.map((each) => each.type), scope: holders[0]?.scope ?? around };
    return testsIn(type.body, suite, {
      suites: type.name ? [...outer.suites, type.name] : outer.suites,
      holds: [...(conventions.holdsOf?.(type, suite, outer.suites.length > 0) ?? []), ...outer.holds],
      hooks: [...holders.flatMap(hooksIn), ...outer.hooks],
    });
  }

  function testsIn(body: readonly Code[], suite: Suite, outer: Outer): TestCase[] {
    const { type, scope } = suite;
    const self: Value | undefined = scope.bindings.get('this')?.value;
    const methods = body.flatMap((run): TestCase[] => {
      const marks = run.kind === 'function' ? conventions.testOf(run, suite) : undefined;
      if (!marks || run.kind !== 'function') return [];
      const { holds = [], tables = [], declared = [] } = marks;
      const written = { at: run, head: headOf(run, module), title: run.name ?? '', run, scope, self };
      return [{ ...written, ...outer, holds: [...holds, ...outer.holds], tables, declared, subtests: [] }];
    });
    const nested = body.flatMap((code) => {
      if (code.kind === 'class') return testsOfClass(code, scope, outer);
      if (code.kind !== 'branch') return [];
      const under = { ...outer, holds: [...heldBy('conditional-skip', code), ...outer.holds] };
      const declarations = [...code.yes, ...code.no].filter((each) => /^(class|function)$/.test(each.kind));
      return testsIn(declarations, { ...suite, type: undefined }, under);
    });
    const rest = [...(type?.bases ?? []), ...body].filter(
      (code) => code.kind !== 'class' && (code.kind !== 'function' || (methods.length === 0 && code.name !== 'new')),
    );
    const blocks = (conventions.blocks ? findBlocks(rest, scope, conventions.blocks) : []).map((test) => ({
      ...test,
      suites: [...outer.suites, ...test.suites],
      holds: [...test.holds, ...outer.holds],
      hooks: [...test.hooks, ...outer.hooks],
    }));
    return [...methods, ...nested, ...blocks];
  }

  const top = { type: undefined, lineage: [], scope: module.scope };
  const tests = testsIn(module.body, top, { suites: [], holds: [], hooks: [] });
  // A block in a class that is inside a block is found from both.
  return [...new Map(tests.map((test) => [test.at, test])).values()].sort((a, b) => a.at.start - b.at.start);
}
