import { extname } from 'node:path';

/** The languages whose source Tewip understands: its runnable lines, symbols and tests. `javascript` includes TypeScript and JSX. */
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

/** The languages whose tests Tewip reads. */
export type TestLanguage = Language | 'java' | 'kotlin' | 'scala' | 'csharp' | 'ruby' | 'php' | 'rust';

const TESTS_BY_EXTENSION: Record<string, TestLanguage> = {
  ...BY_EXTENSION,
  '.java': 'java',
  '.kt': 'kotlin',
  '.scala': 'scala',
  '.cs': 'csharp',
  '.rb': 'ruby',
  '.php': 'php',
  '.rs': 'rust',
};

export function testLanguageOf(path: string): TestLanguage | undefined {
  return TESTS_BY_EXTENSION[extname(path).toLowerCase()];
}

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION[extname(path).toLowerCase()];
}
