import { fileURLToPath } from 'node:url';

/** A file of `src/hooks`, which the build copies to `assets/`, beside `src/`, `dist/` or the CLI's bundle. */
export function hookPath(name: string): string {
  return fileURLToPath(new URL(`../assets/${name}`, import.meta.url));
}
