import type { Finding } from '../report.ts';
import { shorten } from '../text.ts';
import { inert } from './inert.ts';

/** Stands for the file of a finding that has none. GitHub refuses a whole upload if one result lacks a location. */
const NO_FILE = 'no-file';
const LONGEST_EVIDENCE = 2000;

/** What SARIF and Code Quality both need of a finding. */
export function annotationOf({ at, message, evidence, next }: Finding): {
  file: string;
  line: number;
  text: string;
  quoted: string;
} {
  const quoted = inert(evidence.join('\n'));
  return {
    file: at?.file || NO_FILE,
    line: at?.line || 1,
    text: [message, next ?? '']
      .map((part) => shorten(inert(part), 500))
      .join(' ')
      .trim(),
    quoted:
      quoted.length > LONGEST_EVIDENCE ? `${[...quoted.slice(0, LONGEST_EVIDENCE)].slice(0, -1).join('')}…` : quoted,
  };
}
