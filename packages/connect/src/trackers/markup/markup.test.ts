import { Parser } from 'htmlparser2';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { safeDraft } from '../safe-draft.ts';
import { adfOf, textOfAdf } from './adf.ts';
import { htmlOf, textOfHtml } from './html.ts';
import { markdownOf, textOfMarkdown } from './markdown.ts';
import { wikiOf } from './wiki.ts';

const LINES = [
  '@admin [~admin] @<1234> #12 <b>x</b> <img src=x> &amp;',
  '```',
  '{noformat} {NoFormat} {panel} !x.png! [a|http://a.invalid] ![a](http://a.invalid) www.a.invalid',
  'h1. *b* _i_ -s- ||h|| \\\\ (y) :) <!-- c',
  '# one',
];
const LINK = { type: 'link', text: 'a]|b', url: 'https://me:pw@ci.invalid/a b/]|"<>?buildId=1' };
const { body: BLOCKS } = safeDraft(
  { title: '', body: [...['text', 'code'].map((type) => ({ type, text: LINES.join('\n') })), LINK] },
  {},
);
const SAFE_URL = 'https://ci.invalid/a%20b/%5D%7C%22%3C%3E?buildId=1';
const WHOLE = [...LINES, ...LINES, LINK.text].join('\n');

const unjoined = (text) => text.replaceAll('\u2060', '');
function tagsIn(html) {
  const tags = new Set();
  new Parser({ onopentag: (name, { href }) => tags.add(href ?? name) }).end(html);
  return [...tags];
}

test('in Markdown and HTML, strangers’ text makes no element and no mention, and reads as it was', () => {
  const rendered = micromark(markdownOf(BLOCKS), {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  expect(tagsIn(rendered)).toEqual(['p', 'pre', 'code', SAFE_URL]);
  expect(rendered.replace(/<pre>.*<\/pre>/s, '')).not.toMatch(/@\w|#\d/);
  expect(unjoined(textOfHtml(rendered)).replace(/\n+/g, '\n')).toBe(WHOLE);
  expect(tagsIn(htmlOf(BLOCKS))).toEqual(['p', 'br', 'pre', SAFE_URL]);
  expect(htmlOf(BLOCKS)).not.toContain('@&lt;');
  expect(unjoined(textOfHtml(htmlOf(BLOCKS)))).toBe(WHOLE);
});

test('in ADF it is text nodes, and in wiki markup it keeps no sign and cannot end its block', () => {
  expect(textOfAdf(adfOf(BLOCKS)).trim()).toBe(WHOLE);
  const [prose, code, link, ...more] = wikiOf(BLOCKS).split(/\n*\{noformat\}\n*/i);
  expect(prose.replace(/&#\d+;/g, '')).not.toMatch(/[[\]{}*_!|#\\<-]|h1\.|\(y\)|:\)/);
  expect(prose).not.toContain(';)');
  expect(textOfHtml(prose)).toBe(LINES.join('\n'));
  expect([unjoined(code), code.includes('[~')]).toEqual([LINES.join('\n'), false]);
  expect([link, more]).toEqual([`[a&#93;&#124;b|${SAFE_URL}]`, []]);
});

test('a ticket is read as people see it', () => {
  const node = (type, ...content) => ({
    type,
    content: content.map((each) => (each.type ? each : { type: 'text', text: each })),
  });
  const [who, card] = [
    { type: 'mention', attrs: { id: '1', text: '@sales' } },
    { type: 'inlineCard', attrs: { url: 'https://a.invalid' } },
  ];
  const row = node('tableRow', node('tableCell', node('paragraph', 'FIVE')), node('tableCell', node('paragraph', '5')));
  const list = node('bulletList', node('listItem', node('paragraph', 'ask ', who, ' at ', card)));
  expect(textOfAdf(node('doc', list, node('table', row)))).toBe('- ask @sales at https://a.invalid\nFIVE | 5\n');
  expect(textOfHtml('<style>p{}</style><p>a &lt; b<!-- hidden --></p>c')).toBe('a < b\nc');
  expect(textOfMarkdown('a<!-- x\n```\ny\n```\n-->\n```\n<!-- shown -->\n```\n<!-- open')).toBe(
    'a\n```\n<!-- shown -->\n```\n',
  );
});

test.for(['Strip `<!--` from titles.\n\nKeep the rest.', 'Keep ``a ` <!-- b -->``.'])(
  '%j hides nothing',
  (markdown) => {
    expect(textOfMarkdown(`${markdown} \\\`<!-- hidden -->\``)).toBe(`${markdown} \\\`\``);
  },
);

test.for([
  ['connect to postgres://app:s3cret@db/shop', 'connect to postgres://app:[credential]@db/shop'],
  ['postgres://app:s3/cr+et@db/shop', 'postgres://app:[credential]@db/shop'],
  ['http://localhost:5173/@vite/client', 'http://localhost:5173/@vite/client'],
  ['file://C:/shop/node_modules/@a/b.js', 'file://C:/shop/node_modules/@a/b.js'],
  ['Authorization: Bearer abc', 'Authorization: [credential]'],
  ['{"password":"two words","a":1}', '{"password":[credential],"a":1}'],
  ['GET /a?sig=abc&page=2', 'GET /a'],
  [`sent ghp_${'a'.repeat(36)}`, 'sent [credential]'],
  [`sent ghp_${'a'.repeat(20)}…`, 'sent …'],
  ['sent \u001B[31mof/this\u001B[0m-job and of%2Fthis-job', 'sent [credential] and [credential]'],
  ['SyntaxError: Unexpected token < in JSON, token === 1', 'SyntaxError: Unexpected token < in JSON, token === 1'],
  ['like tewip1-0123456789abcdef', 'like tewip1 0123456789abcdef'],
])('%j is sent as %j', ([given, sent]) => {
  const env = { DEPLOY_KEY: 'of/this-job', KEYBOARD: 'Unexpected' };
  expect(safeDraft({ kind: 'bug', title: given, body: [{ type: 'code', text: given }] }, env)).toMatchObject({
    title: sent,
    body: [{ type: 'code', text: sent }],
  });
});
