import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../docs/pages.ts';
import { commit, git } from '../kit/src/index.ts';
import { freshClone, manifestIn, run, WORKSPACES } from './install.ts';

test('a changeset gives every package and the plugin one new version, and the lock file still holds', async () => {
  const clone = freshClone();
  commit(clone, { '.changeset/next.md': '---\n"@tewip/vouch": major\n---\n\nRead one more language.\n' });
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
  await run(clone, 'npm', 'run', 'release:version');

  const next = `${Number.parseInt(WORKSPACES[0].version, 10) + 1}.0.0`;
  const plugin = JSON.parse(readFileSync(join(clone, 'apps/plugin/.claude-plugin/plugin.json'), 'utf8'));
  const versions = [plugin, ...WORKSPACES.map(({ path }) => manifestIn(join(clone, path)))];
  expect(versions.filter(({ version }) => version !== next)).toEqual([]);
  expect(readFileSync(join(clone, 'packages/vouch/CHANGELOG.md'), 'utf8')).toContain('Read one more language.');
  expect(readdirSync(join(clone, '.changeset'))).toEqual(['config.json']);
  const changedLines = git(clone, 'diff', '--unified=0', '--', '*.json').match(/^[+-] .*/gm);
  expect(changedLines.filter((line) => !line.includes('"version"'))).toEqual([]);
});
