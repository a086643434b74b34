import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, git, repository } from '@tewip/test-kit';
import { verbs } from '@tewip/verbs';
import { expect, test } from 'vitest';
import { inputFor } from './input.ts';
import { manifest } from './manifest.ts';
import { projectOf } from './project.ts';
import { questions } from './questions.ts';

function inputOf(verb, about, root, base = undefined) {
  const question = questions.find((each) => each.verb === verb);
  return inputFor(
    question,
    question.ways.find((way) => way.about === about),
    projectOf(root),
    { base },
  );
}

test('each way of asking is an input of its verb, none writes, and one that runs or sends says so', () => {
  const project = projectOf(repository({ 'a.js': '' }, {}));
  const effects = questions.flatMap((question) =>
    question.ways.map((way) => {
      const path = ['path', 'chosen-file'].includes(way.about) ? join(project.root, 'a.js') : undefined;
      const effect = verbs
        .find(({ name }) => name === question.verb)
        .effect(inputFor(question, way, project, { path }));
      return [way.label, effect, question.runs ? 'run' : / sends /.test(way.detail) ? 'send' : 'read'];
    }),
  );
  expect(effects.filter(([, effect, said]) => effect !== said)).toEqual([]);
  expect(new Set(effects.map(([, effect]) => effect))).toEqual(new Set(['read', 'run', 'send']));
});

test('the change starts at the setting, or else at the default branch', () => {
  const root = repository({}, {});
  expect([
    inputOf('vouch', 'change', root, ' '),
    inputOf('done', 'change', root, 'release'),
    inputOf('pick', 'change', folder()),
  ]).toEqual([{ diff: 'main' }, { diff: 'release', run: true }, { diff: 'HEAD' }]);
});

test('CI is asked about the branch that is checked out, if one is', () => {
  const root = repository({}, {});
  expect(inputOf('ci', 'branch', root)).toEqual({ branch: 'work' });
  git(root, 'checkout', '--quiet', '--detach');
  expect(() => inputOf('ci', 'branch', root)).toThrow('No branch is checked out');
});

test('the manual has each command and setting', () => {
  const page = readFileSync(new URL('../../../docs/editor.md', import.meta.url), 'utf8');
  const { commands, configuration } = manifest.contributes;
  const names = [...commands.map(({ title }) => title), ...Object.keys(configuration.properties)];
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});
