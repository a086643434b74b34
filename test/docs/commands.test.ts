import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tewip } from '../../apps/cli/test/tewip.ts';
import { fieldsOf, verbs } from '../../packages/verbs/src/index.ts';
import { repository } from '../kit/src/index.ts';
import { blocksIn, PAGES, ROOT, textOf } from './pages.ts';
import { SCENES } from './scenes.ts';
import { typed } from './shell.ts';
import { shop } from './shop.ts';

const COMMAND = /^(?:\w+=\S+ )*tewip\b ?([a-z\d]*)/;
const GATE = /--(strict|gate)\b/;

const helpOf = (verb) => tewip(ROOT, [verb, '--help']).stdout;

const LINES = [
  ...['mcp', 'a2a'].flatMap((server) => helpOf(server).split('Examples:')[1].split('\n')),
  ...verbs.flatMap(({ name, examples }) => examples.map((example) => `tewip ${name} ${example}`)),
  ...PAGES.flatMap((page) => blocksIn(page, 'sh')).flatMap((block) => block.replaceAll('\\\n', '').split('\n')),
  ...[...textOf('docs/roles.md').matchAll(/`(tewip .*?)` \|/g)].map(([, line]) => line),
]
  .map((line) => line.replace(/ +#.*/, '').trim())
  .filter((line) => COMMAND.test(line));

test('each verb has an example', () => {
  expect(verbs.filter(({ examples }) => examples.length === 0)).toEqual([]);
});

test.for([...new Set(LINES)].sort())('%s', async (example, context) => {
  const root = shop();
  const scene = await SCENES[COMMAND.exec(example)[1]]?.({ root, example, context });
  const { line = example, env, until, refusal } = scene ?? {};
  const { status, stdout, stderr, wasStopped } = await typed(root, line, env, until);
  if (refusal) return expect([status, stderr]).toEqual([2, expect.stringMatching(refusal)]);
  if (until) return expect([wasStopped, stdout], stderr).toEqual([true, expect.stringMatching(/^(✓|http:)/m)]);
  expect(GATE.test(line) ? [0, 1] : [0], stdout + stderr).toContain(status);
  const [, out] = /--out (\S+\.\w+)/.exec(line) ?? [];
  expect(out ? readFileSync(join(root, out), 'utf8') : stdout).toMatch(/\w/);
});

test('each verb and flag that a page names in passing exists', () => {
  const flags = Object.fromEntries(
    verbs.map((verb) => [verb.name, [...fieldsOf(verb).map(({ name }) => name), 'format', 'json', 'out', 'help']]),
  );
  const unknown = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/`tewip ([a-z]+\b)([^`|&]*)/g)].flatMap(([, verb, rest]) => {
      if (['mcp', 'help'].includes(verb)) return [];
      const named = [...rest.matchAll(/ --([\w-]+)/g)].map(([, flag]) =>
        flag.replace(/-(.)/g, (_, next) => next.toUpperCase()),
      );
      return flags[verb] && named.every((flag) => flags[verb].includes(flag)) ? [] : `${page}: ${verb}${rest}`;
    }),
  );
  expect(unknown).toEqual([]);
});

test('the manual’s config.yaml is one that Tewip takes', async () => {
  const root = repository({
    '.tewip/config.yaml': blocksIn('docs/configuration.md', 'yaml')[0],
    'server/Makefile': '',
  });
  expect((await typed(root, 'tewip discover')).stdout).toContain('make test');
});
