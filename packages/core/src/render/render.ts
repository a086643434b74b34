import type { Report } from '../report.ts';
import { withoutCredentials } from './credentials.ts';
import { renderMarkdown } from './markdown.ts';
import { renderText } from './text.ts';
import type { View } from './view.ts';

export type Format = 'text' | 'markdown' | 'json';

export type RenderOptions = {
  format?: Format;
  view?: View;
  /** For text. */
  color?: boolean;
  width?: number;
};

export function renderReport(
  report: Report,
  { format = 'text', view = {}, color = false, width = 100 }: RenderOptions = {},
): string {
  const hide = (_: string, value: unknown): unknown => (typeof value === 'string' ? withoutCredentials(value) : value);
  if (format === 'json') return `${JSON.stringify(report, hide, 2)}\n`;
  const [shown, shownView]: [Report, View] = JSON.parse(JSON.stringify([{ ...report, data: null }, view], hide));
  return format === 'markdown' ? renderMarkdown(shown, shownView) : renderText(shown, shownView, { color, width });
}
