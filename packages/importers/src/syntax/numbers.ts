import { shorten } from '@tewip/core';
import { malformed } from '../refusal.ts';
import { numberOf } from './json.ts';

/** To the microsecond. A negative or unreadable time is no time. */
export function milliseconds(amount: number | undefined, unitMs = 1): number | undefined {
  if (amount === undefined || !Number.isFinite(amount) || amount < 0) return undefined;
  return Math.round(amount * unitMs * 1000) / 1000;
}

/** Reads a document's times in seconds, as milliseconds. `1,234` is a decimal unless its other times use a point. */
export function secondsReader(xml: string): (seconds: string | undefined) => number | undefined {
  let usesPoint: boolean | undefined;
  const commaIsDecimal = (time: string): boolean => {
    if (time.includes('.')) return time.lastIndexOf(',') > time.lastIndexOf('.');
    if (!/^[1-9]\d{0,2}(?:,\d{3})+$/.test(time)) return true;
    usesPoint ??= /\s(?:time|duration)=["'][\d,]+\.\d+["']/.test(xml);
    return !usesPoint;
  };
  return (seconds) => {
    let time = seconds?.replace(/[\s']|s$/g, '');
    if (!time) return undefined;
    if (time.includes(','))
      time = commaIsDecimal(time) ? time.replaceAll('.', '').replace(',', '.') : time.replaceAll(',', '');
    return milliseconds(Number(time), 1000);
  };
}

export function lineNumber(value: unknown): number | undefined {
  const line = numberOf(value);
  return line !== undefined && Number.isInteger(line) && line > 0 ? line : undefined;
}

/** A number that a verdict rests on, so it is never guessed. Counters that overflowed below zero count as zero. */
export function count(value: unknown, what: string): number {
  const number = numberOf(value);
  if (number !== undefined) return Math.max(0, number);
  throw malformed(value === undefined ? `${what} is missing` : `${what} is ${shorten(JSON.stringify(value), 40)}`);
}
