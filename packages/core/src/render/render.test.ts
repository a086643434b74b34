import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderReport } from './render.ts';

function reportWith(text) {
  return {
    version: 1,
    verb: 'done',
    status: 'fail',
    summary: 'Not ready.',
    findings: [
      {
        id: 'ab12cd34',
        rule: 'unrun-code',
        level: 'blocking',
        message: text,
        at: { file: 'src/a.js', line: 3 },
        evidence: [text],
        next: 'Test it.',
        decidedBy: { layer: 'run', name: 'vitest' },
      },
    ],
    notChecked: [{ what: 'Intent', why: 'it takes a reader' }],
    data: {},
  };
}

const view = {
  scope: '1 file',
  tables: [{ columns: ['Question', 'Answer'], rows: [['Ran?', { text: 'no', tone: 'bad' }]] }],
};

test('text gives the verdict first and what was not checked last', () => {
  expect(renderReport(reportWith('Never ran.'), { view }).split('\n')).toEqual([
    '✗ Not ready.',
    '  1 file',
    '',
    '  Question  Answer',
    '  Ran?      no',
    '',
    'Blocking (1)',
    '',
    '  ✗ src/a.js:3',
    '    Never ran.',
    '    │ Never ran.',
    '    → Test it.',
    '    unrun-code · by run: vitest · id ab12cd34',
    '',
    'Not checked',
    '  – Intent: it takes a reader',
    '',
  ]);
});

test('in Markdown a stranger’s text stays text', () => {
  const markdown = renderReport(reportWith('<img src=x> [a](b) @all ```'), { format: 'markdown' });
  expect(markdown).toContain('\\<img src=x\\> \\[a\\](b) @&#8288;all \\`\\`\\`');
  expect(markdown).toContain('````text\n<img src=x> [a](b) @all ```\n````');
});

test('no text can command a terminal or a workflow', () => {
  const piece = fc.constantFrom(
    '\x1b[2J',
    '\x1b]0;x\x07',
    '\r',
    '\n',
    '\u202E',
    '\x9b',
    '::error::',
    ' ',
    'word',
    '\0',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = renderReport(reportWith(pieces.join('')), { width: 30 });
      expect(text).not.toMatch(/(?!\n)[\p{Cc}\u202E]/u);
      expect(text).not.toMatch(/^\s*::/m);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['text', 'markdown', 'json'])('%s never prints a credential', (format) => {
  const token = `ghp_${'a1'.repeat(18)}`;
  const rendered = renderReport(reportWith(`token = "${token}"`), { format });
  expect(rendered).not.toContain('a1a1');
  expect(rendered).toContain('credential');
});

test.each(['lin_api_', 'ATATT3', 'pypi-AgE'])('a token that starts with %s is not printed', (start) => {
  expect(renderReport(reportWith(`sent ${start}${'a1'.repeat(30)}`))).toContain('sent [credential]');
});
