import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { type Context, type Finding, outOf, type Tree, workingTree } from '@tewip/core';
import { findingsOf } from './findings.ts';
import { fileJudge } from './judge.ts';
import type { JudgedTest, Judgement } from './judged-test.ts';

export type Surveyed = Pick<JudgedTest, 'file' | 'line' | 'name' | 'verdict' | 'reason' | 'unfollowed' | 'setAside'>;

/** All that a report needs of a judgement, and little enough to send between threads. */
export type Survey = { tests: Surveyed[]; findings: Finding[]; unread: Judgement['unread'] };

/** `next` counts the files that some thread has taken. */
type Job = { root: string; files: readonly string[]; next: Int32Array };

type Share = [index: number, survey: Survey][];

// A thread takes about as long to load its parsers and warm up as to read this much.
const CHARACTERS_A_THREAD = 2_000_000;
const FILES_BETWEEN_PAUSES = 25;
// This module is only ever imported on demand, so each bundle keeps it as a file with these exports.
const START = `import(${JSON.stringify(import.meta.url)}).then(({ work }) => work())`;

export function surveyOf({ tests, unread }: Judgement): Survey {
  return {
    tests: tests.map(({ file, line, name, verdict, reason, unfollowed, setAside }) => ({
      file,
      line,
      name,
      verdict,
      ...(reason && { reason }),
      ...(unfollowed && { unfollowed }),
      ...(setAside && { setAside }),
    })),
    findings: tests.flatMap(findingsOf),
    unread,
  };
}

async function takeShare(tree: Tree, { files, next }: Job, { signal, onProgress }: Context = {}): Promise<Share> {
  const judgeFile = fileJudge(tree, 'verdicts');
  const share: Share = [];
  for (let index = Atomics.add(next, 0, 1); index < files.length; index = Atomics.add(next, 0, 1)) {
    if (share.length % FILES_BETWEEN_PAUSES === 0) {
      onProgress?.(`Reading tests: ${outOf(index, files.length, 'file')}`);
      // Lets an abort be heard.
      await setImmediate(undefined, { signal });
    }
    share.push([index, surveyOf(await judgeFile(files[index] ?? ''))]);
  }
  return share;
}

/** @public What a worker thread runs. */
export async function work(): Promise<void> {
  const job: Job = workerData;
  parentPort?.postMessage(await takeShare(workingTree(job.root), job));
}

function shareOf(worker: Worker): Promise<Share> {
  return new Promise((resolve, reject) => worker.once('message', resolve).once('error', reject));
}

/** Judges files of the working tree, on every core where there is enough to read. The result keeps their order. */
export async function survey(tree: Tree, files: readonly string[], context: Context): Promise<Survey> {
  const size = files.reduce((sum, file) => sum + (tree.read(file)?.length ?? 0), 0);
  const threads = Math.min(availableParallelism(), Math.floor(size / CHARACTERS_A_THREAD));
  const job: Job = { root: tree.root, files, next: new Int32Array(new SharedArrayBuffer(4)) };
  // The main thread's stack, so that a file is too deeply nested for all threads or for none.
  const options = { eval: true, workerData: job, resourceLimits: { stackSizeMb: 1.2 } };
  const workers = Array.from({ length: threads - 1 }, () => new Worker(START, options));
  try {
    const shares = await Promise.all([takeShare(tree, job, context), ...workers.map(shareOf)]);
    const parts = shares
      .flat()
      .sort(([a], [b]) => a - b)
      .map(([, part]) => part);
    return {
      tests: parts.flatMap((part) => part.tests),
      findings: parts.flatMap((part) => part.findings),
      unread: parts.flatMap((part) => part.unread),
    };
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
