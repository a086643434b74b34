import type { Config, Tree } from '@tewip/core';
import type { Suite } from './suite.ts';

export function findSuites(_tree: Tree, _config: Config): Suite[] {
  throw new Error('findSuites is not written yet');
}
