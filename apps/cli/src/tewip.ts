#!/usr/bin/env node
import { version } from '../package.json';

const args = process.argv.slice(2);
// Answered before anything is loaded.
if (args.length === 1 && args[0] === '--version') {
  process.stdout.write(`${version}\n`);
} else {
  const { main } = await import('./main.ts');
  process.exitCode = await main(args, version);
}
