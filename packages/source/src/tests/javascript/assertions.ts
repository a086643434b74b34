import { readSettings, settingAt } from '../../settings/settings.ts';
import { type Code, chainOf, contains, type Link, lastName, literal, literalIn, name, operation } from '../code.ts';
import type { Assertion, Use } from '../model.ts';
import type { Module } from '../module.ts';
import type { Scope } from '../scope.ts';
import { foldersAbove, perTree } from '../support.ts';
import { assertionFor, isMatcher } from './matchers.ts';

const CONNECTIVE =
  /^(to|be|been|is|that|which|and|has|have|with|at|of|same|but|does|still|also|not|deep|nested|own|ordered|any|all|a|an|itself|eventually|resolves|rejects|withContext|always|should|then|catch|finally)$/;
/** Chai checks when these are read. */
const GETTER = /^(ok|true|false|null|undefined|exist|called(Once|Twice)?|rejected)$/;
const QUERY =
  /^((get|find)(All)?By(Role|LabelText|PlaceholderText|Text|DisplayValue|AltText|Title|TestId)|waitFor(Selector|Function|ElementToBeRemoved|URL|Response|Request|Event|XPath))$/;
const CONTEXT_CHECK =
  /^(pass|fail|not|is[A-Z]\w*|not[A-Z]\w*|has\w*|type|rejects|resolves|resolveMatch|emits|\w+Equals?|dom|verifySteps)$/;
