import { type Code, entry, lastName, name } from '../code.ts';
import type { Hold, TestCase } from '../model.ts';
import type { Scope } from '../scope.ts';

export type Marks = Pick<TestCase, 'holds' | 'tables' | 'declared'> & { fixtures: string[] };

function holdOf(word: string, args: Code[]): Hold['by'] | undefined {
  if (word === 'skip') return 'skipped';
  const condition = entry(args, 'condition') ?? args.find((arg) => arg.kind !== 'pair');
  // pytest evaluates a condition that is a string.
  const truth =
    condition?.kind === 'literal' && typeof condition.value !== 'string' ? Boolean(condition.value) : undefined;
  if (word === 'xfail' || word === 'expectedFailure')
    return !condition || truth ? 'expected-to-fail' : truth === undefined ? 'conditional-skip' : undefined;
  if (!/^(skip_?(if|unless)\w*|importorskip)$/i.test(word)) return undefined;
  // What a project's own `skip_if_fewer_gpus_than(2)` is given is no condition.
  if (truth === undefined || !/(if|unless)$/i.test(word)) return 'conditional-skip';
  return truth === /unless/i.test(word) ? undefined : 'skipped';
}

/** `slow = pytest.mark.skip(…)` makes `@slow` a skip. */
function spelledOut(mark: Code, scope: Scope): Code[] {
  if (mark.kind === 'collection')
    return mark.items.flatMap((item) => (item.kind === 'collection' ? [] : spelledOut(item, scope)));
  const held = mark.kind === 'name' ? scope.find(mark.name)?.code : undefined;
  return [held?.kind === 'call' || (held?.kind === 'member' && held.of.kind !== 'import') ? held : mark];
}

/** What the decorators of a test, class or module say, and the `pytestmark` and skips in its `body`. */
export function marksOf(decorators: readonly Code[], body: readonly Code[], scope: Scope): Marks {
  const marks: Marks = { holds: [], tables: [], declared: [], fixtures: [] };
  const written = [...decorators];
  for (const code of body) {
    const value = code.kind === 'assign' ? code.value : code;
    const target = code.kind === 'assign' ? lastName(code.target) : '';
    if (
      value &&
      (target === 'pytestmark' ||
        (/^(skip|importorskip)$/.test(lastName(value)) && !(target && lastName(value) === 'skip')))
    )
      written.push(value);
    if (target === '__test__' && value?.kind === 'literal' && !value.value)
      marks.holds.push({ by: 'skipped', at: code });
    if (code.kind === 'branch' && code.yes.some((each) => each.kind === 'call' && lastName(each) === 'skip'))
      marks.holds.push({ by: 'conditional-skip', at: code });
  }
  for (const at of written) {
    for (const mark of spelledOut(at, scope)) {
      const word = lastName(mark);
      const args = mark.kind === 'call' ? mark.args : [];
      const by = holdOf(word, args);
      if (by) marks.holds.push({ by, at });
      const table =
        word === 'parametrize'
          ? (entry(args, 'argvalues') ?? args[1])
          : /^(expand|parameterized)$/.test(word)
            ? args[0]
            : undefined;
      if (table) marks.tables.push(table);
      if (word === 'parametrize' && table?.kind === 'collection' && table.items.length === 0)
        marks.holds.push({ by: 'skipped', at });
      if (word === 'usefixtures')
        marks.fixtures.push(...args.flatMap((arg) => (arg.kind === 'literal' ? String(arg.value) : [])));
      if (/^(raises|image_comparison|mpl_image_compare|check_figures_equal|array_compare)$/.test(word))
        marks.declared.push({
          at,
          matcher: word === 'raises' ? 'throws' : 'snapshot',
          subject: name(at, 'test'),
          expected: args,
        });
    }
  }
  return marks;
}
