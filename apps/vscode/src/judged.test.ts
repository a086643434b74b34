import { symlinkSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { folder, git, repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { findingAt, shownWith } from '../test/report.ts';
import { judgedFiles } from './judged.ts';
import { projectOf } from './project.ts';

const LATER = new Date('2100-01-01');

test('each file with an open finding is kept as it was judged, whatever its line endings', () => {
  const root = folder({ 'a.js': '\uFEFFone\r\ntwo\r\n' });
  const person = { decidedBy: { layer: 'person', name: 'a comment' } };
  const open = [findingAt('a.js', 1), findingAt('a.js', 2, person)];
  const findings = [
    ...open,
    findingAt('a.js', 3, { ...person, level: 'advice' }),
    findingAt('a.js', 4),
    findingAt('a.js', 5, { at: undefined }),
  ];
  const sections = [{ title: 'Shown', tone: 'bad', ids: ['at-1', 'at-2', 'at-3', 'at-5'] }];
  expect(judgedFiles(shownWith(findings, {}, { sections }), projectOf(root), LATER)).toEqual({
    files: new Map([[join(root, 'a.js'), { lines: ['one', 'two', ''], findings: open }]]),
    changed: [],
  });
});

test('a finding leads to no file outside the project, no link, no folder and nothing deleted', () => {
  const [root, outside] = [folder({ 'src/a.js': '' }), folder({ 'b.js': '' })];
  symlinkSync(join(outside, 'b.js'), join(root, 'link.js'));
  const places = [join(outside, 'b.js'), `../${basename(outside)}/b.js`, 'link.js', 'src', 'gone.js', 'a\0b'];
  const shown = shownWith(places.map((file) => findingAt(file, 1)));
  expect(judgedFiles(shown, projectOf(root), LATER)).toEqual({ files: new Map(), changed: [] });
});

test('a file that was written while it was judged is named, and not marked', () => {
  const root = folder({ 'a.js': '' });
  utimesSync(join(root, 'a.js'), LATER, LATER);
  expect(judgedFiles(shownWith([findingAt('a.js', 1)]), projectOf(root), new Date())).toEqual({
    files: new Map(),
    changed: ['a.js'],
  });
});

test('CI’s findings mark only the files that are as CI saw them', () => {
  const root = repository({ 'same.js': 'a\n', 'edited.js': 'a\n' });
  write(root, { 'edited.js': '\na\n' });
  const changedSince = (commit) => {
    const shown = shownWith([findingAt('same.js', 1), findingAt('edited.js', 1)], { verb: 'ci', data: { commit } });
    return judgedFiles(shown, projectOf(root), LATER).changed;
  };
  expect([git(root, 'rev-parse', 'HEAD'), 'a'.repeat(40)].map(changedSince)).toEqual([
    ['edited.js'],
    ['same.js', 'edited.js'],
  ]);
});
