import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

// It is no part of the workspace's build, so that installing the command does not pay for it.
export default {
  ...library,
  entry: { extension: 'src/editor/extension.ts' },
  outDir: 'dist/extension/dist',
  format: 'cjs',
  shims: true,
  external: ['vscode'],
} satisfies Options;
