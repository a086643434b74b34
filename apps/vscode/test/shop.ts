import { git, junit, repository, write } from '@tewip/test-kit';
import { BASE, HEAD } from '@tewip/test-kit/sum-project';

/** A project whose branch `work` gives each question something to find. */
export function shop() {
  const root = repository(
    { ...BASE, '.gitignore': 'junit.xml\n' },
    {
      'src/sum.js': `${BASE['src/sum.js']}export const isFree = (total) => total >= 50;\n`,
      'test/sum.test.js': `${BASE['test/sum.test.js']}test('is fine', () => assert.ok(true));\n`,
      'test/free.test.js': `${HEAD.replace('add', 'isFree')}test('is free', () => assert.equal(isFree(80), true));\n`,
      'migrations/1_empty.sql': '-- Start again.\nTRUNCATE orders;\n',
      'cart.html': '<main>\n  <img src="cart.png">\n</main>\n',
    },
  );
  git(root, 'remote', 'add', 'origin', 'acme/shop');
  write(root, { 'junit.xml': junit({ adds: 'passed', pays: 'connect ECONNREFUSED 127.0.0.1:5432' }) });
  return root;
}
