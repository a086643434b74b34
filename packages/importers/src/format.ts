import type { CoverageReport } from './coverage/model.ts';
import type { TestReport } from './tests/model.ts';

type TestReading = Pick<TestReport, 'format' | 'tests' | 'shard'> & {
  warnings?: string[];
  /** Why a stream of results, which has no closing bracket to miss, seems to stop early. */
  unfinished?: string;
};

type CoverageReading = Pick<CoverageReport, 'format' | 'files'> & { roots?: string[] };

export type Reading = TestReading | CoverageReading;

export type XmlFormat = {
  /** `head` is the start of the document, from its root element on. */
  recognises(root: string, head: string): boolean;
  read(xml: string): Reading;
};

export type JsonFormat = { recognises(json: unknown): boolean; read(json: unknown): Reading };

export type LineFormat = {
  /** `head` is the start of the text. */
  recognises(head: string): boolean;
  read(text: string): Reading;
};
