import type { Tree } from '@tewip/core';
import type { Code, Parameter, Span } from './code.ts';
import type { Module } from './module.ts';
import type { Scope } from './scope.ts';

/** What a name or expression stands for, as far as the text shows. */
export type Value =
  /** A function, a literal, a collection, or a class, which also stands for its instances. */
  | { is: 'code'; code: Code; scope: Scope; self?: Value; overloads?: Value[] }
  | { is: 'module'; scope: Scope }
  | Outside;

/** Something whose source is not read. `path` leads from the module `from` to it. */
export type Outside = {
  is: 'outside';
  /** `context` is what the runner hands to a test: `t`, `done`. `missing` is test support that cannot be read. */
  origin: 'library' | 'product' | 'missing' | 'global' | 'fixture' | 'context';
  from: string;
  path: string[];
};

export type Hold = {
  by: 'skipped' | 'conditional-skip' | 'expected-to-fail' | 'shadowed-by-only' | 'not-collected';
  at: Span;
};

/** Code that the runner calls around a test. A fixture's set-up is `before`, and its tear-down `after`. */
export type Hook = { when: 'before' | 'after'; run: Code<'function'>; scope: Scope; self?: Value | undefined };

export type TestCase = {
  at: Span;
  /** Where it is declared, if that is below the start: under its decorators. */
  head?: Span;
  suites: string[];
  title: string;
  /** A function, or an expression that gives one. Missing for a test that is still to be written. */
  run: Code | undefined;
  scope: Scope;
  self?: Value | undefined;
  /** What the runner passes for each parameter, where that is known. */
  argument?(parameter: Parameter): Value | undefined;
  /** Innermost first. */
  holds: Hold[];
  hooks: Hook[];
  /** The tables whose rows it is run with. */
  tables: Code[];
  /** Checks that the runner or the compiler makes: an example's output, an expected type error. */
  declared: (Assertion & { at: Span })[];
  /** The tests inside it that are listed on their own too. */
  subtests: Span[];
};

export type Assertion = {
  /**
   * Adapters share these: `truthy`, `equal`, `same`, `<`, `<=`, `>`, `>=`, `contains`, `matches`, `instance of`,
   * `throws`, `called`, `called with`, `called times`, `snapshot`; `finds`, a step that fails if something is not there; `fail`, which fails where it is reached;
   * `count`, which wants a number of assertions; `unfinished`, which checks nothing; `unknown`, which may;
   * `expects call`, which is verified when the test ends; and `skip` and `expect failure`,
   * which end the test.
   */
  matcher: string;
  negated?: boolean | undefined;
  subject?: Code | undefined;
  expected?: Code[] | undefined;
  /** Where the matcher alone does not tell. */
  strength?: 'exact' | 'partial' | 'existence' | undefined;
  /** The type of error by which it fails. Without one the failure is recorded, and no handler can undo it. */
  raises?: string | undefined;
  /** The runner fails a test that makes too few of these, so even a constant one proves that it was reached. */
  counted?: boolean;
  /** It fails through a promise. */
  async?: boolean;
};

/** Whether an expression stands alone as a statement, is returned, or is part of something else. */
export type Use = 'dropped' | 'returned' | 'used';

/** How a call treats the functions that it is given. */
export type Callbacks = {
  /** They run before the call's result is there, and their failure is the call's. */
  inline: boolean;
  /** The last is a test. */
  subtest?: boolean;
  /** Once for each item of this. */
  over?: Code | undefined;
  /** This one receives the failures of `guarded`. */
  rescue?: { handler: Code; guarded: Code } | undefined;
  /** Their failure becomes the call's result. */
  captures?: boolean;
};

export type Comment = Span & { text: string };

export type Lowered = { body: Code[]; comments: Comment[] };

/** `folder` is a package with no file of its own. */
export type Located = { files: string[] } | { folder: string } | { origin: 'library' | 'product' | 'missing' };

/** For a language in which a name is found by its declaration, in whatever file that is. */
export type Names = {
  /** Global, with each declared name in a group. It may match too much. */
  declaration: RegExp;
  /** Imports and names that are known not to be the project's test support. */
  libraries: RegExp;
  /** Base classes whose checks are all known by name. */
  frameworkBases: RegExp;
  /** A bare name may be a member of the class around it. */
  implicitThis: boolean;
  /** Configuration can give any test the methods of any module of test support. */
  mixesIn?: boolean;
  /** A step of an import is the name of a file. */
  filesAreModules?: boolean;
};

/** All that one language has to say. */
export type Adapter = {
  /** Whether `a.b` may run code, and whether `a == b` may. */
  hasGetters: boolean;
  overloadsEquality: boolean;
  /** Matches the last name of a call that makes an object. By default, a capital letter or `new`. */
  constructs?: RegExp;
  /** Whether a call may change a local number or string that it is given. */
  changesArguments?: boolean;
  /** A language has either these, or `locate`. */
  names?: Names;
  /** Resolves to a function that throws UnreadableSource for a syntax error. */
  loadParser(): Promise<(file: string, text: string) => Lowered>;
  /** The files of test support that an import means, or else where it leads. */
  locate?(tree: Tree, file: string, from: string): Located;
  /** The files whose top-level names this one sees without an import. */
  siblings?(tree: Tree, file: string): string[];
  findTests(module: Module): TestCase[];
  /** Nothing where the code is no assertion; an empty list where it is known to check nothing. */
  assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined;
  /** What a parameter is, where its type or name tells. */
  valueOfParameter?(parameter: Parameter, scope: Scope): Value | undefined;
  /** A call for which this answers is known to be no check itself. */
  callbacksOf(call: Code<'call'>): Callbacks | undefined;
  /** Whether a handler for `type` receives the error `raised`. */
  catches(type: string, raised: string): boolean;
  /** Whether a call of something that is not read may hold a check, for a cause particular to the language. */
  mayCheck?(callee: Outside, call: Code<'call'>, scope: Scope): boolean;
};
