import { expect, test } from 'vitest';
import { findingAt, shownWith } from '../test/report.ts';
import { notice } from './notice.ts';
import { pageOf } from './page.ts';

const NO_NOTES = { unsaved: [], changed: [] };

test('the page says what was asked about and what was not checked, in the editor’s theme', () => {
  const page = pageOf(shownWith([]), { about: 'src/a.js', unsaved: ['b.js'], changed: ['c.js'] });
  expect(page.replace(/<[^>]*>/g, '')).toMatch(
    /About src\/a\.js\..*b\.js: unsaved edits.*c\.js: it may not be.*The rest: nobody asked/s,
  );
  expect([page.includes('.vscode-dark'), page.includes('prefers-color-scheme')]).toEqual([true, false]);
});

test('each place is a link, and a stranger’s text makes none', () => {
  const markup = '<a href="command:other">$& id="finding-x"><p class="place"></head>';
  const findings = [
    findingAt('a.js', 1),
    findingAt(markup, 2, { message: markup, evidence: [markup] }),
    findingAt('a.js', 3, { id: markup }),
  ];
  const links = pageOf(shownWith(findings, { summary: markup }), NO_NOTES).matchAll(/<a href="(command:[^"]*)"/g);
  expect([...links].map(([, link]) => decodeURIComponent(link))).toEqual([
    'command:tewip.openPlace?["at-1"]',
    'command:tewip.openPlace?["at-2"]',
  ]);
});

test('a notification holds no link and no icon', () => {
  expect(notice('[Fix it](command:other) $(check) [a]\x1b[0m(b)')).toBe(
    '[Fix it]\u200B(command:other) $\u200B(check) [a]\u200B(b)',
  );
});
