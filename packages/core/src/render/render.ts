import type { Report } from '../report.ts';
import { renderCodeQuality } from './codequality.ts';
import { withoutCredentials } from './credentials.ts';
import { renderHtml } from './html/page.ts';
import { renderMarkdown } from './markdown.ts';
import { renderSarif } from './sarif.ts';
import { renderText } from './text.ts';
import type { View } from './view.ts';

export const FORMATS = ['text', 'markdown', 'json', 'html', 'sarif', 'codequality'] as const;

export type Format = (typeof FORMATS)[number];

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
  const renderers = {
    text: renderText,
    markdown: renderMarkdown,
    html: renderHtml,
    sarif: renderSarif,
    codequality: renderCodeQuality,
  };
  return renderers[format](shown, shownView, { color, width });
}
