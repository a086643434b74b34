import { createRequire } from 'node:module';
import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { finding, report } from '../../test/reports.ts';
import { renderReport } from './render.ts';

const require = createRequire(import.meta.url);
const render = (shown) => renderReport(shown, { format: 'codequality' });

/** The format is published as types, so the compiler is its validator. */
function errorsIn(json) {
  const types = require.resolve('codeclimate-types').replace(/\.js$/, '');
  const root = folder({ 'report.ts': `const issues: import(${JSON.stringify(types)}).Issue[] = ${json}` });
  const program = ts.createProgram([join(root, 'report.ts')], { strict: true, types: [], lib: ['lib.es5.d.ts'] });
  return ts.getPreEmitDiagnostics(program).map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

test('each finding is a valid issue, with or without a place', () => {
  const json = render(
    report([finding('a1'), finding('a2', { level: 'advice', at: undefined }), finding('a3', { level: 'question' })]),
  );
  expect(errorsIn(json)).toEqual([]);
  expect(errorsIn(json.replace('critical', 'grave'))).toHaveLength(1);
  expect(JSON.parse(json)).toMatchObject([
    {
      description: 'No test runs `refund`. Test it.',
      check_name: 'tewip/done/unrun-code',
      fingerprint: 'tewip-done-a1',
      severity: 'critical',
      location: { path: 'src/cart.js', lines: { begin: 3 } },
    },
    { severity: 'minor', location: { path: 'no-file', lines: { begin: 1 } } },
    { severity: 'info' },
  ]);
});

test('a pass is an empty list, and "cannot tell" is not', () => {
  const [passed, unsure] = ['pass', 'cannot-tell'].map((status) => JSON.parse(render(report([], { status }))));
  expect([passed, unsure]).toMatchObject([[], [{ check_name: 'tewip/done/cannot-tell', description: 'Not ready.' }]]);
});
