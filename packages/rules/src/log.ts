import { inert, withoutCredentials } from '@tewip/core';
import { nextOf } from './diagnose.ts';
import { anyOf, CONNECTION, FULL_DISK, NAME_LOOKUP, OUT_OF_MEMORY, PORT_IN_USE } from './error/signs.ts';
import { excerpt } from './facts.ts';
import type { Diagnosis } from './model.ts';

type LogRule = Pick<Diagnosis, 'rule' | 'confidence' | 'cause' | 'next'> & {
  sign: RegExp;
  /** Passing tests print this too, so it counts only shortly before the job gives up. */
  isCommon?: true;
};

const LONGEST_LINE = 2000;
const SHORTLY = 50;

/** The first that matches a line takes it. */
const LOG_RULES: LogRule[] = [
  {
    rule: 'log-disk-full',
    sign: FULL_DISK,
    confidence: 0.6,
    cause: 'the disk is full',
    next: 'Free space on the machine, and run the job again.',
  },
  {
    rule: 'log-image-pull',
    sign: anyOf(
      /pull access denied for|manifest (?:for \S+ not found|unknown)|failed to pull image|docker pull failed with exit code \d+$/,
      /\b(?:ErrImagePull|ImagePullBackOff)\b|toomanyrequests: |failed to resolve source metadata for|error pulling image/,
      /no matching manifest for|Error response from daemon: (?:(?:Get|Head) "?https:\S+\/v2\/|received unexpected HTTP status)/,
    ),
    confidence: 0.6,
    cause: 'a container image could not be pulled',
    next: "Check the image's name and tag, and the registry's login and rate limit.",
  },
  {
    rule: 'log-out-of-memory',
    sign: OUT_OF_MEMORY,
    confidence: 0.6,
    cause: 'a process ran out of memory',
    next: 'Give the job more memory or fewer workers. If this is new, look for a leak in the change.',
  },
  {
    rule: 'log-killed',
    sign: anyOf(
      /\bexit(?:ed with)?(?: code| status)?:? 137\b|non-zero code: 137\b|^Killed$|: +\d+ Killed\b|signal:? (?:killed|'?SIGKILL|9\b)/,
      /runner has received a shutdown signal|lost communication with the server|Agent was removed|We stopped hearing from agent/,
    ),
    confidence: 0.6,
    cause: 'a process was killed from outside',
    next: 'Run the job again. If it is killed again, check its memory limit.',
  },
  {
    rule: 'log-port-in-use',
    sign: PORT_IN_USE,
    isCommon: true,
    confidence: 0.6,
    cause: 'a port that the job needs was already in use',
    next: 'Stop what holds the port, or let the system pick a free one.',
  },
  {
    rule: 'log-service-down',
    sign: anyOf(
      /failed to initialize container|one or more containers failed to start|service \S+ probably didn't start properly/,
      /dependency failed to start|container \S+ is unhealthy|container startup failed|cannot connect to the docker daemon/,
      /from config\.webServer|timed out waiting for: (?:https?|tcp)|wait-for-it\S*: timeout occurred|Cypress failed to verify that your server is running/,
    ),
    confidence: 0.6,
    cause: 'a service that the job needs never started',
    next: "Read the service's own log: the change may keep it from starting.",
  },
  {
    rule: 'log-network',
    sign: anyOf(NAME_LOOKUP, CONNECTION),
    isCommon: true,
    confidence: 0.4,
    cause: 'a host could not be reached',
    next: 'Check that the host is up and rightly named, and run the job again.',
  },
];

/** What GitHub, Azure, GitLab and Jenkins put before a line. */
const PREFIX =
  /^(?:\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:\.\d+)?Z?\]? (?:[\da-f]{2}[OE][ +])?|section_(?:start|end):\d+:\S+|##\[error\]|\s+)+/;
/** A command that the job echoed, a test's name, or a failure that was tried again. */
const NOT_A_FAILURE =
  /^(?:[$+#] |##\[(?:group|command|debug|warning)\]|\[command\]|[✓✔√] |ok \d|=== RUN|--- PASS|PASS\b|npm warn|>? *\d+ \|)|\bPASSED\b|\b(?:retrying|will retry)\b/i;
const GIVES_UP = /##\[error\]|ERROR: Job failed|script returned exit code|marked build as failure/;
const SUCCEEDED = /^(?:Job succeeded|Finished: SUCCESS)$/;
const ANY_SIGN = anyOf(...LOG_RULES.map(({ sign }) => sign));

function plain(line: string): string {
  // Jenkins hides its notes in concealed text, and GitHub echoes a step's script in bold cyan.
  const shown = line.replace(/^\uFEFF/, '').slice(0, LONGEST_LINE);
  if (shown.includes('Z \x1b[36;1m')) return '';
  const last =
    inert(shown.replace(/\[8mha:[\w+/=]*/g, '[8m'))
      .trimEnd()
      .split('\n')
      .at(-1) ?? '';
  return last.replace(PREFIX, '');
}

/** The signs of a broken environment in a CI job's log, each cause once, in the order of its first line. */
export function diagnoseLog(text: string): (Diagnosis & { line: number })[] {
  const found = new Map<LogRule, { line: number; quote: string; count: number }>();
  const lines = text.trimEnd().split('\n');
  if (SUCCEEDED.test(plain(lines.at(-1) ?? ''))) return [];
  const givesUpAfter = (index: number): boolean =>
    index + SHORTLY >= lines.length || lines.slice(index, index + SHORTLY).some((line) => GIVES_UP.test(line));
  for (const [index, written] of lines.entries()) {
    const line = plain(written);
    if (!ANY_SIGN.test(line) || NOT_A_FAILURE.test(line)) continue;
    const rule = LOG_RULES.find(({ sign }) => sign.test(line));
    if (!rule || (rule.isCommon && !givesUpAfter(index))) continue;
    const seen = found.get(rule) ?? { line: index + 1, quote: excerpt(withoutCredentials(line), rule.sign), count: 0 };
    found.set(rule, { ...seen, count: seen.count + 1 });
  }
  return [...found].map(([{ rule, confidence, cause, next }, { line, quote, count }]) => ({
    category: 'ENV',
    confidence,
    rule,
    kind: 'environment',
    cause,
    evidence: count > 1 ? [quote, `The log has ${count} such lines.`] : [quote],
    next: nextOf(confidence, next),
    gate: { clears: false, why: 'A log does not show that the tests ran, or that they would pass.' },
    line,
  }));
}
