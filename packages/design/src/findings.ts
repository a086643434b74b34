import { type Finding, findingId, groupByEach, listSome, plural, shorten } from '@tewip/core';
import type { Compared, Comparison } from './compare.ts';
import type { Item, Region } from './outline.ts';
import { wordsOf } from './wording.ts';

/** A region is lost if the page has no more of it than this, which chance gives. */
const MOST_LEFT = 0.2;
const MOST_QUOTED = 6;

const ELEMENTS = { banner: '<header>', navigation: '<nav>', contentinfo: '<footer>', complementary: '<aside>' };
const IF_DATA = 'If it is sample data, leave its layer out with --ignore.';

export const quoted = (text: string, limit = 200): string => `"${shorten(text, limit)}"`;
const named = ({ role, text }: { role: string; text: string }): string =>
  `${role === 'text' ? '' : `${role} `}${quoted(text)}`;
const layerOf = ({ path, layerId }: Item): string =>
  `layer: ${path
    .slice(-4)
    .map((name) => shorten(name, 40))
    .join(' › ')}${layerId && ` (${layerId})`}`;

function finding(
  rule: string,
  identity: string[],
  message: string,
  evidence: string[],
  doubt?: string,
  next?: string,
): Finding {
  return {
    id: findingId(rule, ...identity),
    rule,
    level: doubt ? 'question' : 'blocking',
    message: doubt ? `${message} ${doubt}` : message,
    evidence,
    ...(next && { next }),
    decidedBy: { layer: 'rule', name: rule },
  };
}

function itemFinding({ item, result, page, doubt }: Compared): Finding {
  const [identity, evidence] = [[item.role, shorten(item.text, 1000)], [layerOf(item)]];
  const kind = item.role === 'text' ? 'text' : 'control';
  if (!page) {
    const message = `The design says ${named(item)}, and the page does not.`;
    return finding(`${kind}-missing`, identity, message, evidence, doubt, kind === 'text' ? IF_DATA : undefined);
  }
  if (result === 'not-a-control')
    return finding(
      'not-a-control',
      identity,
      `The design says ${named(item)}, the page has it as plain text.`,
      evidence,
      doubt,
    );
  const message = `The design says ${named(item)}, the page says ${named(kind === 'text' ? { ...page, role: kind } : page)}.`;
  return finding(kind === 'text' ? 'text-changed' : 'control-renamed', identity, message, evidence, doubt);
}

function quotesOf(members: readonly Compared[]): string[] {
  const texts = [...new Set(members.map(({ item }) => named(item)))];
  return [
    ...texts.slice(0, MOST_QUOTED),
    ...(texts.length > MOST_QUOTED ? [`and ${texts.length - MOST_QUOTED} more`] : []),
  ];
}

function isLost(region: Region, members: readonly Compared[], extra: readonly string[]): boolean {
  const missing = members.filter(({ result }) => result === 'missing');
  if (missing.length < (region.isMarked ? 1 : 2) || missing.length < members.length * (1 - MOST_LEFT)) return false;
  if (missing.some(({ doubt }) => !doubt)) return true;
  // Sample data would have left real data in its place.
  const count = (texts: readonly string[]): number => texts.flatMap(wordsOf).length;
  return region.isMarked && missing.length > 1 && count(extra) * 3 < count(missing.map(({ item }) => item.text));
}

/** Its wording is there, but someone who moves by landmarks will not find it. */
function unmarked(region: Region, members: readonly Compared[], onPage: ReadonlySet<string>): Finding[] {
  const { name, landmark, isSection } = region;
  // A phone's "Navigation bar" holds a title, and no links.
  const found = members.filter(({ landmarks, isOnControl }) => landmarks && (isOnControl || landmark !== 'navigation'));
  if (!(landmark || isSection) || found.length < (isSection ? 1 : 2)) return [];
  const around = new Set(found.flatMap(({ landmarks = [] }) => landmarks).filter((role) => role !== 'main'));
  // A "Header" may be built as a navigation bar, or a "Sidebar" as one. Only a "Navigation" has to be just that.
  if (landmark === 'navigation' ? around.has(landmark) : around.size > 0) return [];
  const isInMain = found.some(({ landmarks }) => landmarks?.includes('main'));
  const isSure = around.size === 0 && onPage.size > 0 && landmark && !isInMain && !onPage.has(landmark);
  const message = `The design has the region ${quoted(name)}, and the page has its wording in no ${landmark ?? 'region'} landmark.`;
  const doubt = isSure ? undefined : 'A design does not settle the markup.';
  const next = `Put it in a ${landmark ? ELEMENTS[landmark] : '<section> with a name'}.`;
  return [finding('region-unmarked', [name], message, quotesOf(found), doubt, next)];
}

export function findingsOf({ compared, extra, landmarks }: Comparison): Finding[] {
  const judged = compared.filter(
    ({ result, item }) => result !== 'not-compared' && !(item.excuse && result === 'same'),
  );
  const told = new Set<Compared>();
  const ofRegions = [...new Set(judged.flatMap(({ item }) => item.regions))].flatMap((region) => {
    const members = judged.filter((each) => each.item.regions.includes(region) && !told.has(each));
    if (!isLost(region, members, extra)) return unmarked(region, members, landmarks);
    const missing = members.filter(({ result }) => result === 'missing');
    for (const each of missing) told.add(each);
    const message = `The design has the region ${quoted(region.name)}, and the page does not: ${missing.length} of its ${plural(members.length, 'text')} ${missing.length > 1 ? 'are' : 'is'} missing.`;
    return finding('region-missing', [region.name], message, quotesOf(missing));
  });
  const rest = judged.filter((each) => each.result !== 'same' && !told.has(each));
  const ofLists = [...groupByEach(rest, ({ list }) => (list ? [list] : []))].map(([list, members]) => {
    const names = [...new Set(list.map(({ name }) => quoted(name, 40)))];
    const message = `The page lacks ${plural(members.length, 'text')} of the ${list.length} layers ${listSome(names, 2)}.`;
    return finding('list-differs', names, message, quotesOf(members), members[0].doubt, IF_DATA);
  });
  // What each row of a list lacks is said once.
  const ofItems = new Map(
    rest
      .filter(({ list }) => !list)
      .map(itemFinding)
      .map((each) => [each.message, each]),
  );
  return [...ofItems.values(), ...ofRegions, ...ofLists];
}
