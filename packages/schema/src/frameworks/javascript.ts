import type { Script } from '../script/script.ts';
import { type Chain, type Link, linksOf, rootOf, UNKNOWN, type Value } from '../script/value.ts';

/** What a migration is given to reach the database with. */
export const HANDLE: Chain = rootOf('$database');

const isOnHandle = (links: readonly Link[]): boolean => links[0]?.name === '$database';

/** Whether the call hands the database to code that cannot be followed. */
function escapes({ args }: Link): boolean {
  return args.some((each) => isOnHandle(linksOf(each)) && linksOf(each).every(({ called }) => !called));
}

/** Gives `onCall` the calls that are made on the handle. A `catch` is not the forward path. */
export function followHandle(script: Script, onCall: Script['onCall']): void {
  script.onCall = (links, last) => {
    if (last.name === 'catch') return UNKNOWN;
    if (isOnHandle(links)) return onCall(links, last);
    return escapes(last) ? script.unknown(last) : undefined;
  };
}

/** What the file exports under a name, in any of the ways that a module can. */
export function exported(script: Script, name: string): Value {
  const { top, machine } = script;
  const whole = top.own('exports.default');
  return (
    top.own(`exports.${name}`) ?? (whole && machine.member(whole, name, { start: 0, end: 0 }, top)) ?? top.own(name)
  );
}
