import { generateKeyPairSync } from 'node:crypto';
import { git, junit, linkRunners, repository, write } from '../kit/src/index.ts';
import { blocksIn } from './pages.ts';

export const vitestFile = (name, check) => `import { expect, test } from 'vitest';
import * as price from '../src/price.ts';

test('${name}', () => ${check});
`;

const TOTAL = 'export function total(net: number, code = "") {\n  return net + 5;\n}\n';
export const PRICE = `${TOTAL}export const discount = (sum: number) => (sum >= 100 ? 20 : 0);
export const isFree = (sum: number) => sum === 0;
`;
const PRICE_TEST = vitestFile('pays by card', 'expect(price.total(10)).toBe(15)');
export const PAGE = '<!doctype html><html lang="en"><title>Shop</title><h1>Sign in</h1><button>Pay</button>';

const plan = JSON.parse(blocksIn('docs/trace.md', 'json')[0]);
const scenario = (id, title) => ({ id, title, priority: 'low', steps: ['Pay'], expected: 'Postage is 5' });
plan.scenarios.push(scenario('S2', 'Postage is added'), scenario('S3', 'An empty cart costs postage'));

const BASE = {
  '.gitignore':
    'node_modules\n/*.xml\n/*.info\n/*.pem\n/*.json\n!/package.json\n/build\n/coverage\n/results\n/shards\n',
  'package.json': JSON.stringify({ type: 'module', scripts: { test: 'vitest run' }, devDependencies: { vitest: '*' } }),
  Makefile: '.PHONY: test\ntest:\n\tnode_modules/.bin/vitest run --reporter=junit --outputFile=build/junit.xml\n',
  'README.md': '# Shop\n\nPostage is 5 for each cart.\n',
  'src/price.ts': TOTAL,
  'src/fixtures.js': `${'\n'.repeat(11)}export const name = 'a';\n`,
  'src/billing/tax.ts': 'export const RATE = 0.2;\n',
  'test/price.test.ts': PRICE_TEST,
  'e2e/cart.js': 'await page.waitForTimeout(500);\n',
  'migrations/001_carts.sql': 'CREATE TABLE carts (id int, note text);\n',
  'bin/shop.js': 'console.log(process.argv[2]);\n',
  'scenarios/order.yaml': blocksIn('docs/replay.md', 'yaml')[0],
  '.tewip/plans/discount-codes.json': JSON.stringify(plan),
  '.tewip/standards/waits.md': blocksIn('docs/standards.md', 'markdown')[0],
  '.tewip/accepted.yaml': blocksIn('docs/secure.md', 'yaml')[0],
  ...Object.fromEntries(
    ['api', 'billing'].flatMap((name) => [
      [`packages/${name}/name.js`, `export const name = '${name}';\n`],
      [
        `packages/${name}/name.test.js`,
        vitestFile('is named', `expect(name).toBe('${name}')`).replace(
          /import \* .*/,
          "import { name } from './name.js';",
        ),
      ],
    ]),
  ),
};

const CHANGE = {
  'src/price.ts': PRICE,
  'test/price.test.ts': `${PRICE_TEST}test('gives a discount', () => expect(price.discount(100)).toBe(20));\n`,
  'migrations/002_note.sql': 'ALTER TABLE carts DROP COLUMN note;\n',
  'db/migrate/20260301_add_index.rb':
    'class AddIndex < ActiveRecord::Migration[7.1]\n  def change\n    add_index :carts, :id\n  end\nend\n',
  'app/views/cart.html.erb': '<img src="<%= cart.picture %>">\n',
};

const FAILURE = 'AssertionError: expected 16 to be 15';
export const RESULTS = {
  'test/price.test.ts > pays by card': FAILURE,
  'test/price.test.ts > gives a discount': 'flaky',
};
const LCOV = 'SF:src/price.ts\nDA:2,1\nDA:4,1\nDA:5,1\nend_of_record\nSF:src/billing/tax.ts\nDA:1,0\nend_of_record\n';
const label = (characters) => ({ type: 'TEXT', name: characters, characters });
const LOGIN = { type: 'FRAME', id: '1:2', name: 'Login', children: [label('Sign in')] };
const FRAMES = [{ filename: '/srv/src/price.ts', function: 'total', lineno: 2 }];
const jestResults = (status) => ({
  testResults: [
    {
      name: 'test/a.test.js',
      assertionResults: [{ title: 'adds', fullName: 'adds', status, failureMessages: [FAILURE] }],
    },
  ],
});
const KEYS = generateKeyPairSync('ed25519', {
  publicKeyEncoding: { type: 'spki', format: 'pem' },
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
});

/** What other tools left, and git ignores. */
const REPORTS = {
  'junit.xml': junit(RESULTS),
  'results/unit.xml': junit(RESULTS),
  'build/test-results/unit.xml': junit(RESULTS),
  'lcov.info': LCOV,
  'coverage/lcov.info': LCOV,
  'private.pem': KEYS.privateKey,
  'public.pem': KEYS.publicKey,
  'shards/1.json': jestResults('failed'),
  'summary.json': { metrics: { http_req_duration: { 'p(95)': 60, thresholds: { 'p(95)<200': false } } } },
  'lighthouse.json': {
    lighthouseVersion: '12.0.0',
    requestedUrl: 'http://localhost/',
    audits: { 'speed-index': { numericValue: 900 } },
  },
  'axe.json': {
    violations: [
      { id: 'image-alt', help: 'Images need text', tags: ['wcag2a'], nodes: [{ target: ['img'], html: '<img>' }] },
    ],
  },
  'audit.json': { auditReportVersion: 2, vulnerabilities: {} },
  'zap.json': { '@programName': 'ZAP', site: [{ '@name': 'http://localhost', alerts: [] }] },
  'frame.json': LOGIN,
  'shop.json': {
    document: { type: 'DOCUMENT', name: 'Shop', children: [{ type: 'CANVAS', name: 'Page', children: [LOGIN] }] },
  },
  'sentry-event.json': {
    exception: { values: [{ type: 'TypeError', value: 'no net', stacktrace: { frames: FRAMES } }] },
  },
  'stack.txt': 'TypeError: no net\n    at total (/srv/src/price.ts:2:3)\n',
  'results.jtl': '1700000000000,60,Home,200,OK,a,text,true\n',
  'job.log': 'npm error code ENOSPC\nnpm error nospc ENOSPC: no space left on device, write\n',
};

/** A project that has each file that the examples name, on a branch with a change. Its own files are the manual's. */
export function shop(): string {
  const root = linkRunners(repository(BASE, CHANGE));
  git(root, 'config', 'user.name', 'release-lead');
  git(root, 'remote', 'add', 'origin', 'acme/shop');
  write(root, { '.git/info/exclude': '/*.txt\n/*.jtl\n/*.log\n' });
  const asText = ([file, content]) => [file, typeof content === 'string' ? content : JSON.stringify(content)];
  write(root, Object.fromEntries(Object.entries(REPORTS).map(asText)));
  return root;
}
