import { isQuotedSource, rawLines } from '../error/lines.ts';
import type { Facts } from '../facts.ts';
import type { Sought } from './locator.ts';

/** `role` is empty where a dump does not give it. */
type Element = { role: string; name: string };

/** Playwright's ARIA snapshot: `- button "Save" [ref=e2]`, `- paragraph: Saved`. */
function inSnapshot(lines: readonly string[]): Element[] {
  return lines.flatMap((line) => {
    const [, role, quoted, text] = /^\s*- '?([a-z]+)(?: "((?:[^"\\]|\\.)*)"|(?: \[[^\]]*\])*: (.+))/.exec(line) ?? [];
    return role ? [{ role, name: (quoted ?? text ?? '').replace(/\\(.)/g, '$1') }] : [];
  });
}

/** Testing Library's list: a line `button:`, then `Name "Save":` for each. */
function inRoleList(lines: readonly string[]): Element[] {
  let role = '';
  return lines.flatMap((line) => {
    role = /^\s*([a-z]+):$/.exec(line)?.[1] ?? role;
    const name = /^\s*Name "(.+)":$/.exec(line)?.[1];
    return name ? [{ role, name }] : [];
  });
}

/** A dump is cut off at some length, so it is searched, not parsed. */
function inMarkup(text: string, byAttribute: boolean): Element[] {
  const parts = byAttribute
    ? /\s(?:id|name|class|data-(?:test[\w-]*|cy|qa))="([^"]+)"/g
    : /\s(?:aria-label|placeholder|alt|title)="([^"]+)"|>([^<>]+)(?=<(?!anonymous>))/g;
  return [...text.matchAll(parts)]
    .flatMap(([, value, content = '']) => (byAttribute ? (value?.split(' ') ?? []) : (value ?? content)))
    .map((name) => ({ role: '', name: name.replace(/\s+/g, ' ').trim() }))
    .filter(({ name }) => name !== '');
}

/** The page at the failure: as it was given, or as the error shows it. */
export function elementsOf(
  { page, snapshot = '', test }: Facts,
  { byAttribute = false, role }: Sought,
): readonly Element[] {
  if (page?.length && !byAttribute) return page;
  const texts = [
    snapshot,
    ...test.failures.map(({ message, stack = '' }) => (stack.length > message.length ? stack : message)),
  ];
  const lines = texts.flatMap(rawLines).filter((line) => !isQuotedSource(line));
  const withRoles = byAttribute ? [] : [...inSnapshot(lines), ...(role ? inRoleList(lines) : [])];
  return withRoles.length > 0 ? withRoles : inMarkup(lines.join('\n'), byAttribute);
}
