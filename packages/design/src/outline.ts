import { distinct, groupBy, shorten, TewipError } from '@tewip/core';
import type { Frame } from './frame.ts';
import { type Box, hasText, inReadingOrder, isHidden, type Layer, overlaps } from './layer.ts';
import * as names from './layer-names.ts';
import { copyOf, GAP, isFiller, isPrompt, looksLikeData, looksLikeName, namesAField, writingOf } from './samples.ts';
import { keyOf, sentencesOf, wordsOf } from './wording.ts';

const MOST_ITEMS = 2000;
const MOST_CHARACTERS = 20_000;
const MOST_LABEL_WORDS = 10;
/** Deeper than this, a "Header" is a card's or a table's. */
const DEEPEST_LANDMARK = 3;

/** `isMarked`: the design calls it a section or a landmark, and it is not only a named layer at the top. */
export type Region = { name: string; landmark?: names.Landmark | undefined; isMarked: boolean; isSection: boolean };

/** One sentence or label of the design. */
export type Item = {
  text: string;
  role: names.Role;
  /** Names, from below the frame down to its own layer. */
  path: string[];
  layerId: string;
  /** Outermost first. */
  regions: Region[];
  /** The lists of like layers that it is in. */
  lists: Layer[][];
  /** Why its absence says nothing. */
  excuse?: string;
  /** Why its absence may be right. */
  doubt?: string;
  /** It is the part of a sentence beside a slot, or before a cut. */
  isFragment?: boolean;
  /** It is the only text in a field's box, so its label may be another layer. */
  isInBox?: boolean;
  box?: Box | undefined;
};

export type Outline = { items: Item[]; leftOut: { name: string; why: string }[] };

type Place = Pick<Item, 'path' | 'regions' | 'lists' | 'excuse'> & { clips: Box[]; isByPerson?: boolean };

export const SAMPLE_DATA = 'sample data, which a page fills in';
const MAY_BE_DATA = 'It may be sample data.';
const TYPED = 'It may be a sample of what someone typed.';
const HINT = 'It is a hint in a field, which a page may leave out.';

const isCopy = ({ excuse }: Item): boolean => !excuse;
const textCount = (layer: Layer): number =>
  isHidden(layer)
    ? 0
    : Number(layer.type === 'TEXT') + layer.children.reduce((sum, child) => sum + textCount(child), 0);

/** Siblings of one component, or of one name and as many texts. */
function listsAmong(children: readonly Layer[]): Map<Layer, Layer[]> {
  const kinds = groupBy(
    children.filter(({ type }) => type !== 'TEXT'),
    (child) => child.componentId ?? `${names.stemOf(child.name)} ${textCount(child)}`,
  );
  const lists = [...kinds.values()].filter(
    (list) => list.length >= (list.every((each) => textCount(each) > 1) ? 2 : 3),
  );
  return new Map(lists.flatMap((list) => list.map((child) => [child, list])));
}

function itemsOfText(layer: Layer, { clips, isByPerson, excuse: inherited, ...place }: Place): Item[] {
  if ((layer.characters?.length ?? 0) > MOST_CHARACTERS)
    throw new TewipError(
      'TOO_LARGE',
      `The layer "${shorten(layer.name, 60)}" has over 20,000 characters.`,
      'Leave it out with --ignore.',
    );
  const [writing, box] = [writingOf(layer), layer.absoluteBoundingBox];
  const excuse =
    inherited ??
    (box && clips.some((clip) => !overlaps(box, clip)) ? 'cut off by the edge of its frame' : undefined) ??
    (isFiller(writing) ? 'placeholder text' : undefined);
  const ownName = keyOf(layer.name) === keyOf(writing) ? '' : layer.name;
  return sentencesOf(writing).flatMap((sentence) => {
    const parts = sentence.split(GAP);
    const isData =
      looksLikeData(sentence) ||
      names.isData(ownName) ||
      ((isByPerson || names.isPerson(ownName)) && looksLikeName(sentence));
    return parts.filter(keyOf).map((part): Item => {
      const why = excuse ?? (copyOf(part).join('').length < 2 ? SAMPLE_DATA : undefined);
      return {
        ...place,
        text: part.trim(),
        role: 'text',
        layerId: layer.id,
        box,
        ...(why && { excuse: why }),
        ...(isData && { doubt: MAY_BE_DATA }),
        ...((parts.length > 1 || /(?:…|\.\.\.)\s*$/.test(part)) && { isFragment: true }),
      };
    });
  });
}

/** A field's texts are its label, what is in its box, and its help. */
function asField(items: readonly Item[], name: string, depth: number): Item[] {
  const own = items.filter(({ role }) => role === 'text' || role === 'field');
  const isIn = (test: (name: string) => boolean) => (item: Item) => item.path.slice(depth).some(test);
  const named = own.find(isIn(names.isLabel));
  const label = named ?? (own.length > 1 ? own.find(isCopy) : undefined);
  return items.map((item): Item => {
    const { doubt, isInBox, ...plain } = item;
    if (item === label) return { ...plain, role: 'field' };
    if (!own.includes(item) || item.excuse) return item;
    const isHint = isPrompt(item.text) || isIn(names.isPlaceholder)(item);
    if (label) {
      if (isHint) return { ...plain, role: 'text', doubt: HINT };
      const isHelp = item.role === 'text' && wordsOf(item.text).length > 3;
      return isHelp ? item : { ...plain, role: 'text', excuse: SAMPLE_DATA };
    }
    const isLabel = isHint || namesAField(item.text) || keyOf(name).includes(keyOf(item.text));
    return { ...plain, role: 'field', isInBox: true, ...(!isLabel && { doubt: TYPED }) };
  });
}

