import { rawLines } from '../error/lines.ts';
import type { Facts } from '../facts.ts';

/** What a locator asks for. `byAttribute`: the name is an id or a class, which users do not see. */
export type Sought = { name?: string | undefined; role?: string | undefined; byAttribute?: boolean };

const QUOTED = String.raw`(?:'(?<single>(?:[^'\\]|\\.)*)'|"(?<double>(?:[^"\\]|\\.)*)"|/(?<pattern>(?:[^/\\]|\\.)+)/)`;
const STEP = new RegExp(
  String.raw`(?<method>get_?by_?\w+|locator)\(${QUOTED}(?:,[^'"/)]{0,40}name\W{1,3}?${QUOTED.replaceAll('(?<', '(?<name_')})?`,
  'gi',
);

/** A selector, and the name that its last part rests on. */
function bySelector(selector: string): Sought {
  const text = /^(?:text|\w*\*?)=(.+)|^aria\/(.+)|(?:text\(\)|aria-label|placeholder)\s*[=,]\s*["']([^"']+)/.exec(
    selector,
  );
  if (text) return { name: (text[1] ?? text[2] ?? text[3])?.replace(/^["']|["']$/g, '') };
  const last = [...selector.matchAll(/=\s*["']?([^"'\]]+)["']?\]|[#.~]([\w-]+)/g)].at(-1);
  return { name: last?.[1] ?? last?.[2], byAttribute: true };
}

/** A Playwright locator, as it prints them in JavaScript, Python, Java and .NET. */
function byLocator(locator: string): Sought {
  const step = [...locator.matchAll(STEP)].at(-1)?.groups ?? {};
  const [first, name] = ['', 'name_'].map((prefix) =>
    (step[`${prefix}single`] ?? step[`${prefix}double`] ?? step[`${prefix}pattern`])?.replace(/\\(.)/g, '$1'),
  );
  const method = step.method?.toLowerCase().replaceAll('_', '');
  if (method === 'locator') return bySelector(first ?? '');
  return method === 'getbyrole' ? { role: first, name } : { name: first, byAttribute: method === 'getbytestid' };
}

const unquoted = (name = ''): string => name.replace(/^[`"']?\/(.*)\/\w*[`"']?$|^["`'](.*)["`']$/, '$1$2');
const byText = ([, name]: RegExpExecArray): Sought => ({ name: unquoted(name) });
const bySelected = ([, selector = '']: RegExpExecArray): Sought => bySelector(selector.replaceAll('\\', ''));

const NOT_FOUND: [RegExp, (found: RegExpExecArray) => Sought][] = [
  // Testing Library
  [
    /Unable to find (?:an (?:accessible )?element with the role |role=)"(\w+)"(?: and name (".*?"|`.*?`))?/,
    ([, role, name]) => ({ role, name: unquoted(name) }),
  ],
  [
    /Unable to find an? (?:element|label) with the (?:\w+ )?(?:text|title|value)(?: of)?: (.+?)(?: \(normalized from.*|\. This could be.*|\.)?$/m,
    byText,
  ],
  [/Unable to find an element by: (.+)/, bySelected],
  // Selenium
  [/Unable to locate element: \{"method":"(?:partial )?link text","selector":"(.+?)"\}/, byText],
  [/Unable to locate element: (?:\{"method":"[^"]+","selector":")?(.+?)(?:"\}|; For documentation|$)/m, bySelected],
  // WebdriverIO
  [/on element with selector "(.+)"(?: at index \d+)? because element wasn't found/, bySelected],
  [/element \("(.+)"\) still not (?:existing|displayed) after/, bySelected],
  // Cypress
  [/Expected to find element: `?(.+?)`?, but never found it/, bySelected],
  [/Expected to find content: '(.+?)' (?:within .* )?but never did/, byText],
  // Vue Test Utils
  [/Unable to get (.+?) within: /, bySelected],
  // Capybara
  [/Unable to find (?:visible )?(?:link or button|link|button|field) "(.+?)"/, byText],
  // Appium, Vue Test Utils and jest-dom name nothing.
  [
    /could not be located on the page using|on an empty (?:DOM|Vue)Wrapper|must be an HTMLElement or an SVGElement\.\nReceived has value: null/,
    () => ({}),
  ],
];

/** What the test looked for and did not find. */
export function missingElement({ lines }: Facts): Sought | undefined {
  const text = lines.join('\n');
  const waited = /waiting for ((?:get_?by|locator\().*)/i.exec(text)?.[1];
  if (waited) return /locator resolved to (?!0 )|strict mode violation/.test(text) ? undefined : byLocator(waited);
  for (const [wording, read] of NOT_FOUND) {
    const found = wording.exec(text);
    if (found) return read(found);
  }
  return undefined;
}

const textIn = (markup: string): string =>
  (/aria-label="([^"]*)"/.exec(markup)?.[1] ?? markup.replace(/<[^<>]*>/g, ' ')).replace(/\s+/g, ' ').trim();

/** A locator that had to match one element, with the names of those that it matched. */
export function ambiguousElement({ lines, test }: Facts): (Sought & { count: number; matched: string[] }) | undefined {
  const text = lines.join('\n');
  const [, locator, count] = /strict mode violation: (.+) resolved to (\d+) elements/.exec(text) ?? [];
  if (locator) {
    const listed = new Map(
      [...text.matchAll(/^(\d+)\) (<.*>) aka (.*)/gm)].map(([, place, markup = '', aka = '']) => {
        const suggested = byLocator(aka);
        return [place, (suggested.role && suggested.name) || textIn(markup)];
      }),
    );
    return { ...byLocator(locator), count: Number(count), matched: [...listed.values()].filter(Boolean) };
  }
  const several = /Found multiple elements with the (?:role "\w+" and name |[\w ]*text(?: of)?: )(.+)/.exec(text);
  if (!several) return undefined;
  const message = rawLines(test.failures[0]?.message ?? '').join('\n');
  const dumps =
    message
      .split('(If this is intentional')[0]
      ?.split(/^Ignored nodes: .*/m)
      .slice(1) ?? [];
  return { ...byText(several), count: Math.max(2, dumps.length), matched: dumps.map(textIn).filter(Boolean) };
}
