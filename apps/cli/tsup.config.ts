import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';
import { writeNotices } from './notices.ts';

const METAFILE = 'dist/metafile-esm.json';
const GRAMMARS = '../../packages/source/node_modules';

// One bundle, so that it installs from a tarball or git with no registry entry. Only libsql, which is native, and
// PGlite and Playwright, which are optional, stay dependencies. Each is loaded by `require`.
export default {
  ...library,
  // A server starts `verb-process.js`, beside itself, for each call. `playwright.js` is the reporter.
  entry: {
    tewip: 'src/tewip.ts',
    'verb-process': 'node_modules/@tewip/verbs/dist/verb-process.js',
    playwright: '../../packages/triage/dist/playwright.js',
  },
  noExternal: [/./],
  splitting: true,
  metafile: true,
  // PostgreSQL's parser looks for its WebAssembly beside itself.
  define: { __dirname: 'import.meta.dirname' },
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
    copyFileSync('../../packages/schema/node_modules/libpg-query/wasm/libpg-query.wasm', 'dist/libpg-query.wasm');
    const grammars = readdirSync(GRAMMARS).filter((name) => name.startsWith('tree-sitter-'));
    const { inputs } = JSON.parse(readFileSync(METAFILE, 'utf8'));
    writeNotices('dist/THIRD-PARTY-NOTICES.txt', [
      ...Object.keys(inputs),
      ...grammars.map((name) => `${GRAMMARS}/${name}`),
    ]);
    rmSync(METAFILE);
  },
} satisfies Options;
