import { distinct, shorten } from '@tewip/core';
import type { PageElement } from '@tewip/importers';
import type { Facts } from '../facts.ts';
import type { Drift, Hunk } from '../model.ts';
import { savedPage } from '../page/elements.ts';
import { awaitedLocators, missingElement } from '../page/locator.ts';
import { mentions } from '../page/renames.ts';
import { type LocatorStep, stepsOf } from '../page/steps.ts';
import { isControl, matches, type Successors, successorsOf } from '../page/successors.ts';
import type { Rule } from '../rule.ts';

const MOST_CANDIDATES = 3;
const CHECKS = /expect\(locator\)|^- Expect "|\.wait_?for(?:_?selector)?:/i;
const ASKS_FOR_STATE = /expect\(locator\)\.to(?:BeEnabled|BeDisabled|BeChecked|BeEditable|BeFocused|BeEmpty|HaveValue)/;

const pageFor = (facts: Facts, { byAttribute, call }: LocatorStep): readonly PageElement[] =>
  savedPage(facts, byAttribute === true || /placeholder/i.test(call.method));

/** The first step that the page shows to match nothing. Without the markup, an id can only be supposed to be gone. */
function brokenStep(facts: Facts, locator: string): LocatorStep | undefined {
  const steps = stepsOf(locator);
  return steps.find((step) => {
    const page = pageFor(facts, step);
    const isSeen = !step.byAttribute || steps.length === 1 || page.some(({ marks }) => marks);
    return step.name && step.isPlain && isSeen && !page.some((element) => matches(step, element));
  });
}

function candidatesOf(step: LocatorStep, { elements }: Successors, page: readonly PageElement[]): Drift['candidates'] {
  const all = elements
    .filter(({ role }) => role !== '')
    .toSorted((a, b) => Number(b.role === step.role) - Number(a.role === step.role) || +isControl(b) - +isControl(a))
    .flatMap(({ role, name, isText }): Drift['candidates'] => {
      const alike = page.filter((other) => other.role === role);
      // A role alone may stand for an id, but not for words that the test looks for.
      if (isText || name === '') return step.byAttribute && alike.length === 1 ? [{ role }] : [];
      const exact = step.isExact || alike.some((other) => other.name !== name && mentions(other.name, name));
      return [{ role, name, ...(exact && { exact }) }];
    });
  return distinct(all).slice(0, MOST_CANDIDATES);
}

function takesRoleAway({ removed, added }: Hunk, role: string, name: string): boolean {
  const count = (text: string): number => text.toLowerCase().split(role === 'link' ? /href|link/ : role).length;
  return mentions(added, name) && count(removed) > count(added);
}

/** Why the element may be missing for another reason than a new name. */
function doubtAbout(
  facts: Facts,
  { name = '', role, byAttribute }: LocatorStep,
  found: Successors,
): string | undefined {
  const { failedRequests = [], consoleErrors = [], quote } = facts;
  if (failedRequests.some(({ status = 0 }) => status >= 500)) return 'the server failed during the test';
  const isWordingChecked = quote(CHECKS) && !(quote(ASKS_FOR_STATE) && found.elements.every(isControl));
  if (isWordingChecked && !found.keepsWords && !byAttribute) return 'those words are what the test checks';
  if (found.at) return undefined;
  if (consoleErrors.some(({ isUncaught }) => isUncaught)) return 'the page threw an error';
  const hunks = facts.changedText?.() ?? [];
  // A link "Reorder" may always have been there, beside a button that a failed request did not bring.
  const hasOtherRole = role !== undefined && found.elements.every((element) => element.role !== role);
  if (hasOtherRole && !facts.failedRequests && !hunks.some((hunk) => takesRoleAway(hunk, role, name)))
    return 'neither a trace nor the change shows that it is the same element';
  const texts = found.elements.flatMap((element) => [
    element.name || name,
    ...(byAttribute ? (element.marks ?? []) : []),
  ]);
  const isTakenOut = hunks.some(({ removed, added }) => mentions(removed, name) && !(byAttribute && added));
  const isPutIn = hunks.some(({ added }) => texts.some((text) => mentions(added, text)));
  return isTakenOut && !isPutIn ? 'the change removes it, and that one was there before' : undefined;
}

export const locatorDriftRenamed: Rule = {
  name: 'locator-drift-renamed',
  category: 'LOCATOR_DRIFT',
  looks: ['page', 'same element in another form'],
  judge: (facts) => {
    const [locator, another] = awaitedLocators(facts);
    if (!locator || another || facts.passOnSameCode || !missingElement(facts)) return undefined;
    const step = brokenStep(facts, locator);
    const found = step && successorsOf(step, pageFor(facts, step), facts.changedText?.() ?? []);
    if (!step || !found) return undefined;
    const candidates = candidatesOf(step, found, pageFor(facts, step));
    const { role, name = '' } = candidates[0] ?? found.elements[0] ?? {};
    const was = `${step.role && !step.byAttribute ? `${step.role} ` : ''}"${shorten(step.name ?? '', 80)}"`;
    const now = `${role || 'the text'}${name && ` "${shorten(name, 80)}"`}`;
    const doubt = doubtAbout(facts, step, found);
    if (doubt) return `${was} was not found and the page has ${now}, but ${doubt}`;
    return {
      confidence: found.at ? 0.95 : 0.88,
      cause: `${was} is ${now} now`,
      evidence: [
        shorten(`${was} was not found. The page has ${now}, ${found.why}${found.at ? ` at ${found.at}` : ''}.`, 400),
      ],
      next: `If that is meant, use ${now} in the locator.${candidates.length > 0 ? ' `tewip fix` tries it.' : ''}`,
      drift: { call: step.call, candidates },
    };
  },
};
