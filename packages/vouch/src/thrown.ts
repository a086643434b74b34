import { type Code, lastName, partsOf } from '@tewip/source';
import { type Place, record, type Trace } from './record.ts';

// A stub that throws is set-up, unless it says that it should not have been reached.
const COMPLAINS = /should|expect|must|never|unreachable|assert/i;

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
  record(trace, { matcher: 'fail', thrown: complains ? 'complaint' : 'other', raises }, { start, end }, place);
}
