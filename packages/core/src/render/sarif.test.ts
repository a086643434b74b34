import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { everywhere, finding, report } from '../../test/reports.ts';
import { renderReport } from './render.ts';

const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
const render = (shown) => renderReport(shown, { format: 'sarif' });

function runOf(shown) {
  const log = JSON.parse(render(shown));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

const notesOf = (run) =>
  run.invocations[0].toolExecutionNotifications.map(({ level, message }) => `${level}: ${message.text}`);

test('a finding is a result, and what was not checked a notification', () => {
  const run = runOf(report([finding('a1'), finding('a2')]));
  expect(run.results[0]).toEqual({
    ruleId: 'unrun-code',
    level: 'error',
    message: {
      text: 'No test runs `refund`. Test it.\n\n  2  function refund(order) {\n> 3    return order.total * -1;',
    },
    locations: [{ physicalLocation: { artifactLocation: { uri: 'src/cart.js' }, region: { startLine: 3 } } }],
    partialFingerprints: { 'tewip/v1': 'a1' },
    properties: { decidedBy: { layer: 'rule', name: 'unrun-code' } },
  });
  expect(run.tool.driver.rules).toMatchObject([
    { id: 'unrun-code', help: { text: expect.stringContaining('tewip done') } },
  ]);
  expect(notesOf(run)).toEqual(['note: Not checked: Intent: it takes a reader']);
});

test('a finding with no place still has a location and a fingerprint', () => {
  expect(runOf(report([finding('a1', { at: undefined })])).results[0]).toMatchObject({
    locations: [{ physicalLocation: { artifactLocation: { uri: 'no-file' }, region: { startLine: 1 } } }],
    partialFingerprints: { primaryLocationLineHash: 'a1' },
  });
});

test('"cannot tell" is a warning', () => {
  expect(notesOf(runOf(report([], { status: 'cannot-tell', summary: 'No test ran.' })))[0]).toBe(
    'warning: No test ran.',
  );
});

test('any name makes a valid address, and no text a link', () => {
  const [result] = runOf(everywhere('app/[id](x) #1 é%\ud800.js')[0]).results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(
    'app/%5Bid%5D(x)%20%231%20%C3%A9%25%EF%BF%BD.js',
  );
  expect(result.message.text).not.toContain('](');
});

test('past 25,000 results, the least urgent are left out, and counted', () => {
  const advice = Array.from({ length: 25_001 }, (_, id) => finding(`a${id}`, { level: 'advice', evidence: [] }));
  const [run] = JSON.parse(render(report([...advice, finding('last')]))).runs;
  expect([run.results.length, run.results[0].level]).toEqual([25_000, 'error']);
  expect(notesOf(run)[0]).toMatch(/^warning: 2 findings did not fit/);
});

test('and so past 10 MB gzipped', () => {
  const noise = (id) => createHash('shake256', { outputLength: 1400 }).update(`${id}`).digest('base64');
  const log = render(report(Array.from({ length: 7500 }, (_, id) => finding(`a${id}`, { evidence: [noise(id)] }))));
  expect(gzipSync(log).length).toBeLessThanOrEqual(10_000_000);
  expect(notesOf(JSON.parse(log).runs[0])[0]).toMatch(/did not fit/);
});
