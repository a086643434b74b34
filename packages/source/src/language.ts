import { extname } from 'node:path';

/** The languages that Tewip parses. `javascript` includes TypeScript and JSX. */
export type Language = 'javascript' | 'python' | 'go';

const BY_EXTENSION: Record<string, Language> = {
  '.js': 'javascript',
  '.jsx': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.ts': 'javascript',
  '.tsx': 'javascript',
  '.mts': 'javascript',
  '.cts': 'javascript',
  '.py': 'python',
  '.go': 'go',
};

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION[extname(path).toLowerCase()];
}
