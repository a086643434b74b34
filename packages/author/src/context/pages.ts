import { type Locator, launchBrowser, type Page } from '@tewip/connect';
import { type Context, messageOf, shorten, TewipError } from '@tewip/core';

const LONGEST_OUTLINE = 20_000;
const MOST_HOOKS = 200;
const SEARCH_MS = 10_000;

/** How a test finds an element. */
export type Query = {
  by: 'role' | 'text' | 'label' | 'placeholder' | 'alttext' | 'title' | 'testid' | 'selector';
  value: string | RegExp;
  name?: string | RegExp | undefined;
  exact?: boolean | undefined;
};

export type Pages = {
  /** `hooks` are selectors of the elements that have an id or a test id. */
  seen: { url: string; outline: string; hooks: string[] }[];
  has(query: Query): Promise<boolean>;
  close(): Promise<void>;
};

function locatorOf(page: Page, { by, value, name, exact = false }: Query, testId: string): Locator {
  const finders = {
    // What is hidden is there too: a message that a click shows, or a closed menu.
    role: () => page.getByRole(value as 'button', { includeHidden: true, ...(name !== undefined && { name, exact }) }),
    text: () => page.getByText(value, { exact }),
    label: () => page.getByLabel(value, { exact }),
    placeholder: () => page.getByPlaceholder(value, { exact }),
    alttext: () => page.getByAltText(value, { exact }),
    title: () => page.getByTitle(value, { exact }),
    testid: () =>
      typeof value === 'string' ? page.locator(`[${testId}=${JSON.stringify(value)}]`) : page.getByTestId(value),
    selector: () => page.locator(String(value)),
  };
  return finders[by]();
}

async function look(page: Page, url: string, testId: string): Promise<Pages['seen'][number]> {
  const status = await page.goto(url).then(
    (response) => (response?.ok() ? undefined : `it answered ${response?.status()}`),
    (error) => shorten(/net::\w+/.exec(messageOf(error))?.[0] ?? messageOf(error).split(/[\n"]/)[0] ?? ''),
  );
  const { origin, pathname } = new URL(url);
  if (status)
    throw new TewipError(
      'PAGE_UNREACHABLE',
      `${origin}${pathname} could not be opened: ${status}.`,
      'Start the app, and check the address.',
    );
  // A page that polls is never idle.
  await page.waitForLoadState('networkidle', { timeout: 3000 }).catch(() => undefined);
  const hooks = await page
    .locator(`[id], [${testId}]`)
    .evaluateAll(
      (all, name) =>
        all.map((each) => (each.hasAttribute(name) ? `[${name}="${each.getAttribute(name)}"]` : `#${each.id}`)),
      testId,
    );
  // What is typed in a field may be a password.
  const outline = (await page.locator('body').ariaSnapshot()).replace(
    /^(\s*- '?textbox(?: ".*")?[^:"\n]*): .*/gm,
    '$1',
  );
  return { url, outline: outline.slice(0, LONGEST_OUTLINE), hooks: hooks.slice(0, MOST_HOOKS) };
}

/** Opens each page, and keeps it open to be asked about elements. `testId` is the attribute that holds test ids. */
export async function openPages(urls: readonly string[], testId: string, context: Context): Promise<Pages> {
  if (!urls.every((url) => /^https?:$/.test(URL.parse(url)?.protocol ?? '')))
    throw new TewipError('BAD_INPUT', '--url is not a web address.', 'Give one such as http://localhost:3000/cart.');
  context.onProgress?.('Reading the page');
  const browser = await launchBrowser({ cwd: context.cwd ?? process.cwd() });
  const [open, seen]: [Page[], Pages['seen']] = [[], []];
  try {
    for (const url of urls) {
      const page = await browser.newPage();
      open.push(page);
      seen.push(await look(page, url, testId));
    }
  } catch (error) {
    await browser.close();
    throw error;
  }
  return {
    seen,
    async has(query) {
      const found = open.map(async (page) => {
        // Counting has no time limit, and a draft's pattern may never end.
        const limit = new Promise<number>((resolve) => setTimeout(resolve, SEARCH_MS, 0).unref());
        return Promise.race([locatorOf(page, query, testId).count(), limit]);
      });
      return (await Promise.allSettled(found)).some((each) => each.status === 'fulfilled' && each.value > 0);
    },
    close: () => browser.close(),
  };
}