const PLAYWRIGHT = /['"](@playwright\/test|playwright)['"]|\(\s*\{[^}]*\bpage\b/;
const LISTENS = /^(on|once|add(Event)?Listener|subscribe)$/;
const UNFINISHED: Assertion[] = [{ matcher: 'unfinished' }];

const dependsOnJasmine = perTree((tree, folder) => {
  const manifest = readSettings(tree, `${folder}package.json`);
  const names = ['dependencies', 'devDependencies'].flatMap((key) => Object.keys(settingAt(manifest, key) ?? {}));
  return names.some((name) => /^(karma-)?jasmine(-core|-node|-browser-runner)?$/.test(name));
});

const recording = new WeakMap<Module, boolean>();

/** Jasmine's `expect` records a failure and throws nothing. */
function expectRaises(module: Module): string | undefined {
  const records =
    recording.get(module) ??
    (!module.scope.find('expect') &&
      (/\bjasmine\./.test(module.text) ||
        foldersAbove(module.file).some((folder) => dependsOnJasmine(module.project.tree, folder))));
  recording.set(module, records);
  return records ? undefined : 'Error';
}

/** What follows `expect(subject)` or `subject.should`. */
function finish(subject: Code, links: Link[], use: Use, raises: string | undefined): Assertion[] | undefined {
  const assertions: Assertion[] = [];
  const has = (word: string): boolean => links.some((link) => link.name === word);
  const rejection = has('rejects') ? operation(subject, 'rejection', [subject]) : undefined;
  let negated = false;
  for (const { name, args } of links) {
    if (name === 'not' && !args) negated = true;
    else if (name === '' || (CONNECTIVE.test(name) && !(args && /^(a|an|be|is)$/.test(name)))) continue;
    else if (args || GETTER.test(name) || !(isMatcher(name) || /^to[A-Z]/.test(name))) {
      const word = has('deep') && /^eq/.test(name) ? 'eql' : name;
      const made = assertionFor(word, rejection && !name.startsWith('toThrow') ? rejection : subject, args ?? []);
      assertions.push({
        ...made,
        negated: negated !== (made.negated ?? false),
        raises,
        async: has('resolves') || has('rejects') || has('eventually'),
      });
    }
  }
  if (assertions.length > 0) return assertions;
  return use === 'used' ? undefined : [{ matcher: 'unfinished', subject }];
}

/** `assert.equal(actual, expected)` and `t.is(actual, expected)`. */
function assertStyle({ name, args, code }: Link, use: Use, raises: string | undefined): Assertion[] | undefined {
  if (!args) return use === 'dropped' ? UNFINISHED : undefined;
  if (name === 'fail') return [{ matcher: 'fail', raises }];
  if (name === 'pass') return [{ matcher: 'truthy', subject: literal(code, true), counted: true }];
  const [subject = literal(code, undefined), ...rest] = args;
  // After a function, a string is the message to show, not the one to expect.
  const expected = /throws|rejects/i.test(name) && rest.length === 1 && rest[0]?.kind === 'literal' ? [] : rest;
  const made = assertionFor(name === 'strict' ? 'ok' : name, subject, expected);
  return [{ ...made, raises, counted: raises === undefined, async: /reject/i.test(name) }];
}

function ofContext(root: Link, links: Link[], from: string, use: Use): Assertion[] | undefined {
  const last = links.at(-1) ?? root;
  if (/^(skip|todo)$/.test(last.name) && last.args) {
    const [condition] = last.args;
    return [
      {
        matcher: 'skip',
        subject: condition?.kind === 'literal' && typeof condition.value === 'string' ? undefined : condition,
      },
    ];
  }
  if (links.length === 0 && root.args && from)
    return root.args[0]?.kind === 'call' || typeof literalIn(root.args[0]) === 'string'
      ? [{ matcher: 'fail' }]
      : undefined;
  if (/^(plan|expect)$/.test(last.name) && links.length === 1 && last.args?.[0]?.kind === 'literal')
    return [{ matcher: 'count', expected: last.args }];
  if (links[0]?.name === 'assert' && links.length === 2) return assertStyle(last, use, 'Error');
  const check = links[0];
  return check?.args && (isMatcher(check.name) || CONTEXT_CHECK.test(check.name))
    ? assertStyle(check, use, undefined)
    : undefined;
}

function ofCypress(links: Link[]): Assertion[] | undefined {
  const firstCheck = links.findIndex(({ name }) => /^(should|and)$/.test(name));
  const subject = links[firstCheck - 1]?.code;
  if (!subject) {
    const query = links.findLast(({ name }) => /^(get|find|contains|wait)$/.test(name) || QUERY.test(name));
    if (!query || (query.name === 'wait' && typeof literalIn(query.args?.[0]) === 'number')) return undefined;
    // Before an action it only finds the element to act on.
    return [{ matcher: query === links.at(-1) ? 'present' : 'finds', subject: query.code, strength: 'existence' }];
  }
  return links.slice(firstCheck).flatMap(({ name, args = [] }): Assertion[] => {
    if (!/^(should|and)$/.test(name)) return [];
    const [words, ...expected] = args;
    const matcher = String(literalIn(words) ?? 'should');
    return [
      {
        matcher,
        subject,
        expected,
        strength: expected.length === 0 ? 'existence' : /contain|include|match/.test(matcher) ? 'partial' : 'exact',
      },
    ];
  });
}

/** supertest's `.expect(200)`, and sinon's and nock's promises to verify. */
function ofRequest(links: Link[], scope: Scope): Assertion[] {
  const subject = links[links.findIndex(({ name }) => name === 'expect') - 1]?.code;
  return links.flatMap(({ name, args }): Assertion[] => {
    if (name !== 'expect' || !args) return [];
    const expected = args.filter(
      (arg) =>
        arg.kind !== 'function' && !(arg.kind === 'name' && /^(done|cb|next)$/.test(arg.name) && scope.find(arg.name)),
    );
    return [{ matcher: 'responds', subject, expected, strength: 'exact', raises: 'Error', async: true }];
  });
}

/** The chain, continued backwards through a variable that holds its start: `const that = expect(x)`. */
function wholeChain(code: Code, scope: Scope): Link[] {
  const links = chainOf(code);
  const [root] = links;
  const held = root && !root.args && links.length > 1 ? scope.find(root.name)?.code : undefined;
  if (held?.kind !== 'call' && held?.kind !== 'member') return links;
  const start = chainOf(held);
  return start[0]?.name === 'expect' && start[0].args ? [...start, ...links.slice(1)] : links;
}

function ofExpect(links: Link[], scope: Scope, use: Use): Assertion[] | undefined {
  const at = links.findIndex(({ args }) => args);
  const start = links[at];
  if (!start?.args) return undefined;
  if (/^(assertions|hasAssertions)$/.test(start.name)) return [{ matcher: 'count', expected: start.args }];
  if (/^(fail|unreachable)$/.test(start.name)) return [{ matcher: 'fail', raises: 'Error' }];
  if (at > 0 && !/^(soft|poll|element|expect)$/.test(start.name)) return [];
  const subject = start.args[0] ?? literal(start.code, undefined);
  const assertions = finish(
    subject,
    links.slice(at + 1),
    use,
    start.name === 'soft' ? undefined : expectRaises(scope.module),
  );
  return start.name === 'expectTypeOf' ? assertions?.map((each) => ({ ...each, raises: undefined })) : assertions;
}

function ofChain(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  const all = wholeChain(code, scope);
  const [root, ...links] = all;
  const last = all.at(-1);
  if (!root || !last) return undefined;
  const head = root.name ? name(code, root.name) : root.code.kind === 'import' ? root.code : undefined;
  const start = head && scope.resolve(head);
  const outer = start?.is === 'outside' ? start : undefined;
  const word = (outer?.origin === 'library' && (outer.path.at(-1) ?? (root.name || outer.from))) || root.name;
  const isOwn = start?.is === 'code' && start.code.kind === 'function';
  const finished = links.some(({ name }) => /^to($|[A-Z])/.test(name));

  if (/^expect(TypeOf|Async)?$/.test(word) ? !isOwn || finished : /^expect/.test(word) && root.args && finished)
    return ofExpect(all, scope, use);
  if (
    links[0]?.name === 'expect' &&
    !root.args &&
    (outer?.origin === 'context' ? finished : /^(chai|globalThis|global|window)$/.test(word))
  )
    return ofExpect(links, scope, use);
  if (word === 'cy') return ofCypress(all);
  if (outer?.origin === 'context' && !outer.path.includes('()'))
    return ofContext(root, links, outer.path.length === 0 ? outer.from : '', use);
  if (
    last.args &&
    (/^(this|test)\.(skip|fixme|fail)$/.test(`${root.name}.${last.name}`) ||
      (word === 'pending' && outer?.origin === 'global'))
  )
    return [
      {
        matcher: last.name === 'fail' ? 'expect failure' : 'skip',
        subject: root.name === 'test' ? last.args[0] : undefined,
      },
    ];
  if (word === 'fail' && root.args && outer?.origin === 'global')
    return [{ matcher: 'fail', raises: expectRaises(scope.module) }];

  const fromAssert = outer?.origin === 'library' && /^(node:|power-|uvu\/)?assert(\/strict)?$/.test(outer.from);
  const assertAt =
    fromAssert || (word === 'assert' && !isOwn)
      ? 0
      : /^(chai|sinon|sandbox)$/.test(word) && links[0]?.name === 'assert'
        ? 1
        : -1;
  if (assertAt >= 0 && !outer?.path.includes('()') && !/^[A-Z]/.test(last.name)) {
    const check = all.find(({ args }) => args) ?? last;
    const isBare = check === root || check.name === '';
    return assertStyle(isBare ? { ...check, name: outer?.path.at(-1) ?? 'ok' } : check, use, 'Error');
  }
  const should = all.findIndex(({ name }) => name === 'should');
  if (should === 0 && last.args && !root.args)
    return finish(last.args[0] ?? code, [...links.slice(0, -1), { ...last, args: last.args.slice(1) }], use, 'Error');
  if (should >= 0 && should < all.length - 1) {
    const subject = all[should]?.args?.[0] ?? all[should - 1]?.code;
    return subject && finish(subject, all.slice(should + 1), use, 'Error');
  }
  if (links.some(({ name, args }) => name === 'expect' && args)) return ofRequest(all, scope);
  if (!last.args) return undefined;
  if (/^(assertType|expect(Not)?(Type|Assignable|Error))$/.test(word) && links.length === 0)
    return [{ matcher: 'compiles', subject: last.args[0] }];
  if (
    /^(verify|verifyAndRestore|done)$/.test(last.name) &&
    links.length > 0 &&
    last.args.length === 0 &&
    use !== 'used' &&
    start?.is !== 'code'
  )
    return [{ matcher: 'verified', subject: all.at(-2)?.code, strength: 'existence', raises: 'Error' }];
  // Playwright's `getBy…` only describes an element.
  if (QUERY.test(last.name) && !(last.name.startsWith('get') && word !== 'screen' && scope.module.mentions(PLAYWRIGHT)))
    return [{ matcher: use === 'used' ? 'finds' : 'present', subject: code, strength: 'existence', raises: 'Error' }];
  return undefined;
}

export function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  if (code.kind !== 'call' && (code.kind !== 'member' || (use === 'used' && !GETTER.test(code.name)))) return undefined;
  const assertions = ofChain(code, scope, use);
  if (!scope.find('done')?.value) return assertions;
  // The test times out unless the callback that calls `done` is reached.
  const awaitsEvent =
    code.kind === 'call' &&
    LISTENS.test(lastName(code)) &&
    contains(code.args, (part) => part.kind === 'name' && part.name === 'done');
  return assertions?.map((each) => ({ ...each, counted: true })) ?? (awaitsEvent ? [{ matcher: 'finds' }] : undefined);
}
