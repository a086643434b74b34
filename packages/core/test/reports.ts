export function finding(id, more = {}) {
  return {
    id,
    rule: 'unrun-code',
    level: 'blocking',
    message: 'No test runs `refund`.',
    at: { file: 'src/cart.js', line: 3 },
    evidence: ['  2  function refund(order) {', '> 3    return order.total * -1;'],
    next: 'Test it.',
    decidedBy: { layer: 'rule', name: 'unrun-code' },
    ...more,
  };
}

export function report(findings, more = {}) {
  const notChecked = [{ what: 'Intent', why: 'it takes a reader' }];
  return { version: 1, verb: 'done', status: 'fail', summary: 'Not ready.', findings, notChecked, data: {}, ...more };
}

/** A report and a view with this text in every place that holds text. */
export function everywhere(text) {
  const at = { file: text, line: 1 };
  const decidedBy = { layer: 'person', name: text };
  const found = finding(text, { rule: text, message: text, at, evidence: [text], next: text, decidedBy });
  const view = {
    scope: text,
    tables: [{ title: text, columns: [text, text], rows: [[{ text, tone: 'bad' }, text]] }],
    trends: [{ title: text, unit: text, points: [1, 2].map((value) => ({ label: text, value })) }],
    grid: { title: text, runs: [text], rows: [{ test: text, cells: ['failed'] }] },
    sections: [{ title: text, tone: 'bad', ids: [text] }],
  };
  return [report([found], { summary: text, notChecked: [{ what: text, why: text }] }), view];
}

const RESULTS = { p: 'passed', f: 'failed', '~': 'flaky', s: 'skipped', ' ': null };

export const dashboard = {
  scope: 'Last 3 days',
  tables: [
    {
      title: 'Hot spots',
      columns: ['Test', 'Minutes', 'Advice'],
      rows: [['pays', '12', { text: 'fix', tone: 'unsure' }]],
    },
  ],
  trends: [
    {
      title: 'Pass rate',
      unit: '%',
      points: [0, 50, Number.NaN, 97.456].map((value, day) => ({ label: `May ${day + 1}`, value })),
    },
    { title: 'Nothing yet', unit: '', points: [] },
  ],
  grid: {
    title: 'Tests by run',
    runs: ['#1', '#2', '#3'],
    rows: [
      ['pays', 'pf~'],
      ['ships', ' s'],
    ].map(([test, cells]) => ({ test, cells: [...cells].map((cell) => RESULTS[cell]) })),
  },
};
