import { copyFileSync, mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

// Copied in, so that users install neither the grammars' native builds nor a compiler for them.
const WASM_FILES = [
  'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
  ...['go', 'java', 'kotlin', 'php', 'python', 'ruby', 'rust', 'scala'].map(
    (name) => `tree-sitter-${name}/tree-sitter-${name}.wasm`,
  ),
];

export default {
  ...library,
  async onSuccess(): Promise<void> {
    mkdirSync('assets', { recursive: true });
    for (const file of WASM_FILES) copyFileSync(`node_modules/${file}`, `assets/${basename(file)}`);
  },
} satisfies Options;
