import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folder, git, repository, write } from '@tewip/test-kit';
import { localGitHub } from '@tewip/test-kit/hosts';
import { BASE } from '@tewip/test-kit/sum-project';
import { expect, test } from 'vitest';
import { PATIENCE, startEditor } from '../test/editor.ts';
import { shop } from '../test/shop.ts';

const TEWIP = fileURLToPath(new URL('../../cli/dist/tewip.js', import.meta.url));
const soon = (read) => expect.poll(read, PATIENCE);
const tewip = (cwd, ...args) => execFileSync(process.execPath, [TEWIP, ...args], { cwd, encoding: 'utf8' });

/** Its test starts a process outside its own group, writes both ids to `file`, and never ends. */
const endless = (file) => `import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
const { pid } = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { detached: true });
writeFileSync(${JSON.stringify(file)}, JSON.stringify([process.pid, pid]));
setInterval(() => {}, 1000);
`;

function isRunning(pid) {
  try {
    return !/^State:\s*Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

function failInCi(hub, root) {
  const commit = git(root, 'rev-parse', 'HEAD');
  const checks = [{ name: 'access', report: JSON.parse(tewip(root, 'access', '--json')) }];
  hub.branches = { work: commit };
  hub.runs = [{ id: 1, name: 'CI', head_sha: commit, status: 'completed' }];
  hub.upload(1, 'tewip-report', {
    'report.json': JSON.stringify({ version: 1, key: 'ci', title: 'CI', commit, checks }),
  });
}

// One test, as packing and starting the editor is most of its time.
test.runIf(process.platform === 'linux')(
  'the packed extension answers in a real editor',
  { timeout: 600_000 },
  async (context) => {
    const hub = await localGitHub();
    const editor = await startEditor(context, { GITHUB_API_URL: hub.url, GH_TOKEN: hub.token });
    const { page, report, ask, press, problems, notices } = editor;
    const [root, outside] = [shop(), folder()];
    const pids = join(outside, 'pids.json');
    const other = repository(BASE, { 'test/endless.test.js': endless(pids) });
    const folders = [{ path: root }, { path: join(other, 'test'), name: 'other' }];
    write(outside, { 'both.code-workspace': JSON.stringify({ folders }) });
    tewip(root, 'explain', 'junit.xml', '--record');
    failInCi(hub, root);
    const answerOf = async (verb) => {
      await report.getByText(`tewip ${verb}`, { exact: true }).waitFor();
      return report.locator('body').innerText();
    };

    // Without trust it starts nothing.
    await editor.open(`workspace=${outside}/both.code-workspace`);
    await ask('Review the change');
    await soon(notices).toEqual([expect.stringContaining('starts nothing in Restricted Mode')]);
    expect(editor.gitCalls()).toBe('');
    await editor.trust();
    await editor.command('View: Focus Problems (Errors, Warnings, Infos)');

    // It reads with no Node on PATH: a parser, PostgreSQL's parser in WebAssembly, and the native database.
    await editor.openFile('test/sum.test.js');
    await ask('Can these tests fail?', 'This file');
    expect(await answerOf('vouch')).toMatch(/1 of 2 tests cannot fail.*About test\/sum\.test\.js.*Not checked/s);
    await ask('What will this migration do?', 'This change');
    await soon(problems).toEqual(['schema delete-rows 2', 'vouch constant-check 5']);
    await ask('Which tests are flaky?');
    expect(await answerOf('flaky')).toContain('1 run');
    expect(editor.gitCalls()).toContain('ls-files');

    // A finding follows its line, and goes with its file.
    await editor.openFile('test/sum.test.js');
    await page.keyboard.press('Control+Home');
    await page.keyboard.press('Enter');
    rmSync(join(root, 'migrations'), { recursive: true });
    await soon(problems).toEqual(['vouch constant-check 6']);
    // A save asks again, so the evidence has the new line too.
    await page.keyboard.press('Control+s');
    await page.locator('.markers-panel').getByText('line 6: assert.ok(true)').waitFor();
    await page.keyboard.press('Control+End');
    await page.keyboard.press('Enter');

    await ask('Why did CI fail on this branch?');
    expect(await answerOf('ci')).toContain('acme/shop, work at');
    await soon(problems).toEqual(['ci image-alt 2', 'vouch constant-check 6']);
    await report.getByRole('link', { name: 'cart.html:2' }).click();
    await page.getByRole('button', { name: 'Ln 2, Col 1' }).waitFor();
    await page.locator('.tab.active', { hasText: 'cart.html' }).waitFor();
    await editor.command('Tewip: Clear the findings');
    await soon(problems).toEqual([]);

    editor.addToPath('node');
    await ask('Is this work done?', 'Run the tests');
    await press('Save and Ask');
    expect(await answerOf('done')).toMatch(/Not ready.*Do the tests pass\?\s+✓ yes/s);
    await soon(problems).toEqual(['done constant-check 6', 'done image-alt 2']);

    // The second folder is a part of a repository that the editor's trust does not cover.
    await editor.openFile('endless.test.js');
    await ask('Is this work done?', 'Run the tests');
    await press('Trust It');
    await soon(() => existsSync(pids) && readFileSync(pids, 'utf8')).toMatch(/\]$/);
    const started = JSON.parse(readFileSync(pids, 'utf8'));
    expect(started.map(isRunning)).toEqual([true, true]);
    await press('Cancel');
    await soon(() => started.map(isRunning)).toEqual([false, false]);
    await soon(notices).toEqual([]);

    await editor.command('MCP: List Servers');
    await editor.choose('Tewip');
    await editor.choose('Start Server');
    await page.getByText(/Discovered\s\d+\stools/).waitFor();
  },
);
