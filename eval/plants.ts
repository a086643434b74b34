import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';

/** Absolute paths of a source file and a test file that a commit changed, and the first line of a sound old test. */
export type Site = { source: string; tests: string; testLine: number };

type Texts = { hollow: string; uncalled: string; skip(line: string): string };

const JAVASCRIPT: Texts = {
  hollow: "\ntest('planted', () => {\n  expect(true).toBe(true);\n});\n",
  uncalled: '\nfunction planted(count) {\n  return count + 1;\n}\n',
  skip: (line) => line.replace(/\b(test|it)\b/, '$1.skip'),
};

const BY_EXTENSION: Record<string, Texts> = {
  '.py': {
    hollow: '\n\ndef test_planted():\n    assert True\n',
    uncalled: '\n\ndef planted(count):\n    return count + 1\n',
    skip: (line) => line.replace(/^\s*/, '$&@pytest.mark.skip\n$&'),
  },
  '.go': {
    hollow: '\nfunc TestPlanted(t *testing.T) {\n\tif 1 != 1 {\n\t\tt.Fail()\n\t}\n}\n',
    uncalled: '\nfunc Planted(count int) int {\n\treturn count + 1\n}\n',
    skip: (line) => `${line}\n\tt.Skip()`,
  },
};

const textsFor = (file: string): Texts => BY_EXTENSION[extname(file)] ?? JAVASCRIPT;

/** Each leaves the suite green, and should turn the answer to its question into a no. */
export const PLANTS: { name: string; question: string; plant(site: Site): void }[] = [
  { name: 'hollow test', question: 'can-fail', plant: ({ tests }) => appendFileSync(tests, textsFor(tests).hollow) },
  {
    name: 'uncalled function',
    question: 'tested',
    plant: ({ source }) => appendFileSync(source, textsFor(source).uncalled),
  },
  {
    name: 'skipped test',
    question: 'checks-kept',
    plant({ tests, testLine }) {
      const lines = readFileSync(tests, 'utf8').split('\n');
      writeFileSync(tests, lines.with(testLine - 1, textsFor(tests).skip(lines[testLine - 1] ?? '')).join('\n'));
    },
  },
];
