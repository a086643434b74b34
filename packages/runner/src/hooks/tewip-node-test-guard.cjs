// Node's runner takes a test file that calls process.exit(0) for one that passed, and loses its remaining tests.
const shared = require('./tewip-results.cjs');

if (process.env.NODE_TEST_CONTEXT) {
  const exit = process.exit;
  process.exit = (code) => {
    const loaded = /** @type {string[]} */ (Reflect.get(process, 'moduleLoadList'));
    const hasTests = loaded.includes('NativeModule test');
    // With --test-force-exit the runner calls it, after the last test.
    const byRunner = new Error().stack?.split('\n')[2]?.includes('node:internal/test_runner');
    if (hasTests && !byRunner && !(code ?? process.exitCode)) shared.report({ leftEarly: String(process.argv[1]) });
    return exit.call(process, code ?? process.exitCode);
  };
}
