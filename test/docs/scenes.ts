import { expect } from 'vitest';
import { localGitHub, localModel, runPlaywright, SPEC_HEAD, serve, siteProject } from '../kit/src/hosts/index.ts';
import { chromiumFor, commit, git, junit, write } from '../kit/src/index.ts';
import { LOCAL_TRACKERS } from '../kit/src/trackers/index.ts';
import { typed } from './shell.ts';
import { PAGE, PRICE, RESULTS, vitestFile } from './shop.ts';

const FEATURE = 'The code FIVE takes 5 off the cart total';

async function first(root, lines, env = {}) {
  const { status, stdout, stderr } = await typed(root, lines, env);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function recorded({ root }) {
  for (const id of ['1', '2', '3']) {
    write(root, { 'junit.xml': junit({ ...RESULTS, [`run ${id}`]: 'passed' }) });
    await first(root, 'tewip explain junit.xml --record', { CI_RUN_ID: id });
  }
}

async function corrected({ root }) {
  await recorded({ root });
  await first(root, 'tewip correct diagnosis "pays by card" ENV "the payment sandbox is down"');
}

/** The shop's page, on a free port in place of 3000. */
export async function served({ example, context }) {
  if (!example.includes('localhost:3000')) return { line: example };
  const { url } = await serve(() => ({ headers: { 'content-type': 'text/html' }, body: PAGE }));
  return { line: example.replaceAll('http://localhost:3000', url), env: { TEWIP_BROWSER: chromiumFor(context) } };
}

async function withModel(scene, ...replies) {
  const { line, env } = await served(scene);
  return { line, env: { ...env, ...(await localModel(...replies)).env } };
}

export async function hubOf(root) {
  const [hub, commit] = [await localGitHub(), git(root, 'rev-parse', 'HEAD')];
  const report = { version: 1, verb: 'explain', status: 'pass', summary: 'All passed.', findings: [], notChecked: [] };
  const checks = [{ name: 'tests', report: { ...report, data: {} } }];
  hub.branches = { main: commit, release: commit, work: commit };
  hub.pulls.push({ number: 12, head: { sha: commit } });
  hub.issues.push({ number: 12, title: FEATURE, body: '' });
  hub.runs = [{ id: 9120033, name: 'CI', head_sha: commit, status: 'completed' }];
  hub.writes.push('contents');
  hub.upload(9120033, 'tewip-report', {
    'report.json': JSON.stringify({ version: 1, key: 'unit', title: 'Unit', commit, checks }),
  });
  return { GITHUB_API_URL: hub.url, GH_TOKEN: hub.token };
}

async function jiraWithTicket() {
  const jira = await LOCAL_TRACKERS['Jira Cloud']();
  jira.add({ number: 12, title: FEATURE });
  return jira.env;
}

/** A Playwright project, and its reports of a run after a button was renamed. */
export async function drifted({ root, context }) {
  git(root, 'rm', '-r', '--quiet', 'test', 'packages');
  const spec = `${SPEC_HEAD}test('pays', async ({ page }) => {
  await page.goto('/cart');
  await page.getByRole('button', { name: 'Pay now' }).click({ timeout: 2000 });
  await expect(page.getByRole('heading')).toHaveText('Cart');
});\n`;
  const page = (name) => ({ 'site/cart.html': `<h1>Cart</h1><button>${name}</button>` });
  const reporter = [['blob'], ['json', { outputFile: 'report.json' }]];
  git(root, 'checkout', '--quiet', '-B', 'main');
  commit(root, { ...siteProject(chromiumFor(context), { reporter }), 'e2e/pay.spec.js': spec, ...page('Pay now') });
  write(root, page('Pay today'));
  await runPlaywright(root);
}

const edit = (find, replace) => ({ cause: 'A slip.', edits: [{ file: 'src/price.ts', find, replace }] });
const drafted = (name, check) => ({ file: `test/${name}.test.ts`, code: vitestFile(name, check) });
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
const CRITERION = { given: 'a cart', when: 'I save it', outcome: 'it is kept' };

/** By verb: what an example takes for granted. It may give the `line` to type, its `env`, and how it is to end. */
export const SCENES = {
  a2a: ({ example }) => ({ line: `${example} --port 0`, until: /^http:/m }),
  async attest({ root, example }) {
    if (example.includes('--verify'))
      await first(root, 'tewip attest --out attestation.json', { TEWIP_ATTEST_KEY: 'private.pem' });
  },
  bugs: async () => ({ env: await jiraWithTicket() }),
  async build(scene) {
    const replies = [
      drafted('five', "expect(price.total(10, 'FIVE')).toBe(10)"),
      edit('net + 5', "code === 'FIVE' ? net : net + 5"),
    ];
    const { line, env } = await withModel(scene, ...replies);
    return {
      line: line.replace('…', FEATURE),
      env: { ...env, ...(await (line.includes('SHOP-') ? jiraWithTicket() : hubOf(scene.root))) },
    };
  },
  ci: async ({ root, example }) => ({ line: example.replace('NAME', 'work'), env: await hubOf(root) }),
  correct: corrected,
  // Figma has one address, so no stand-in can take its place.
  design: (scene) => (scene.example.includes('figma.com') ? { refusal: /TEWIP_FIGMA_TOKEN/ } : served(scene)),
  async done({ root, example }) {
    if (!example.includes('--accept')) return undefined;
    const [{ id }] = JSON.parse(await first(root, 'tewip done --json')).findings;
    return { line: example.replace(/(?<=--accept )\w+/, id) };
  },
  explain: (scene) => (scene.example.includes('blob-report') ? drifted(scene) : undefined),
  async fix(scene) {
    if (!scene.example.includes('--code')) return drifted(scene);
    write(scene.root, { 'src/price.ts': PRICE.replace('+ 5', '+ 6') });
    await typed(scene.root, 'node_modules/.bin/vitest run --reporter=junit --outputFile=junit.xml');
    return withModel(scene, edit('net + 6', 'net + 5'));
  },
  flaky: recorded,
  async history({ root }) {
    await recorded({ root });
    await first(root, 'mkdir shards/1 && cp .tewip/history.db shards/1');
  },
  learn: corrected,
  mcp: ({ example }) => ({ line: `ln -s "$PWD" ~/shop && echo '${JSON.stringify(PING)}' | ${example}` }),
  note: recorded,
  plan: (scene) =>
    withModel(scene, {
      risks: [],
      scenarios: [{ title: 'Postage', priority: 'high', steps: ['Pay'], expected: 'It is 5' }],
    }),
  async prove({ root, example }) {
    if (example.includes('--merge')) await first(root, 'tewip prove src/price.ts --shard 1/1 --json --out part-1.json');
  },
  pursue: (scene) => withModel(scene, drafted('used', 'expect(price.total(1)).toBe(6)')),
  recall: corrected,
  async replay({ root, example }) {
    if (!example.includes('--update')) await first(root, `${example} --update`);
  },
  report: (scene) => (scene.example.includes('--days') ? recorded(scene) : undefined),
  secure: served,
  async spec(scene) {
    const { env } = await withModel(scene, {
      epic: { title: 'Saved carts', goal: 'Keep a cart.' },
      stories: [{ title: 'Save', story: 'As a buyer, I keep my cart.', criteria: [CRITERION] }],
    });
    return { env: { ...env, ...(await jiraWithTicket()) } };
  },
  watch: () => ({ until: /^[✓✗?] /m }),
  write: (scene) =>
    withModel(scene, ...[1, 2, 3].map((net) => drafted(`net${net}`, `expect(price.total(${net})).toBe(${net + 5})`))),
};
