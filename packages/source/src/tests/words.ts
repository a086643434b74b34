import { type Code, chainOf, entry, type Link, lastName, literal, member, name, type Primitive } from './code.ts';
import type { Assertion, Use } from './model.ts';
import type { Scope } from './scope.ts';

/** `takes` is how many values it is given beside the subject; what follows them is a message. */
type Word = { takes: number; make(subject: Code, expected: Code[]): Assertion };

const PREFIX =
  /^(assert|should|must|will|to(?=be|have|eq|contain|match|throw)|are|is(?!sue)|be(?!tween|gin|long)|does|has|have)+/;

function against(matcher: string, takes = 1, negated = false): Word {
  return { takes, make: (subject, expected) => ({ matcher, subject, expected, negated }) };
}

function being(value: Primitive, negated = false): Word {
  return { takes: 0, make: (subject) => ({ matcher: 'equal', subject, negated, expected: [literal(subject, value)] }) };
}

function sized(size?: number): Word {
  return {
    takes: size === undefined ? 1 : 0,
    make: (subject, expected) => ({
      matcher: 'equal',
      subject: member(subject, subject, 'size'),
      expected: size === undefined ? expected : [literal(subject, size)],
    }),
  };
}

/** The libraries of eight languages use few words for the same things, once case, `_` and prefixes are dropped. */
const TABLE: [string, Word][] = [
  [
    'equal equals eq eql equalto == === strictequal arrayequals iterableequals contentequals sequenceequal equivalent equivalentto result',
    against('equal'),
  ],
  ['ne != !== !=', against('equal', 1, true)],
  ['same sameas sameinstance sameinstanceas thesameinstanceas identicalto', against('same')],
  ['true truthy', against('truthy', 0)],
  ['false falsy falsey', against('truthy', 0, true)],
  ['null nil', being(null)],
  ['nonnull', being(null, true)],
  ['zero', being(0)],
  ['empty', sized(0)],
  ['single', sized(1)],
  ['size count length', sized()],
  ['greater greaterthan >', against('>')],
  ['greaterorequal greaterthanorequal greaterthanorequalto greaterorequalto >=', against('>=')],
  ['less lessthan <', against('<')],
  ['lessorequal lessthanorequal lessthanorequalto lessorequalto <=', against('<=')],
  ['contain contains include includes containsstring stringcontainsstring item', against('contains')],
  ['match matches matchesregularexpression regexp', against('matches')],
  ['instanceof aninstanceof kindof akindof type oftype instanceoftype assignablefrom a an', against('instance of')],
];

const WORDS = new Map(TABLE.flatMap(([words, word]) => words.split(' ').map((each) => [each, word] as const)));
const EXACT = /exactly|equal|snapshot|closeto|indelta|status$|^message$/;

function parse(written: string): { bare: string; negated: boolean } {
  const lower = written.replaceAll('_', '').toLowerCase().replace(PREFIX, '');
  const negation = /^(refute|wont|not(?!ice|if|hing)|nt)/.exec(lower)?.[0] ?? '';
  return { bare: lower.slice(negation.length).replace(PREFIX, ''), negated: negation !== '' };
}

/** How many values a known word is given beside the subject. */
export function valuesTakenBy(written: string): number | undefined {
  return WORDS.get(parse(written).bare)?.takes;
}

export function positional(args: readonly Code[] = []): Code[] {
  return args.filter((arg) => arg.kind !== 'pair');
}

/** `assert { a == b }` checks the value of its block, and `throws { f() }` what the block does. */
export function unwrapped(code: Code): Code {
  const [only, ...more] = code.kind === 'function' && code.params.length === 0 ? code.body : [];
  if (!only || more.length > 0) return code;
  return only.kind === 'exit' && only.how === 'return' ? (only.value ?? code) : only;
}

function isGiven(code: Code): boolean {
  return code.kind === 'literal' || (code.kind === 'operation' && code.operator === 'template');
}

/** What a check is made of that is known only by its name. */
export function checkNamed({ callee, args }: Code<'call'>): Assertion {
  const receiver =
    callee.kind === 'member' && !/^(this|super|[A-Z].*)$/.test(lastName(callee.of)) ? callee.of : undefined;
  const [subject, ...expected] = receiver ? [receiver, ...args] : args;
  return subject && isGiven(subject)
    ? { matcher: lastName(callee), expected: args }
    : { matcher: lastName(callee), subject, expected };
}

/** The assertion that a word makes of `subject`. A word that says no more than "should be" compares for equality. */
export function assertionFor(written: string, subject: Code, args: readonly Code[] = []): Assertion {
  const { bare, negated } = parse(written);
  const values = args.map((arg) => (arg.kind === 'pair' && arg.key === '<>' ? arg.value : arg));
  const word = WORDS.get(bare || (values.length > 0 ? 'equal' : 'true'));
  // Under another name, as in `be_within(1).of(2)`, a word may be given less than it takes.
  if (word && values.length >= word.takes) {
    const made = word.make(unwrapped(subject), values.slice(0, word.takes));
    return { ...made, negated: negated !== (made.negated ?? false) };
  }
  if (/throw|raise|^fails|intercept/.test(bare)) return { ...throwing(subject, values), negated };
  const strength = EXACT.test(bare) && !negated ? 'exact' : undefined;
  // `assert_response :success` names only what is expected.
  if (isGiven(subject)) return { matcher: written, expected: [subject, ...values], strength };
  return { matcher: written, subject, expected: values, strength };
}

