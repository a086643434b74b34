import { addTo } from '@tewip/core';
import type { Hunk } from '../model.ts';

/** A text in source code, and what stands around it in its tag or line. */
type Slot = { value: string; frame: string };

const LONGEST_HUNK = 50_000;
const REACH = 200;
/** Between tags or alone on a line; in quotes; after a key. */
const SLOTS = [/(?<=^|>)[^<>\n]+(?=<|$)/gm, /(?<=(["'`]))[^"'`\n]+(?=\1)/g, /(?<=^[ \t]*[\w.-]{1,80} ?[:=])[^\n]+/gm];

function slotsIn(whole: string): Slot[] {
  const text = whole.slice(0, LONGEST_HUNK);
  return SLOTS.flatMap((slot) => [...text.matchAll(slot)]).map(({ 0: value, index }) => {
    const before = text.slice(Math.max(0, index - REACH), index);
    const left = before.slice(Math.max(before.lastIndexOf('<'), before.lastIndexOf('\n') + 1));
    const right = /^[^>\n]*/.exec(text.slice(index + value.length, index + value.length + REACH))?.[0];
    // An element that is only restyled is the same element.
    const frame = `${left}\0${right}`.replace(/\s(?:class|className|style)="[^"\0]*"/g, '').replace(/\s+|,$/g, '');
    return { value: value.trim().replaceAll('&amp;', '&'), frame };
  });
}

/** The texts of `these` that `those` lack, by what stands around them. */
function byFrame(these: readonly Slot[], those: readonly Slot[]): Map<string, string[]> {
  const [kept, groups] = [new Set(those.map(({ value }) => value)), new Map<string, string[]>()];
  for (const { frame, value } of these.filter((slot) => slot.value && !kept.has(slot.value)))
    addTo(groups, frame, value);
  return groups;
}

export const mentions = (text: string, name: string): boolean => text.toLowerCase().includes(name.toLowerCase());

/**
 * Where a change put another text in the very place of one that holds `name`. An element that was swapped for another
 * differs in more than that, such as its id, address or handler.
 */
export function renamesOf(name: string, hunks: readonly Hunk[]): { was: string; now: string; at: string }[] {
  return hunks
    .filter(({ removed }) => mentions(removed, name))
    .flatMap(({ file, line, removed, added }) => {
      const [olds, news] = [slotsIn(removed), slotsIn(added)];
      const come = byFrame(news, olds);
      return [...byFrame(olds, news)].flatMap(([frame, gone]) => {
        // Among texts that stand alike, as in a list, only their order tells which became which.
        const others = come.get(frame) ?? [];
        const pairs = gone.map((was, index) => ({ was, now: others[index] ?? '', at: `${file}:${line}` }));
        return gone.length === others.length ? pairs.filter(({ was }) => mentions(was, name)) : [];
      });
    });
}
