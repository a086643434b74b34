import type { Block } from '../blocks.ts';
import { type Code, chainOf, isString, type Link, lastName, literal, literalIn } from '../code.ts';
import type { Scope } from '../scope.ts';
import { functionOf, returning } from '../shapes.ts';

const GROUPS = /^(should|must|can|when|which|that|-|>>)$/;
const SUITE = /^(describe|[fF]eature|suite|group)$/;
const TEST = /^(test|testM|it|they|property|[sS]cenario|ignore|pureTest)$/;

/** `"x" in new Fixture { }` and `"x" in withServer { }` run an expression. */
function asFunction(run: Code): Code<'function'> {
  return run.kind === 'function' ? run : functionOf(run, [], returning([run]));
}

/** In utest and specs2 the same word makes a group or a test. */
function holdsBlocks({ body }: Code<'function'>, scope: Scope): boolean {
  return body.some((each) => {
    const code = each.kind === 'exit' ? each.value : each;
    return code?.kind === 'call' && readScala(code, scope, false) !== undefined;
  });
}

function ofInfix(root: Link, links: Link[], scope: Scope): Block | undefined {
  const { name: word = '', args: [given] = [] } = links.at(-1) ?? {};
  if (!given) return undefined;
  const described = links.find(({ name, args }) => /^(should|must|can)$/.test(name) && isString(args?.[0]));
  const subject = isString(root.code) ? root.code : root.name === 'test' ? root.args?.[0] : undefined;
  const [head, tail] = [subject, described?.args?.[0]].map(literalIn);
  const title =
    head !== undefined && tail !== undefined
      ? literal(root.code, `${head} ${described?.name} ${tail}`)
      : (described?.args?.[0] ?? subject);
  if (!title || (!subject && !/^(it|they|ignore)$/.test(root.name))) return undefined;
  const run = asFunction(given);
  if (GROUPS.test(word)) {
    if (given.kind !== 'function' && (given.kind !== 'call' || !given.args.some((arg) => arg.kind === 'function')))
      return undefined;
    return { kind: /^(-|>>)$/.test(word) && !holdsBlocks(run, scope) ? 'test' : 'suite', title, run };
  }
  if (!/^(in|ignore|is)$/.test(word)) return undefined;
  if (word === 'in' && holdsBlocks(run, scope)) return { kind: 'suite', title, run };
  return { kind: 'test', title, run, hold: word !== 'in' || root.name === 'ignore' ? 'skipped' : undefined };
}

/** The styles of ScalaTest, munit, specs2, utest and ZIO Test. */
export function readScala(call: Code<'call'>, scope: Scope, inTest: boolean): Block | undefined {
  const [root, ...links] = chainOf(call);
  if (!root || inTest) return undefined;
  if (links.length > 0) return ofInfix(root, links, scope);
  const [first, ...rest] = call.args;
  const given = rest.at(-1);
  if (/^(before|after)$/.test(root.name) && first?.kind === 'function')
    return { kind: root.name === 'before' ? 'before' : 'after', run: first };
  if (!first || !given || first.kind === 'function') return undefined;
  // munit: `test("x".ignore)`.
  const [named, ...options] = isString(chainOf(first)[0]?.code) ? chainOf(first) : [];
  const title = named?.code ?? first;
  if (SUITE.test(root.name) && named)
    return { kind: 'suite', title, run: functionOf(call, [], given.kind === 'function' ? given.body : rest) };
  if (!TEST.test(root.name) || (!named && given.kind !== 'function') || scope.resolve(call.callee)?.is === 'code')
    return undefined;
  const run = asFunction(given);
  const has = (word: string): boolean => options.some((option) => lastName(option.code) === word);
  const hold = root.name === 'ignore' || has('ignore') ? 'skipped' : has('fail') ? 'expected-to-fail' : undefined;
  return {
    kind: root.name === 'test' && holdsBlocks(run, scope) ? 'suite' : 'test',
    title,
    run,
    hold,
    only: has('only'),
  };
}
