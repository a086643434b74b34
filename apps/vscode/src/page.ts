import { notCheckedFiles, renderReport } from '@tewip/core';
import type { Shown } from '@tewip/verbs/agents';
import { COMMANDS } from './questions.ts';

/** A report's text is escaped, so only the renderer's own markup can match. */
const PLACE = /(id="finding-([\w-]+)">\s*<p class="place">)([^<]*)/g;
/** The page would follow the system's theme, and the editor has its own. */
const WHEN_DARK = /@media screen and \(prefers-color-scheme: dark\) \{\s*:root/;
const IN_A_DARK_EDITOR =
  '@media screen { :root:has(.vscode-dark, .vscode-high-contrast:not(.vscode-high-contrast-light))';
/** The editor gives each page some rules of its own. */
const STYLE = '<style>body { padding: 0; } code { color: inherit; } .place a { color: var(--accent); }</style>';

/** What the editor knows and the verb does not: the path that was asked `about`, and files that are not as judged. */
export type Notes = { about?: string | undefined; unsaved: string[]; changed: string[] };

/** The whole report, with no script. Each place is a link to its line. */
export function pageOf({ report, view }: Shown, { about, unsaved, changed }: Notes): string {
  const unread = notCheckedFiles([
    [unsaved, 'unsaved edits were not read'],
    [changed, 'it may not be as it was judged, so its findings are not in the Problems panel'],
  ]);
  const scope = [about && !view.scope?.includes(about) && `About ${about}.`, view.scope].filter(Boolean).join(' ');
  return renderReport(
    { ...report, notChecked: [...unread, ...report.notChecked] },
    { format: 'html', view: { ...view, scope } },
  )
    .replace(WHEN_DARK, IN_A_DARK_EDITOR)
    .replace('</head>', `${STYLE}</head>`)
    .replace(PLACE, (_, start: string, id: string, place: string) => {
      const link = `command:${COMMANDS.openPlace}?${encodeURIComponent(JSON.stringify([id]))}`;
      return `${start}<a href="${link}" title="Go to this place">${place}</a>`;
    });
}
