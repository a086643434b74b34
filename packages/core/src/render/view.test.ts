import { expect, test } from 'vitest';
import { dashboard, everywhere, finding, report } from '../../test/reports.ts';
import { FORMATS, renderReport } from './render.ts';

const bare = report([], { notChecked: [] });

test('a dashboard in text', () => {
  expect(renderReport(bare, { view: dashboard }).split('\n').slice(3)).toEqual([
    'Hot spots',
    '  Test  Minutes  Advice',
    '  pays  12       fix',
    '',
    'Pass rate',
    '  ▁▅█',
    '  From 0% (May 1) to 97.46% (May 4); lowest 0%, highest 97.46%.',
    '',
    'Tests by run',
    '  ✓✗~  pays',
    '  ·–·  ships',
    '  ✓ passed, ✗ failed, ~ flaky, – skipped, · not run.',
    '  2 tests in 3 runs, from #1 to #3.',
    '',
  ]);
});

test('a dashboard in Markdown', () => {
  expect(renderReport(bare, { format: 'markdown', view: dashboard }).split('\n\n').slice(2, -1)).toEqual([
    '### Hot spots',
    '| Test | Minutes | Advice |\n| --- | --- | --- |\n| pays | 12 | fix |',
    '### Trends',
    '- **Pass rate** `▁▅█` From 0% (May 1) to 97.46% (May 4); lowest 0%, highest 97.46%.',
    '### Tests by run',
    '```text\n✓✗~  pays\n·–·  ships\n```',
  ]);
});

test('long charts fit the terminal, keep a spike and the latest runs, and say what is left out', () => {
  const runs = Array.from({ length: 300 }, (_, run) => `r${run}`);
  const cells = runs.map((run) => (run === 'r299' ? 'failed' : 'passed'));
  const view = {
    trends: [{ title: 'Failures', unit: '', points: runs.map((label, run) => ({ label, value: run === 7 ? 9 : 0 })) }],
    grid: { title: 'Runs', runs, rows: runs.map(() => ({ test: 'name '.repeat(30), cells })) },
  };
  const text = renderReport(bare, { view, width: 80 });
  expect(text.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(text).toContain('  ▁█▁▁');
  expect(text).toContain('✓✓✗  name');
  expect(text).toContain('The first 25 of 300 tests in the last 40 of 300 runs, from r260 to r299.');
});

test.each(['text', 'markdown', 'html'])('in %s, a view’s sections choose and order the findings', (format) => {
  const findings = ['one', 'two', 'three'].map((id) => finding(id));
  const sections = [
    { title: 'Fix now', tone: 'bad', ids: ['three', 'gone', 'one'] },
    { title: 'Watch', tone: 'quiet', ids: [] },
  ];
  const rendered = renderReport(report(findings), { format, view: { sections } });
  expect([...rendered.matchAll(/· id (\w+)/g)].map(([, id]) => id)).toEqual(['three', 'one']);
  expect(['Fix now', 'Watch', 'Blocking'].map((title) => rendered.includes(title))).toEqual([true, false, false]);
});

test.each(FORMATS.filter((format) => format !== 'json'))(
  '%s passes on no command or credential from any field',
  (format) => {
    const [shown, view] = everywhere(`a\x1b[2J\u202E\n::error::b ghp_${'a1'.repeat(18)} \ud800`);
    expect(renderReport(shown, { format, view })).not.toMatch(
      format === 'html' ? /(?!\n)\p{Cc}|\u202E|a1a1/u : /(?!\n)\p{Cc}|a1a1/u,
    );
  },
);

test('no field starts a workflow command in text, or a tag in Markdown', () => {
  const [shown, view] = everywhere('::error::<img src=x>\n::error::');
  expect(renderReport(shown, { view })).not.toMatch(/^\s*::/m);
  expect(renderReport(shown, { format: 'markdown', view }).replace(/```text[^`]*```/g, '')).not.toMatch(/(?<!\\)<img/);
});