export function throwing(subject: Code | undefined, expected: readonly Code[]): Assertion {
  const [type, ...more] = expected.filter((each) => each.kind !== 'function');
  const named = type?.kind === 'member' && type.name === 'class' ? type.of : type;
  const isBroad = !named || /^(Exception|Throwable|StandardError)$/.test(lastName(named));
  return {
    matcher: 'throws',
    subject: subject && unwrapped(subject),
    expected: named ? [named, ...more] : [],
    strength: more.length > 0 ? 'exact' : isBroad ? 'existence' : 'partial',
  };
}

const SUBJECT_FIRST = /greater|less|includes|operator|predicate|respond|instanceoftype/i;

/** `assertEquals(expected, actual, message)` and its family, with any leading message already taken off. */
export function expectedFirst(written: string, code: Code<'call'>, given = positional(code.args)): Assertion {
  const type = entry(code.args, '<>');
  const { bare, negated } = parse(written);
  if (/throw|raise|^fails|intercept/.test(bare)) {
    const run = given.findLast((arg) => arg.kind === 'function') ?? given.at(-1);
    const types = type ? [type] : given.slice(0, 1).filter((arg) => arg !== run);
    return { ...throwing(run, types), negated };
  }
  const named = ['expected', 'actual', 'obtained'].flatMap((key) => entry(code.args, key) ?? []);
  const [first, second] = [...given, ...named];
  const takes = bare ? valuesTakenBy(written) : 0;
  if (!first) return { matcher: written, expected: code.args };
  if (takes === undefined) return assertionFor(written, first, given.slice(1));
  if (takes === 0 || !second) return assertionFor(written, first, takes > 0 && type ? [type] : []);
  return SUBJECT_FIRST.test(written) ? assertionFor(written, first, [second]) : assertionFor(written, second, [first]);
}

/** The chain, continued backwards through a variable that holds its start: `that = assertThat(x)`. */
export function wholeChain(code: Code, scope: Scope, starts: RegExp): Link[] {
  const links = chainOf(code);
  const [root] = links;
  const held = root && !root.args && links.length > 1 ? scope.find(root.name)?.code : undefined;
  const start = held?.kind === 'call' ? chainOf(held) : [];
  return starts.test(start.at(-1)?.name ?? '') ? [...start, ...links.slice(1)] : links;
}

/** What the link at `index` is called on. */
export function receiverAt(links: readonly Link[], index: number, whole: Code): Code {
  return links[index - 1]?.code ?? name(whole, 'subject');
}

/** An expectation that nothing finishes here. If it is kept or handed on, something else may. */
export function unfinished(subject: Code | undefined, use: Use): Assertion[] {
  return [{ matcher: use === 'used' ? 'unknown' : 'unfinished', subject }];
}

/**
 * The checks of `.isEqualTo(1).hasSize(2)`. Links that match `passes` check nothing, and any that `narrows` go on with a
 * part of the subject.
 */
export function fluent(start: Code, links: readonly Link[], use: Use, passes: RegExp, narrows?: RegExp): Assertion[] {
  const assertions: Assertion[] = [];
  let [subject, negated] = [start, false];
  for (const { name: word, args = [], code } of links) {
    if (/^not$/i.test(word) && args.length === 0) negated = true;
    else if (narrows?.test(word) && code !== links.at(-1)?.code) subject = code;
    else if (word && !passes.test(word)) {
      const made = assertionFor(word, subject, args);
      assertions.push({ ...made, negated: negated !== (made.negated ?? false) });
      negated = false;
    }
  }
  return assertions.length > 0 ? assertions : unfinished(start, use);
}

/** `verify(mock).send(1)`: the call that a mock must have received, and how often. */
export function mockCheck(mock: Code, { name: method, args = [] }: Link, times?: Code): Assertion[] {
  const subject = member(mock, mock, method);
  const called: Assertion = { matcher: 'called with', subject, expected: args };
  return times ? [called, { matcher: 'called times', subject, expected: [times] }] : [called];
}

export function raising(raises: string | undefined, assertions: Assertion[] | undefined): Assertion[] | undefined {
  return assertions?.map((each) => (each.matcher === 'expects call' ? each : { raises, ...each }));
}

/** Whether the project's own test support defines what is called, and with that many arguments. */
export function isOwn({ callee, args }: Code<'call'>, scope: Scope): boolean {
  const value = scope.resolve(callee);
  if (value?.is !== 'code' || value.code.kind !== 'function') return false;
  const count = args.filter((arg) => arg.kind !== 'pair' || arg.key !== '<>').length;
  return [value, ...(value.overloads ?? [])].some(
    (each) =>
      each.is === 'code' &&
      each.code.kind === 'function' &&
      (each.code.params.length >= count || each.code.params.some(({ position }) => position === -1)),
  );
}

/** Gives `Adapter.catches` from what each error that a check raises derives from. */
export function catchesBy(
  everything: string,
  ancestors: Record<string, string>,
): (type: string, raised: string) => boolean {
  const known = new Map(Object.entries(ancestors).map(([raised, types]) => [raised, types.split(' ')]));
  return (type, raised) =>
    type === raised || type === everything || (known.get(raised) ?? known.get('*') ?? []).includes(type);
}
