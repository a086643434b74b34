import { fileURLToPath } from 'node:url';

/** `assets/` stands beside `src/`, beside `dist/`, and beside the CLI's bundle, so one relative path serves all three. */
export function assetPath(name: string): string {
  return fileURLToPath(new URL(`../assets/${name}`, import.meta.url));
}