function withRole(items: Item[], role: names.Role | undefined, name: string, depth: number): Item[] {
  const copy = items.filter(isCopy);
  const fields = copy.filter((item) => item.role === 'field');
  if (role === 'field') return copy.length <= 4 && fields.length <= 1 ? asField(items, name, depth) : items;
  const [label] = copy;
  const isChoice = role === 'checkbox' || role === 'radio';
  if (!role || label?.role !== 'text' || copy.length > (isChoice ? 2 : 1)) return items;
  if (!isChoice && wordsOf(label.text).length > MOST_LABEL_WORDS) return items;
  return items.map((item) => (item === label ? { ...item, role } : item));
}

function regionOf(layer: Layer, depth: number): Region | undefined {
  const landmark = depth <= DEEPEST_LANDMARK ? names.landmarkOf(layer.name) : undefined;
  const isSection = layer.type === 'SECTION';
  const isMarked = isSection || landmark !== undefined || names.isSection(layer.name);
  const isRegion = isMarked || (depth === 1 && names.isNamed(layer.name) && !names.roleOf(layer.name));
  return isRegion && layer.type !== 'TEXT' ? { name: layer.name, landmark, isMarked, isSection } : undefined;
}

/** A copy of a text that lies on top of it is seen as one. */
function withoutStacked(items: readonly Item[]): Item[] {
  return distinct(items, (item) =>
    item.box ? `${Math.round(item.box.x / 4)} ${Math.round(item.box.y / 4)} ${keyOf(item.text)}` : item,
  );
}

/** What a frame says, in reading order. `ignored` are names of layers, or their texts. */
export function outlineOf({ layer: frame, componentNames }: Frame, ignored: readonly string[] = []): Outline {
  const leftOut: Outline['leftOut'] = [];
  const ignoredKeys = new Set(ignored.map(keyOf).filter(Boolean));

  function reasonToLeave(layer: Layer, known: readonly string[]): string | undefined {
    if (isHidden(layer)) return 'hidden in the design';
    if ([layer.name, layer.characters ?? ''].some((text) => ignoredKeys.has(keyOf(text))))
      return 'left out by --ignore';
    if (known.some(names.isDevice)) return 'part of the device or the browser';
    return layer.type === 'STICKY' || known.some(names.isAnnotation) ? 'a note on the design' : undefined;
  }

  function itemsIn(layer: Layer, outer: Place): Item[] {
    const depth = outer.path.length;
    // A text layer is named by its own words until someone renames it.
    const isSelfNamed = layer.characters !== undefined && keyOf(layer.characters).startsWith(keyOf(layer.name));
    const known = isSelfNamed || layer === frame ? [] : [layer.name, componentNames.get(layer.componentId ?? '') ?? ''];
    const why = layer === frame ? undefined : reasonToLeave(layer, known);
    if (why) {
      if (hasText(layer)) leftOut.push({ name: layer.name, why });
      return [];
    }
    const role = known.map(names.roleOf).find(Boolean);
    const region = layer === frame ? undefined : regionOf(layer, depth);
    const isPicture = !role && known.some(names.isPicture) && !/\b(?:with|and)\b|[+&]/i.test(layer.name);
    const clip = layer.clipsContent && layer.absoluteBoundingBox;
    const place: Place = {
      ...outer,
      regions: region ? [...outer.regions, region] : outer.regions,
      // A screen scrolls, so what is below its edge still belongs to it.
      clips: clip ? [...outer.clips, layer === frame ? { ...clip, height: Number.MAX_VALUE } : clip] : outer.clips,
      ...(isPicture && { excuse: 'part of a picture' }),
    };
    if (layer.children.length > 0)
      place.isByPerson = [layer, ...layer.children.filter(({ type }) => type !== 'TEXT')].some(({ name }) =>
        names.isPerson(name),
      );
    const lists = listsAmong(layer.children);
    const items = [
      ...itemsOfText(layer, place),
      ...inReadingOrder(layer.children).flatMap((child) => {
        const list = lists.get(child);
        return itemsIn(child, {
          ...place,
          path: [...place.path, child.name],
          lists: list ? [...place.lists, list] : place.lists,
        });
      }),
    ];
    if (items.length > MOST_ITEMS)
      throw new TewipError('TOO_LARGE', `The frame has over ${MOST_ITEMS} texts.`, 'Choose one screen with --frame.');
    if (items.length === 0 && layer.characters?.trim() && !writingOf(layer).trim())
      leftOut.push({ name: layer.name, why: 'an icon' });
    else if (items.length === 0 && role && !outer.path.slice(0, -1).some(names.roleOf))
      leftOut.push({ name: layer.name, why: 'a control with no words' });
    return withRole(items, role, layer.name, depth);
  }

  return { items: withoutStacked(itemsIn(frame, { path: [], regions: [], lists: [], clips: [] })), leftOut };
}
