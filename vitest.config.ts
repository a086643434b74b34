import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [{ find: /^@tewip\/(?!test-kit)([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }],
  },
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', '{eval,test}/**/*.test.ts'],
    // These install packed packages, and have a command of their own.
    exclude: [...configDefaults.exclude, 'test/release/**'],
    // Many tests start a real runner or compiler; the limit is only there to end a hang.
    testTimeout: 180_000,
    // A developer's own model is never called. Tests that want one give its settings.
    env: { TRIAGE_LLM: 'off' },
    maxWorkers: '100%',
  },
});
