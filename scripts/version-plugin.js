// Claude Code reads a plugin's version from its own manifest, which changesets does not know.
import { readFileSync, writeFileSync } from 'node:fs';

const manifest = new URL('../apps/plugin/.claude-plugin/plugin.json', import.meta.url);
const { version } = JSON.parse(readFileSync(new URL('../apps/plugin/package.json', import.meta.url), 'utf8'));
writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(/(?<="version": ")[^"]*/, version));
