import { memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { findSuites } from '../index.ts';
import { classAddress } from './class-tests.ts';

test("a library's test is started through the suite that gathers it, with or without its file", () => {
  const file = 'src/test/java/shop/ListTest.java';
  const tree = memoryTree({ 'pom.xml': '', [file]: 'package shop; class ListTest {}' });
  const [suite] = findSuites(tree, { test: [], ignore: [] });
  const reported = { suite: ['shop.ListTest', 'library.ListTester'], name: 'testFind[one]' };
  const address = { files: [file], groups: reported.suite, name: reported.name };
  expect([reported, { ...reported, file }].map((each) => classAddress(each, suite, tree.read))).toEqual([
    address,
    address,
  ]);
});
