import { memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { findUses } from './search.ts';

function usesOf(removal, files) {
  const [uses] = findUses(memoryTree(files), new Set(), [{ table: 'users', dropped: true, ...removal }]).values();
  return uses.map(({ file, line, sure }) => `${file}:${line}${sure ? '' : '?'}`);
}

test.each([
  ['app/models.py', 'class User(Model):\n    name = CharField()', 2],
  ['app/views.py', 'User.objects.filter(name__startswith="a")', 1],
  ['app/page.html', '{{ current_user.name }}', 1],
  ['src/find.ts', 'prisma.user.findMany({\n  where: {\n    name: "a",\n  },\n});', 3],
  ['src/find.go', 'query := `\nSELECT id,\n name\nFROM users`', 3],
  ['prisma/schema.prisma', 'model Account {\n  name String\n  @@map("users")\n}', 2],
  ['Shop/User.cs', 'public class User\n{\n    public string Name { get; set; }\n}', 3],
  ['app/Greet.php', '<?php echo $user->name;', 1],
])('finds the column in %s', (file, text, line) => {
  expect(usesOf({ column: 'name' }, { [file]: text })).toEqual([`${file}:${line}`]);
});

test('a common word counts only where it is tied to the table', () => {
  const files = {
    'src/team.ts': 'const name = team.name;',
    'src/both.ts': '// user.name\nconst label = team.name + user.id;',
    'src/user.test.ts': 'user.name',
    'db/schema.rb': 'create_table "users" do |t|\n  t.string "name"\nend',
    'sql/tables.sql': 'ALTER TABLE users ADD name text; UPDATE users SET name = 1;',
    'scripts/2026-01-01_users.sql': 'SELECT name FROM users;',
  };
  expect(usesOf({ column: 'name' }, files)).toEqual([]);
});

test('a rare word counts anywhere, unless another table has it', () => {
  const files = { 'src/a.ts': 'row.faxNumber', 'src/b.ts': 'const { faxNumber } = user;' };
  expect(usesOf({ column: 'fax_number' }, files)).toEqual(['src/b.ts:1', 'src/a.ts:1?']);
  expect(usesOf({ column: 'fax_number', isShared: true }, { 'src/a.ts': 'user; team.fax_number' })).toEqual([]);
});

test('the new name, another word of the same letters and a class are no uses', () => {
  expect(usesOf({ column: 'full_name', to: 'fullName' }, { 'src/a.ts': 'user.fullName' })).toEqual([]);
  expect(usesOf({ column: 'startdate' }, { 'src/a.ts': 'user.start_date' })).toEqual([]);
  expect(usesOf({ column: 'team' }, { 'a.py': 'class User(Model):\n    teams = Many("org.Team")' })).toEqual([]);
});

test('an Active Record model uses each column that it does not ignore', () => {
  const model = (body) => ({ 'app/models/user.rb': `class User < ApplicationRecord\n${body}\nend` });
  expect(usesOf({ column: 'fax' }, model(''))).toEqual(['app/models/user.rb:1']);
  expect(usesOf({ column: 'fax' }, model('  self.ignored_columns += %w[\n    fax\n  ]'))).toEqual([]);
  expect(usesOf({ column: 'fax' }, model('  OLD = %i[fax]\n  self.ignored_columns += OLD'))).toEqual([]);
});

test('finds a table in SQL, in a query builder and by its model', () => {
  const files = {
    'a.go': 'db.Query("SELECT 1 FROM users")',
    'b.js': "knex('users')\nlog('could not update users');",
    'c.rb': 'User.first\nusers = []',
  };
  expect(usesOf({}, files)).toEqual(['a.go:1', 'b.js:1', 'c.rb:1']);
});
