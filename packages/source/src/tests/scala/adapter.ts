import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { findInClasses } from '../classes.ts';
import { lastName } from '../code.ts';
import { JVM_NAMES, java } from '../java/adapter.ts';
import { JUNIT } from '../java/junit.ts';
import { Lowering } from '../lowering.ts';
import type { Adapter } from '../model.ts';
import { catchesBy } from '../words.ts';
import { assertionsOf } from './assertions.ts';
import { SCALA } from './lower.ts';
import { parsable, repaired } from './repair.ts';
import { readScala } from './styles.ts';

export const scala: Adapter = {
  ...java,
  hasGetters: true,
  constructs: /^([A-Z]|new$)/,
  names: {
    ...JVM_NAMES,
    declaration: /\b(?:class|interface|object|trait|def)\s+(\w+)/g,
  },
  async loadParser() {
    const parse = await loadGrammar('scala');
    return (_, text) => {
      const { root, comments } = parse(parsable(text), plainTree);
      return new Lowering(text, SCALA).file({ root: repaired(root, text), comments });
    };
  },
  findTests: (module) =>
    findInClasses(module, {
      ...JUNIT,
      // A function that is named `testSomething` is a helper.
      testOf: (run, suite) => (module.mentions(/@Test\b/) ? JUNIT.testOf(run, suite) : undefined),
      hookOf: (run) => (run.name === 'afterEach' ? 'after' : JUNIT.hookOf(run)),
      blocks: readScala,
    }),
  assertionsOf,
  callbacksOf({ callee }) {
    if (callee.kind === 'name' && callee.name === 'Try') return { inline: true, captures: true };
    if (callee.kind === 'member' && callee.name === 'foreach') return { inline: true, over: callee.of };
    return lastName(callee) === 'withClue' ? { inline: true } : undefined;
  },
  catches: catchesBy('Throwable', {
    TestFailedException: 'RuntimeException Exception NonFatal',
    AssertionError: 'Error NonFatal',
    'unknown failure': 'NonFatal',
    '*': 'Exception NonFatal',
  }),
};
