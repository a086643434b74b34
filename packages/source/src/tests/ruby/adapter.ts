import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { findInClasses } from '../classes.ts';
import { Lowering } from '../lowering.ts';
import type { Adapter } from '../model.ts';
import { catchesBy } from '../words.ts';
import { assertionsOf } from './assertions.ts';
import { RUBY_TESTS } from './find.ts';
import { rubyRules } from './lower.ts';

// The language's, and those of RSpec, Rails, Capybara and FactoryBot that check nothing.
const HARMLESS =
  /^([A-Z]\w*|puts|pp?|print|warn|sleep|require(_relative)?|load|loop|lambda|proc|format|rand|srand|system|send|catch|throw|super|eval|binding|it|__\w+__|_\d|eql?|equal|be(_\w+)?|include|match|subject|described_class|allow\w*|receive\w*|(instance_|class_|object_)?(double|spy)|stub\w*|mock|any\w+|\w+_including|and_\w+|create(_list)?|build(_\w+)?|attributes_for|get|post|put|patch|delete|head|request|response|visit|page|render\w*|travel\w*|freeze_time|aggregate_failures|capture_\w+|perform_enqueued_jobs|\w+_(path|url))$/;

export const ruby: Adapter = {
  hasGetters: true,
  overloadsEquality: true,
  constructs: /^new$/,
  changesArguments: true,
  names: {
    declaration: /^\s*(?:class|module)\s+(?:\w+::)*(\w+)|\bdef\s+(?:self\.)?(\w+\??)|\blet!?\(:(\w+)/gm,
    libraries: /^(RSpec|Minitest|MiniTest|Test|ActiveSupport)$/,
    frameworkBases: /^(Test|TestCase|Spec)$/,
    implicitThis: true,
    mixesIn: true,
  },
  async loadParser() {
    const parse = await loadGrammar('ruby');
    return (_, text) => new Lowering(text, rubyRules()).file(parse(text, plainTree));
  },
  findTests: (module) => findInClasses(module, RUBY_TESTS),
  assertionsOf,
  callbacksOf({ callee }) {
    if (callee.kind === 'member' && /^each(_with_index|_pair)?$/.test(callee.name))
      return { inline: true, over: callee.of };
    return callee.kind === 'name' && callee.name === 'aggregate_failures' ? { inline: true } : undefined;
  },
  catches: catchesBy('Exception', {
    Assertion: 'Minitest::Assertion MiniTest::Assertion RSpec::Expectations::ExpectationNotMetError',
    '*': 'StandardError',
  }),
  // Any gem can add a method to every test.
  mayCheck: ({ origin }, { callee }) => origin === 'global' && callee.kind === 'name' && !HARMLESS.test(callee.name),
};
