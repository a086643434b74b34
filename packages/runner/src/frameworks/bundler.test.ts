import { expect, test } from 'vitest';
import { refuseIfGemIsMissing } from './bundler.ts';

test.each([
  "Could not find gem 'shop-db' in locally installed gems. (Bundler::GemNotFound)",
  'Could not find rack-3.1.8, rake-13.2.1 in locally installed gems (Bundler::GemNotFound)',
  "Could not find 'bundler' (2.5.6) required by your Gemfile.lock. (Gem::GemNotFoundException)",
])('%s is the state of the machine', (stderr) => {
  expect(() => refuseIfGemIsMissing({ stderr })).toThrow(/Bundler says: Could not find.*bundle install/);
});

test('a table that is missing is no gem', () => {
  expect(() => refuseIfGemIsMissing({ stderr: "Could not find table 'orders'" })).not.toThrow();
});
