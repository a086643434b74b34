import { type Code, lastName, partsOf } from '@tewip/source';
import { type Place, record, type Trace } from './record.ts';

// A stub that throws is set-up, unless it says that it should not have been reached.
const COMPLAINS = /should|expect|must|never|unreachable|assert/i;
const REFUSES = /Argument|Unsupported|NotSupported|NotImplemented|InvalidOperation|NullPointer|NotFound/;

/** An error that is passed on in another's wrapping, or with which a helper refuses its input, compares nothing. */
function isMishap(value: Code, raises: string, { scope, site, arm }: Place): boolean {
  if (/Assert|Fail|Xunit/.test(raises) || COMPLAINS.test(scope.module.quote(value))) return false;
  const wraps = value.kind === 'call' && value.args.some((arg) => arg.kind === 'name' && !scope.find(arg.name));
  return (wraps && !arm) || (site !== undefined && REFUSES.test(raises));
}

/** A `throw` in a test's own code is a way to fail it. */
export function recordThrow(trace: Trace, { value, start, end }: Code<'exit'>, place: Place): void {
  if (
    !value ||
    value.kind === 'member' ||
    (value.kind === 'name' && place.scope.find(value.name)?.code === undefined && !/^[A-Z]/.test(value.name))
  )
    return;
  const isStub = place.operand || (place.callback && !place.arm);
  if (isStub && (place.operand || !COMPLAINS.test(place.scope.module.quote(value)))) return;
  const isNew = value.kind === 'call' && value.callee.kind === 'member' && value.callee.name === 'new';
  const raises = lastName(isNew ? partsOf(value.callee)[0] : value) || 'Error';
  const complains =
    raises === 'AssertionError' ||
    (/^(Error|Exception|RuntimeError)$/.test(raises) && value.kind === 'call' && value.args.length > 0);
  if (place.scope.module.project.adapter.names && !complains && isMishap(value, raises, place)) return;
  record(trace, { matcher: 'fail', thrown: complains ? 'complaint' : 'other', raises }, { start, end }, place);
}
