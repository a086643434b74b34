import {
  argumentsOf,
  type Conventions,
  decoratorNamed,
  headOf,
  heldBy,
  isForgotten,
  isNeverNamed,
  type Marks,
  type Suite,
} from '../classes.ts';
import { type Code, entry, lastName, name, partsOf } from '../code.ts';
import type { Hold } from '../model.ts';
import { printCode } from '../print.ts';
import type { Scope } from '../scope.ts';
import { throwing } from '../words.ts';

const TEST = /^((?!Before|After)\w*Test|Test(Factory|Template)|Theory|Property)$/;
const MODIFIER = /^[a-z]/;

function isJupiter({ decorators }: Code<'function'>, scope: Scope): boolean {
  const imported = scope.module.scope.bindings.get('Test')?.code;
  const from = imported ? [imported] : scope.module.scope.wildcards;
  return (
    decorators.some((each) => printCode(each) === 'Test') &&
    from.some((each) => each.kind === 'import' && /^org\.junit\.jupiter\.api(\.Test)?$/.test(each.from))
  );
}

function holdsOf(code: Code<'function' | 'class'>): Hold[] {
  const enabled = entry(argumentsOf(decoratorNamed(code, TEST)), 'enabled');
  return [
    ...heldBy('skipped', decoratorNamed(code, /^(Disabled|Ignore)$/)),
    ...heldBy('skipped', enabled?.kind === 'literal' && !enabled.value ? enabled : undefined),
    ...heldBy('conditional-skip', decoratorNamed(code, /^(Dis|En)abled(If|On|For|In)/)),
    ...heldBy('expected-to-fail', decoratorNamed(code, /^(ExpectedToFail|FailsWith|PendingFeature)$/)),
  ];
}

function marksOf(run: Code<'function'>, annotation?: Code): Marks {
  const args = argumentsOf(annotation);
  const expected = entry(args, 'expected') ?? entry(args, 'expectedExceptions');
  const declared = expected ? [{ ...throwing(name(run, 'test'), [expected]), at: expected }] : [];
  // jqwik's property, and what a factory returns, are checked by the runner.
  const holds = lastName(annotation) === 'Property' && /^boolean$/i.test(lastName(run.returns));
  const tables = argumentsOf(decoratorNamed(run, /^(Value|Csv)Source$/))
    .map((arg) => (arg.kind === 'pair' ? arg.value : arg))
    .filter((arg) => arg.kind === 'collection');
  return {
    holds: holdsOf(run),
    declared: holds && annotation ? [{ matcher: 'holds', subject: name(run, 'property'), at: annotation }] : declared,
    tables,
  };
}

/** JUnit 3 runs a method for its name, and TestNG every public method of an annotated class. */
function runsUnmarked(run: Code<'function'>, { lineage, scope }: Suite): boolean {
  if (decoratorNamed(run, /^(private|protected|static|Override|override|DataProvider|(Before|After)\w*)$/))
    return false;
  if (scope.module.mentions(/org\.testng/) && lineage.some((type) => decoratorNamed(type, /^Test$/)))
    return decoratorNamed(run, /^public$/) !== undefined;
  const hasAnnotated = lineage.some(({ body }) =>
    body.some((each) => each.kind === 'function' && decoratorNamed(each, TEST)),
  );
  const extendsTestCase = lineage.some(({ bases }) => bases.some((base) => /Test(Case)?/.test(lastName(base))));
  return /^test/.test(run.name ?? '') && run.params.length === 0 && extendsTestCase && !hasAnnotated;
}

function testOf(run: Code<'function'>, suite: Suite): Marks | undefined {
  const { type, lineage, scope } = suite;
  const annotation = decoratorNamed(run, TEST);
  if (annotation) {
    const marks = marksOf(run, annotation);
    const givesValue =
      run.returns && !/^(void|Unit)$/.test(lastName(run.returns)) && scope.module.file.endsWith('.java');
    // JUnit 4 refuses these with an error; Jupiter passes over them.
    const isPassedOver = (decoratorNamed(run, /^(private|static)$/) || givesValue) && isJupiter(run, scope);
    const passedOver = heldBy('not-collected', isPassedOver ? headOf(run, scope.module) : undefined);
    return { ...marks, holds: [...(marks.holds ?? []), ...passedOver] };
  }
  if (!type) return undefined;
  if (runsUnmarked(run, suite)) return marksOf(run);
  const isBare = run.decorators.every(
    (each) => MODIFIER.test(lastName(each)) || /^(DisplayName|Disabled|Ignore)$/.test(lastName(each)),
  );
  const isAmongTests =
    (/Tests?$/.test(type.name ?? '') &&
      !decoratorNamed(type, /^abstract$/) &&
      scope.module.mentions(/\borg\.junit\b|\bkotlin\.test\b/)) ||
    type.body.some((each) => each.kind === 'function' && decoratorNamed(each, /^Test$/));
  const mayBeJUnit3 =
    /^test/.test(run.name ?? '') &&
    lineage.some(({ bases }) => bases.some((base) => lastName(base).includes('TestCase')));
  return isBare &&
    isAmongTests &&
    !mayBeJUnit3 &&
    !decoratorNamed(run, /^(private|override|static)$/) &&
    isForgotten(run, type, scope.module)
    ? { holds: [...holdsOf(run), ...heldBy('not-collected', headOf(run, scope.module))] }
    : undefined;
}

/** JUnit 3, 4 and 5, TestNG and kotlin.test. */
export const JUNIT: Conventions = {
  testOf,
  hookOf(run) {
    const word = lastName(decoratorNamed(run, /^(Before|After)(Each|Method|Test)?$/)) || run.name;
    return /^(Before\w*|setUp)$/.test(word ?? '')
      ? 'before'
      : /^(After\w*|tearDown)$/.test(word ?? '')
        ? 'after'
        : undefined;
  },
  holdsOf(type, { scope }, isNested) {
    const { module } = scope;
    const isInner = module.file.endsWith('.java') ? !decoratorNamed(type, /^static$/) : decoratorNamed(type, /^inner$/);
    const lacksNested =
      isNested &&
      isInner &&
      type.bases.length === 0 &&
      type.decorators.every((each) => /^(public|private|inner|final|DisplayName)$/.test(lastName(each))) &&
      partsOf(type).some((each) => each.kind === 'function' && isJupiter(each, scope)) &&
      isNeverNamed(type.name ?? '', module);
    return [...holdsOf(type), ...heldBy('not-collected', lacksNested ? headOf(type, module) : undefined)];
  },
};
