// Preloaded: writes what Tewip's own process used, without the programs that it started.
const { writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

if (isMainThread) {
  const file = process.env.USAGE_FILE;
  delete process.env.USAGE_FILE;
  if (file) process.on('exit', () => writeFileSync(file, JSON.stringify(process.resourceUsage())));
}
