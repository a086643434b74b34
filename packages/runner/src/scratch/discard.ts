import { rmSync } from 'node:fs';

/** Removes a temporary folder if it can. On Windows, a daemon that the tests started may still hold a file in it. */
export function discard(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The result stands without it.
  }
}
