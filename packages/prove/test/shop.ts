import { linkRunners, repository } from '@tewip/test-kit';
import type { ProveReport } from '../src/index.ts';

export const RUNNERS = {
  'node --test': "const { test, beforeEach, afterEach } = require('node:test');",
  'vitest run --globals': '',
  jest: '',
  'mocha *.test.js': 'const test = it;',
};

/** A project whose tests have `assert` and `shop`, which is shop.js. */
export function shop(script: keyof typeof RUNNERS, source: string, tests: string, more = {}): string {
  const isModule = script.startsWith('vitest');
  const load = isModule
    ? "import assert from 'node:assert'; import * as shop from './shop.js';"
    : "const assert = require('node:assert'), shop = require('./shop.js');";
  return linkRunners(
    repository({
      '.gitignore': 'node_modules\n',
      'package.json': JSON.stringify({ scripts: { test: script } }),
      'shop.js': isModule ? source.replace(/^exports\./gm, 'export const ') : source,
      'shop.test.js': `${RUNNERS[script]} ${load}\n${tests}`,
      ...more,
    }),
  );
}

export const resultsOf = ({ data }: ProveReport): string[] =>
  data.mutants.map(({ line, became, status }) => `${line} ${became}: ${status}`);
