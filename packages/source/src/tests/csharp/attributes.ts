import {
  argumentsOf,
  type Conventions,
  decoratorNamed,
  headOf,
  heldBy,
  isForgotten,
  isNeverNamed,
} from '../classes.ts';
import { type Code, entry, lastName, name } from '../code.ts';
import type { Hold, TestCase } from '../model.ts';
import { listOf } from '../shapes.ts';
import { throwing } from '../words.ts';

const TEST = /^(\w*(Fact|Theory|TestMethod)|Test(Case(Source)?)?|Property)$/;

function holdsOf(code: Code<'function' | 'class'>): Hold[] {
  const args = code.decorators.filter((each) => /(Fact|Theory)$/.test(lastName(each))).flatMap(argumentsOf);
  const isConditional = entry(args, 'SkipUnless') ?? entry(args, 'SkipWhen');
  const skip = entry(args, 'Skip');
  return [
    ...heldBy(isConditional || skip?.kind === 'member' || skip?.kind === 'name' ? 'conditional-skip' : 'skipped', skip),
    ...heldBy('skipped', decoratorNamed(code, /^(Ignore|Explicit|Skip)$/)),
  ];
}

/** What the runner itself compares: a thrown error, or the value that the method returns. */
function declaredBy(run: Code<'function'>): TestCase['declared'] {
  return run.decorators.flatMap((at): TestCase['declared'] => {
    const [word, args, subject] = [lastName(at), argumentsOf(at), name(at, 'test')];
    if (word === 'ExpectedException') return [{ ...throwing(subject, args), at }];
    const result = entry(args, 'ExpectedResult');
    if (result) return [{ matcher: 'equal', subject, expected: [result], at }];
    const givesValue = !/^(void|Task|ValueTask)$/.test(lastName(run.returns));
    return givesValue && /^(TestCaseSource|Property)$/.test(word) ? [{ matcher: 'holds', subject, at }] : [];
  });
}

/** xUnit, NUnit, MSTest and TUnit. */
export const ATTRIBUTES: Conventions = {
  testOf(run, { type, scope: { module } }) {
    if (decoratorNamed(run, TEST)) {
      const rows = run.decorators.filter((each) => /^(InlineData|TestCase|DataRow|Arguments)$/.test(lastName(each)));
      const tables =
        rows.length > 0
          ? [
              listOf(
                run,
                rows.map((row) => listOf(row, argumentsOf(row))),
              ),
            ]
          : [];
      return { holds: holdsOf(run), declared: declaredBy(run), tables };
    }
    const isBare =
      run.decorators.every((each) => each.kind === 'name') &&
      decoratorNamed(run, /^public$/) &&
      !decoratorNamed(run, /^(override|static|virtual)$/);
    if (!type) return undefined;
    const isAmongTests =
      /Tests?$/.test(type.name ?? '') ||
      type.body.some((each) => each.kind === 'function' && decoratorNamed(each, TEST));
    return isBare && isAmongTests && isForgotten(run, type, module)
      ? { holds: heldBy('not-collected', headOf(run, module)) }
      : undefined;
  },
  hookOf(run) {
    if (run.name === 'new' || decoratorNamed(run, /^(SetUp|TestInitialize)$/)) return 'before';
    return /^Dispose(Async)?$/.test(run.name ?? '') || decoratorNamed(run, /^(TearDown|TestCleanup)$/)
      ? 'after'
      : undefined;
  },
  holdsOf(type, { scope: { module } }) {
    const lacksTestClass =
      type.decorators.every((each) => /^(public|sealed)$/.test(lastName(each))) &&
      type.body.some((each) => each.kind === 'function' && decoratorNamed(each, /^TestMethod$/)) &&
      isNeverNamed(type.name ?? '', module);
    return [...holdsOf(type), ...heldBy('not-collected', lacksTestClass ? headOf(type, module) : undefined)];
  },
};
