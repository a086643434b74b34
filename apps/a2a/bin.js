#!/usr/bin/env node
import { main } from '@tewip/a2a';

process.exitCode = await main(process.argv.slice(2));
