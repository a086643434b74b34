import assert from 'node:assert/strict';
import test from 'node:test';
import * as price from '../src/price.js';

test('adds postage', () => {
  assert.equal(price.total(10), 15);
});
