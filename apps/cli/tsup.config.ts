import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

// One bundle with every dependency inside, so that it installs from a tarball or git with no registry entry.
export default {
  ...library,
  entry: ['src/tewip.ts'],
  noExternal: [/./],
  splitting: true,
  // Bundled CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  async onSuccess(): Promise<void> {
    rmSync('assets', { recursive: true, force: true });
    for (const name of readdirSync('../../packages')) {
      const assets = `../../packages/${name}/assets`;
      if (existsSync(assets)) cpSync(assets, 'assets', { recursive: true });
    }
  },
} satisfies Options;
