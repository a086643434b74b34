import { isDeepStrictEqual } from 'node:util';
import type { Engine } from '../operation.ts';
import { type ColumnType, hasFraction, INTEGER_DIGITS } from './column-type.ts';

export type Conversion = {
  /** `by-time-zone`: unless the session's time zone is UTC. */
  rewrites: boolean | 'by-time-zone';
  mayFail: boolean;
  /** What is silently lost. */
  loses?: string | undefined;
  /** PostgreSQL has no cast that it applies unasked. */
  needsUsing: boolean;
};

const TEXT_LENGTHS: Record<string, number> = {
  tinytext: 2 ** 8,
  mediumtext: 2 ** 24,
  longtext: 2 ** 32,
  citext: Infinity,
};
/** Above this, a utf8mb4 VARCHAR of MySQL needs a second byte for its length. */
const SHORT_VARCHAR = 63;

const isFloat = ({ name }: ColumnType): boolean => /^(real|double|float)$/.test(name);
const isMoment = ({ name }: ColumnType): boolean => /^(timestamp|timestamptz|datetime)$/.test(name);

function lengthOf({ name, sizes }: ColumnType, engine: Engine): number | undefined {
  if (name === 'text') return engine === 'mysql' ? 2 ** 16 : Infinity;
  return name === 'varchar' || name === 'char' ? (sizes[0] ?? Infinity) : TEXT_LENGTHS[name];
}

/** The digits before and after the point. */
function digitsOf(type: ColumnType): [number, number] | undefined {
  const whole = INTEGER_DIGITS[type.name];
  if (whole) return [whole, 0];
  if (type.name !== 'numeric' && !isFloat(type)) return undefined;
  const [precision, scale = 0] = type.sizes;
  return precision === undefined || isFloat(type) ? [Infinity, Infinity] : [precision - scale, scale];
}

function keepsStorage(from: ColumnType, to: ColumnType, engine: Engine): boolean {
  const [[before = Infinity, scale], [after = Infinity, newScale]] = [from.sizes, to.sizes];
  if (engine === 'sqlite' || from.array || to.array) return false;
  if (engine === 'mysql') {
    if (from.name !== to.name) return false;
    if (from.name === 'varchar') return after >= before && before > SHORT_VARCHAR === after > SHORT_VARCHAR;
    return from.values.length > 0 && from.values.every((value, index) => to.values[index] === value);
  }
  if (from.name === to.name && from.name === 'numeric')
    return after === Infinity || (after >= before && scale === newScale);
  if (from.name === to.name && (hasFraction(from.name) || /^var(char|bit)$/.test(from.name))) return after >= before;
  if (/^(text|varchar|citext|xml)$/.test(from.name))
    return /^(text|varchar|citext)$/.test(to.name) && after === Infinity;
  return from.name === 'cidr' && to.name === 'inet';
}

function holdsEveryValue(from: ColumnType, to: ColumnType, engine: Engine): boolean {
  const [length, newLength] = [lengthOf(from, engine), lengthOf(to, engine)];
  const [digits, newDigits] = [digitsOf(from), digitsOf(to)];
  if (engine === 'sqlite') return true;
  if (newLength !== undefined) return newLength >= (length ?? (from.name.startsWith('json') || !digits ? 2 ** 16 : 24));
  if (digits && newDigits) {
    if (from.unsigned !== to.unsigned) return from.unsigned && newDigits[0] > digits[0];
    return (
      newDigits[0] >= digits[0] && !(from.name === 'numeric' && to.name in INTEGER_DIGITS && newDigits[0] === digits[0])
    );
  }
  if (from.values.length > 0 && to.values.length > 0) return from.values.every((value) => to.values.includes(value));
  if (isMoment(from) || from.name === 'date')
    return (isMoment(to) || to.name === 'date') && !(engine === 'mysql' && to.name === 'timestamp');
  return /^jsonb?$/.test(from.name) && /^jsonb?$/.test(to.name);
}

function lossOf(from: ColumnType, to: ColumnType): string | undefined {
  if (isMoment(from) && to.name === 'date') return 'the time of day';
  const [digits, newDigits] = [digitsOf(from), digitsOf(to)];
  if (!digits || !newDigits || newDigits[1] >= digits[1]) return undefined;
  return newDigits[1] === 0 ? 'fractions' : `the digits after decimal place ${newDigits[1]}`;
}

function familyOf(type: ColumnType): string | undefined {
  if (lengthOf(type, 'postgresql')) return 'text';
  if (digitsOf(type)) return 'number';
  if (isMoment(type) || type.name === 'date') return 'moment';
  return /^(boolean|uuid|json|bytea|inet)/.exec(type.name)?.[0];
}

/** Undefined where the type stays as it is. */
export function conversionOf(from: ColumnType, to: ColumnType, engine: Engine): Conversion | undefined {
  if (isDeepStrictEqual(from, to)) return undefined;
  const isInPlace = keepsStorage(from, to, engine);
  const changesZone =
    engine === 'postgresql' && isMoment(from) && isMoment(to) && from.name !== to.name && to.sizes[0] === 6;
  const [family, newFamily] = [familyOf(from), familyOf(to)];
  const hasNoCast =
    from.array === to.array ? newFamily !== 'text' && family !== newFamily : to.array || newFamily !== 'text';
  const isForeign = family !== undefined && newFamily !== undefined && hasNoCast;
  return {
    rewrites: changesZone ? 'by-time-zone' : !isInPlace,
    mayFail: !isInPlace && !holdsEveryValue(from, to, engine),
    loses: engine === 'sqlite' ? undefined : lossOf(from, to),
    needsUsing: engine === 'postgresql' && isForeign,
  };
}
