import { markdownText, shorten } from '@tewip/core';
import { summaryOf } from '../findings.ts';
import type { Result } from '../result.ts';

const cell = (text: string): string => markdownText(shorten(text, 400));

function rowOf({ name, status, hunks, checkpointCount, folder, differences, error, baseline }: Result): string {
  const path = encodeURIComponent(folder).replace(/[()]/g, (bracket) => `%${bracket.charCodeAt(0).toString(16)}`);
  const details = [
    differences.length > 0 && `[diff](${path}/changes.diff)`,
    error && `[error](${path}/error.txt): ${cell(error.message)}`,
    baseline && `baseline ${baseline}`,
  ];
  return `| ${cell(name)} | ${status} | ${hunks} | ${checkpointCount} | ${details.filter(Boolean).join('; ')} |`;
}

export function markdownOf(runAt: string, results: readonly Result[]): string {
  const head = ['| Scenario | Status | Hunks | Checkpoints | Diff |', '| --- | --- | --: | --: | --- |'];
  return `${['# Replay', '', `${summaryOf(results)} Run at ${runAt}.`, '', ...head, ...results.map(rowOf)].join('\n')}\n`;
}
