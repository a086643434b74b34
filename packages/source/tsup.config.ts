import { copyFileSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

// Copied in, so that users install neither the grammars' native builds nor a compiler for them.
const WASM_FILES = [
  'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-go/tree-sitter-go.wasm',
  'tree-sitter-python/tree-sitter-python.wasm',
];

export default {
  ...library,
  async onSuccess(): Promise<void> {
    mkdirSync('assets', { recursive: true });
    const { resolve } = createRequire(`${process.cwd()}/`);
    for (const file of WASM_FILES) copyFileSync(resolve(file), `assets/${basename(file)}`);
  },
} satisfies Options;
