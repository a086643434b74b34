export { holdsTests, isTestFile, type Role, roleOf, saysItIsGenerated } from './file-kinds.ts';
export { bearsOnTests, staleness } from './freshness.ts';
export { type ImportGraph, importGraph } from './imports/graph.ts';
export type { Blind, Link } from './imports/links.ts';
export { setUpNamedIn } from './imports/set-up.ts';
export { type Language, languageOf, testLanguageOf } from './language.ts';
export { MUTATION_KINDS, type MutationKind } from './mutations/mutation.ts';
export { mutationsOf } from './mutations/mutations.ts';
export { type ProgramLanguage, programReader } from './program/read-program.ts';
export { outlineOf, runnableUnits } from './runnable/runnable.ts';
export type { Minor, Outline, RunnableUnit } from './runnable/unit.ts';
export { readSettings, settingAt, stringsIn } from './settings/settings.ts';
export type { Decision, DeclaredSymbol, Symbols } from './symbols/symbol.ts';
export { symbolsOf } from './symbols/symbols.ts';
export { childrenOf, parseJavaScript } from './syntax/babel.ts';
export { UnreadableSource } from './syntax/unreadable.ts';
export {
  type Code,
  chainOf,
  contains,
  type Handler,
  lastName,
  type Primitive,
  partsOf,
  type Span,
  withoutAwait,
} from './tests/code.ts';
export type { Assertion, Callbacks, Hold, Hook, TestCase, Use, Value } from './tests/model.ts';
export { printBlock, printCode } from './tests/print.ts';
export { testReader } from './tests/read-tests.ts';
export { isReportedAs } from './tests/reported-as.ts';
export type { Scope } from './tests/scope.ts';
export { isPlainType } from './tests/shapes.ts';
export { checkNamed } from './tests/words.ts';
