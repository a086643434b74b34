import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { overview } from './overview.ts';

test('offers vouch for every language that it reads, and schema for Liquibase', async () => {
  const cwd = folder({
    'src/test/java/CartTest.java': '',
    'src/test/ruby/cart_test.rb': '',
    'src/test/dart/cart_test.dart': '',
    'src/main/resources/db/changelog/add-cart.xml': '',
  });
  const { data, notChecked } = await overview({ cwd });
  expect(data.suggestions.map(({ command }) => command)).toEqual(['tewip vouch src/test', 'tewip schema']);
  expect(notChecked).toContainEqual({ what: '1 test file', why: 'Tewip does not read .dart tests' });
});
