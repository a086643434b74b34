import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromiumFor, folder, needs } from '@tewip/test-kit';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
/** The limit is only there to end a hang. */
export const PATIENCE = { timeout: 90_000, interval: 100 };

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'workbench.enableExperiments': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'js/ts.tsserver.automaticTypeAcquisition.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'files.autoSave': 'off',
  'git.enabled': false,
  'javascript.validate.enable': false,
  'editor.quickSuggestions': { other: 'off' },
};
const OFFLINE = [
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--disable-getting-started-override',
];

const pathOf = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

async function startServer(home, env) {
  const [server, folders] = [
    pathOf('code-server'),
    ['--user-data-dir', home, '--extensions-dir', join(home, 'extensions')],
  ];
  execFileSync('npm', ['run', 'vsix'], { cwd: PACKAGE, stdio: 'pipe' });
  execFileSync(server, [...folders, '--install-extension', join(PACKAGE, 'dist/tewip.vsix')], { env, stdio: 'pipe' });
  const child = spawn(server, [...folders, ...OFFLINE, '--auth', 'none', '--bind-addr', '127.0.0.1:0'], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await ended;
  });
  for await (const [chunk] of on(child.stdout, 'data', { close: ['end'] })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(chunk)?.[0];
    if (url) return url;
  }
  throw new Error('The editor ended before it listened.');
}

/**
 * Packs the extension, installs it in a new code-server on loopback, and opens that in Chromium. The editor's PATH has
 * git alone, until `addToPath` gives it more.
 */
export async function startEditor(context, more = {}) {
  needs(context, 'code-server');
  const executablePath = chromiumFor(context);
  const home = folder({ 'User/settings.json': JSON.stringify(SETTINGS) });
  const bin = join(home, 'bin');
  mkdirSync(bin);
  const gitLog = join(home, 'git.log');
  writeFileSync(gitLog, '');
  writeFileSync(join(bin, 'git'), `#!/bin/sh\necho "$*" >>'${gitLog}'\nexec '${pathOf('git')}' "$@"\n`, {
    mode: 0o755,
  });
  // With VSCODE_CLI it does not ask a login shell for another PATH.
  const url = await startServer(home, { HOME: home, PATH: bin, VSCODE_CLI: '1', EXTENSIONS_GALLERY: '{}', ...more });
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  const browser = await chromium.launch({ executablePath, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1500, height: 950 } });
  page.setDefaultTimeout(PATIENCE.timeout);

  const choose = (text) =>
    page.locator('.quick-input-list .label-name').getByText(text, { exact: true }).first().click();
  async function quickOpen(typed, label) {
    await page.keyboard.press('F1');
    await page.locator('.quick-input-box input').fill(typed);
    await choose(label);
  }
  const command = (title) => quickOpen(`>${title}`, title);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const textsOf = (selector) => page.locator(selector).allInnerTexts();

  return {
    page,
    gitCalls: () => readFileSync(gitLog, 'utf8'),
    addToPath: (program) => symlinkSync(pathOf(program), join(bin, program)),
    press,
    command,
    choose,
    /** `query` is `folder=PATH` or `workspace=FILE`. */
    async open(query) {
      await page.goto(`${url}/?${query}`);
      await page.getByRole('button', { name: 'Ask Tewip a question' }).waitFor();
    },
    async openFile(path) {
      const name = path.split('/').at(-1);
      await quickOpen(path, name);
      await page.locator(`.editor-group-container.active .monaco-editor[data-uri$="${path}"]`).waitFor();
    },
    async ask(question, way = undefined) {
      await command(`Tewip: ${question}`);
      if (way) await choose(way);
    },
    /** From the extension's own notice. */
    async trust() {
      await press('Manage Workspace Trust');
      await press('Trust');
      await page.getByText('You trust this workspace').waitFor();
      await press('Close Modal Editor (Escape)');
      await page.locator('.monaco-modal-editor-block').waitFor({ state: 'detached' });
    },
    notices: () => textsOf('.notification-list-item-message'),
    report: page.frameLocator('iframe.webview').frameLocator('#active-frame'),
    /** Each of Tewip's rows in the Problems panel, as `verb rule line`. */
    async problems() {
      const rows = await textsOf('.markers-panel .marker-message-details-container');
      return rows
        .flatMap((row) => /tewip (\w+)\s*\(?([\w-]+)\)?\s*\[Ln (\d+)/.exec(row)?.slice(1).join(' ') ?? [])
        .sort();
    },
  };
}
