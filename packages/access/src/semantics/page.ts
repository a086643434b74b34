import { groupByEach } from '@tewip/core';
import { type Element, isDynamic, isUnknown, type Markup, nodesIn } from '../markup/tree.ts';
import type { FindScript } from './scripts.ts';

/** What the rules need to know of a file as a whole. */
export type Page = Markup & {
  file: string;
  byId: Map<string, Element[]>;
  scripts: Element[];
  /** It is a whole page with nothing left to run time, so what is not here does not exist. */
  isComplete: boolean;
  findScript: FindScript;
};

/** By the known value of an attribute. */
export function indexBy(elements: readonly Element[], name: string): Map<string, Element[]> {
  return groupByEach(elements, ({ attributes }) => [attributes.get(name)].filter((value) => typeof value === 'string'));
}

/** For a fact that takes the whole page to work out, and that each of its elements may ask for. */
export function oncePerPage<Fact>(workOut: (page: Page) => Fact): (page: Page) => Fact {
  const known = new WeakMap<Page, { fact: Fact }>();
  return (page) => {
    const entry = known.get(page) ?? { fact: workOut(page) };
    known.set(page, entry);
    return entry.fact;
  };
}

export function pageOf(file: string, markup: Markup, findScript: FindScript): Page {
  const { elements } = markup;
  const tagged = (name: string): Element[] => elements.filter(({ tag }) => tag === name);
  const [body] = [...tagged('body'), ...tagged('html')];
  const isComplete =
    body !== undefined &&
    !nodesIn(body, ({ tag }) => tag !== 'script' && tag !== 'style').some(isUnknown) &&
    !elements.some(({ attributes, isOpen }) => isOpen || isDynamic(attributes.get('id')));
  return { ...markup, file, byId: indexBy(elements, 'id'), scripts: tagged('script'), isComplete, findScript };
}
