import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { BASE, logIn, start } from '../test/agent.ts';

const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const page = textOf('../../../docs/a2a.md');

test('the manual lists each skill with its input, and its request gets the line of the log that it shows', async () => {
  const root = repository(BASE);
  const { ask, http } = await start(root);
  const rows = (await ask('Hello')).choices.map(({ skill, question, input }) => [
    skill,
    question,
    input.map(({ name }) => `\`${name}\``).join(', '),
  ]);
  expect([...page.matchAll(/^\| `(\w+)` \| \[(.*)\]\(.*\) \| (.*) \|$/gm)].map((row) => row.slice(1))).toEqual(rows);
  const { body } = await http(/-d '([^']*)'/.exec(page)[1]);
  expect(body.result.task.metadata).toEqual({ skill: 'vouch', status: 'pass' });
  expect(Object.keys(logIn(root).at(-1))).toEqual(Object.keys(JSON.parse(/^\{"version".*/m.exec(page)[0])));
});

test('the README’s example runs', () => {
  const root = repository(BASE);
  mkdirSync(join(root, 'node_modules/@tewip'), { recursive: true });
  symlinkSync(fileURLToPath(new URL('..', import.meta.url)), join(root, 'node_modules/@tewip/a2a'), 'junction');
  write(root, { 'example.js': /```js\n(.*?)```/s.exec(textOf('../README.md'))[1] });
  expect(execFileSync(process.execPath, ['example.js'], { cwd: root, encoding: 'utf8' })).toMatch(/^pass: /);
});
