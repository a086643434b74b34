#!/usr/bin/env node
import { main } from '@tewip/mcp';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => {});
process.exitCode = await main(process.argv.slice(2));
