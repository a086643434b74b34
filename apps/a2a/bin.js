#!/usr/bin/env node
import { main } from '@tewip/a2a';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => {});
process.exitCode = await main(process.argv.slice(2));
