import type { Block } from '../blocks.ts';
import { argumentsOf, type Conventions, decoratorNamed, headOf, heldBy, isForgotten } from '../classes.ts';
import { type Code, chainOf, lastName, name } from '../code.ts';
import type { Scope } from '../scope.ts';
import { functionOf } from '../shapes.ts';
import { throwing } from '../words.ts';

/** Pest: `it('…', fn)->with(rows)->skip()`. */
function readPest(call: Code<'call'>, _scope: Scope, inTest: boolean): Block | undefined {
  const [root, ...links] = chainOf(call);
  const [title, given] = root?.args ?? [];
  if (inTest || !root || !title) return undefined;
  if (/^(before|after)Each$/.test(root.name))
    return { kind: root.name === 'beforeEach' ? 'before' : 'after', run: title };
  if (!/^(it|test|todo|arch|describe)$/.test(root.name)) return undefined;
  const linked = (word: RegExp) => links.find((link) => word.test(link.name));
  const [skip, throws] = [linked(/^(skip\w*|todo)$/), linked(/^(throws(If|Unless)?|fails)$/)];
  const [condition] = skip?.args ?? [];
  const isSure =
    /^(skip|todo)$/.test(skip?.name ?? '') && (!condition || (condition.kind === 'literal' && condition.value));
  const isHigherOrder = !given && links.some((link) => !/^(skip|todo|group|only)$/.test(link.name));
  const run = isHigherOrder ? functionOf(call, [], [call]) : given;
  return {
    kind: root.name === 'describe' ? 'suite' : 'test',
    title,
    run,
    hold: isSure || !run ? 'skipped' : skip ? 'conditional-skip' : undefined,
    only: linked(/^only$/) !== undefined,
    table: linked(/^with$/)?.args?.[0],
    declared: throws ? [{ ...throwing(name(call, 'test'), throws.args ?? []), at: throws.code }] : [],
  };
}

/** PHPUnit, Pest, Codeception and phpspec. */
export const PHP_TESTS: Conventions = {
  testOf(run, { type, scope: { module } }) {
    if (!type?.name) return undefined;
    const title = run.name ?? '';
    const isHidden = decoratorNamed(run, /^(private|protected)$/) !== undefined;
    const isMarked = decoratorNamed(run, /^(@test|Test)$/) !== undefined;
    const isByStyle = type.name.endsWith('Cest')
      ? !title.startsWith('_')
      : type.name.endsWith('Spec') && /^its?_/.test(title);
    if (
      isMarked ||
      (isByStyle && !isHidden) ||
      (title.startsWith('test') && !isHidden && (type.bases.length > 0 || decoratorNamed(type, /^abstract$/)))
    ) {
      if (decoratorNamed(run, /^(static|abstract)$/) && !isMarked) return undefined;
      const expected = decoratorNamed(run, /^@expectedException$/);
      return {
        holds: heldBy('conditional-skip', decoratorNamed(run, /^(@requires|Requires\w+)$/)),
        declared: expected ? [{ ...throwing(name(run, 'test'), argumentsOf(expected)), at: headOf(run, module) }] : [],
      };
    }
    const isBare = run.decorators.every((each) => !/^([A-Z]|@(before|after)|static$)/.test(lastName(each)));
    return isBare &&
      type.name.endsWith('Test') &&
      (!isHidden || title.startsWith('test')) &&
      isForgotten(run, type, module)
      ? { holds: heldBy('not-collected', headOf(run, module)) }
      : undefined;
  },
  hookOf: ({ name: title = '' }) =>
    title === 'setUp' ? 'before' : /^(tearDown|assertPostConditions)$/.test(title) ? 'after' : undefined,
  blocks: readPest,
};
