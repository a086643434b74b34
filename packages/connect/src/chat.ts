import { type Context, inert, plural, type Report, shorten, withoutCredentials } from '@tewip/core';
import { serviceAt } from './http.ts';

const MOST_FINDINGS = 8;

export type ChatOptions = Pick<Context, 'signal' | 'onProgress'> & {
  service: 'Slack' | 'Teams';
  webhook: string;
  /** Which project, branch and job it is about. */
  about: string;
  /** Where the whole report is. */
  url?: string | undefined;
};

type Message = { headline: string; lines: string[]; url: string | undefined };

const LINK_TEXT = 'Open the run';

/** Both services make a link of any address that they see, and Teams fills in `{{…}}`. */
function plain(text: string, limit: number): string {
  return shorten(withoutCredentials(inert(text)), limit).replace(
    /:(?=\/\/)|\bwww(?=\.)|@(?=\w)|\{(?=\{)/gi,
    '$&\u2060',
  );
}

function forSlack({ headline, lines, url }: Message): object {
  const escaped = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const section = (text: string): object => ({
    type: 'section',
    text: { type: 'plain_text', text: escaped(text), emoji: false },
  });
  const link = url && { type: 'mrkdwn', text: `<${escaped(url).replaceAll('|', '%7C')}|${LINK_TEXT}>`, verbatim: true };
  return {
    text: escaped(headline),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [headline, ...lines].map(section).concat(link ? [{ type: 'context', elements: [link] }] : []),
  };
}

/** A TextBlock would read its text as Markdown, and a TextRun does not. */
function forTeams({ headline, lines, url }: Message): object {
  const block = (text: string, index: number): object => ({
    type: 'RichTextBlock',
    inlines: [{ type: 'TextRun', text, ...(index === 0 && { weight: 'bolder' }) }],
  });
  const content = {
    type: 'AdaptiveCard',
    version: '1.2',
    body: [headline, ...lines].map(block),
    ...(url && { actions: [{ type: 'Action.OpenUrl', title: LINK_TEXT, url }] }),
  };
  return { type: 'message', attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }] };
}

/** Sends a report's summary and its first blocking findings. A request that may have arrived is never repeated. */
export async function postToChat(
  report: Report,
  { service, webhook, about, url, ...context }: ChatOptions,
): Promise<void> {
  const blocking = report.findings.filter(({ level }) => level === 'blocking');
  // Escaping makes a text five times as long at most, and Slack takes 3,000 characters a section.
  const lines = blocking
    .slice(0, MOST_FINDINGS)
    .map(({ at, message }) => plain(at ? `${at.file}${at.line ? `:${at.line}` : ''}: ${message}` : message, 400));
  const more = blocking.length - lines.length;
  const message = {
    headline: plain(about ? `${shorten(about, 150)}: ${report.summary}` : report.summary, 500),
    lines: more > 0 ? [...lines, `And ${plural(more, 'more finding')}.`] : lines,
    url: url && /^https?:\/\/\S{1,500}$/.test(url) ? url : undefined,
  };
  const address = webhook.trim();
  const { pathname = '', search = '' } = URL.parse(address) ?? {};
  const secrets = [address, search, ...pathname.split('/').filter((piece) => piece.length > 8)];
  const api = serviceAt({ ...context, name: service, url: address, secrets });
  await api.send('POST', '', service === 'Slack' ? forSlack(message) : forTeams(message));
}
