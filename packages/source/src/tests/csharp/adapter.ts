import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { findInClasses } from '../classes.ts';
import { lastName } from '../code.ts';
import { Lowering } from '../lowering.ts';
import type { Adapter } from '../model.ts';
import { mayBeInherited } from '../names.ts';
import { catchesBy } from '../words.ts';
import { assertionsOf } from './assertions.ts';
import { ATTRIBUTES } from './attributes.ts';
import { CSHARP } from './lower.ts';

/** The grammar cannot read an `#if` that cuts through a statement, so each keeps only its first branch. */
function withFirstBranches(text: string): string {
  const isDropped: boolean[] = [];
  return text.replace(/^.*$/gm, (line) => {
    const directive = /^\s*#\s*(if|elif|else|endif)\b/.exec(line)?.[1];
    if (directive && directive !== 'if') isDropped.pop();
    if (directive && directive !== 'endif') isDropped.push(directive !== 'if');
    return directive || isDropped.includes(true) ? ' '.repeat(line.length) : line;
  });
}

export const csharp: Adapter = {
  hasGetters: true,
  overloadsEquality: true,
  constructs: /^new$/,
  names: {
    declaration: /\b(?:class|record|struct)\s+(\w+)|(\w+)(?:<[\w, ]+>)?\(\s*this\s/g,
    libraries:
      /^(System|Microsoft|Xunit|NUnit|Moq|NSubstitute|FluentAssertions|Shouldly|AutoFixture)\b|^(Fixture|TestContext|(Classic|Collection|String)?Assert)$/,
    frameworkBases: /^I[A-Z]/,
    implicitThis: true,
  },
  async loadParser() {
    const parse = await loadGrammar('csharp');
    return (_, text) => {
      const to = new Lowering(text, CSHARP);
      try {
        return to.file(parse(`${text}\n`, plainTree));
      } catch {
        return to.file(parse(`${withFirstBranches(text)}\n`, plainTree));
      }
    };
  },
  findTests: (module) => findInClasses(module, ATTRIBUTES),
  assertionsOf,
  callbacksOf: ({ callee }) =>
    callee.kind === 'member' && callee.name === 'ForEach' ? { inline: true, over: callee.of } : undefined,
  catches: catchesBy('Exception', { AssertException: 'XunitException AssertFailedException' }),
  mayCheck: (_, call, scope) => lastName(call) !== 'nameof' && mayBeInherited(call, scope),
};
