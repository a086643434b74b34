import { posix } from 'node:path';
import { markdownText, type NotChecked, type Tree } from '@tewip/core';
import * as z from 'zod';

export const PLANS_FOLDER = '.tewip/plans';

const text = z.string().trim().min(1);
const priority = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['high', 'medium', 'low']))
  .default('medium');

const scenario = z.object({
  id: text,
  title: text,
  priority,
  steps: z.array(z.string()).default([]),
  expected: z.string().default(''),
  /** The ids of the risks that it guards against. */
  risks: z.array(z.string()).default([]),
  /** `name` is a test's title, with or without its suites before it, joined by ` > `. */
  tests: z.array(z.object({ file: text, name: text })).default([]),
});

const stored = z.object({
  version: z.literal(1, 'this Tewip reads version 1').default(1),
  feature: text,
  ticket: text.optional(),
  risks: z.array(z.object({ id: text, text, priority })).default([]),
  scenarios: z
    .array(scenario)
    .refine((all) => new Set(all.map(({ id }) => id.toLowerCase())).size === all.length, 'two have the same id'),
});

export type Scenario = z.output<typeof scenario>;

/** `name` is that of its files, and is not stored in them. */
export type Plan = z.output<typeof stored> & { name: string };

export const fileOfPlan = ({ name }: Pick<Plan, 'name'>): string => `${PLANS_FOLDER}/${name}.json`;

export const isPlanFile = (file: string): boolean => posix.dirname(file) === PLANS_FOLDER && file.endsWith('.json');

/** By its name or its ticket, in any letter case. */
export function isCalled({ name, ticket = name }: Plan, typed: string): boolean {
  return [name, ticket].some((key) => key.toLowerCase() === typed.toLowerCase());
}

/** The plan, or why it cannot be read. */
export function parsePlan(file: string, json: string | undefined): Plan | string {
  if (json === undefined) return 'it is over 4 MiB';
  try {
    return { ...stored.parse(JSON.parse(json)), name: posix.basename(file, '.json') };
  } catch (error) {
    if (!(error instanceof z.ZodError)) return 'it is not whole JSON';
    return error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '))[0] ?? '';
  }
}

export function readPlans(tree: Tree): { plans: Plan[]; unread: NotChecked[] } {
  const read = tree.files.filter(isPlanFile).map((file) => ({ file, plan: parsePlan(file, tree.read(file)) }));
  return {
    plans: read.flatMap(({ plan }) => (typeof plan === 'string' ? [] : plan)),
    unread: read.flatMap(({ file, plan }) => (typeof plan === 'string' ? { what: file, why: plan } : [])),
  };
}

function pageOf({ name, feature, ticket, risks, scenarios }: Plan): string {
  const blocks = [
    `# ${markdownText([ticket, feature].filter(Boolean).join(': '))}`,
    `This page is made from ${markdownText(name)}.json. Edit that file.`,
    ...(risks.length > 0
      ? ['## Risks', risks.map((risk) => `- ${markdownText(`${risk.id} (${risk.priority}): ${risk.text}`)}`).join('\n')]
      : []),
    '## Scenarios',
    ...scenarios.flatMap(({ id, title, priority, steps, expected, risks, tests }) => [
      `### ${markdownText(`${id}: ${title} (${[priority, ...risks].join(', ')})`)}`,
      steps.map((step, at) => `${at + 1}. ${markdownText(step)}`).join('\n'),
      expected && `Expected: ${markdownText(expected)}`,
      ...tests.map(({ file, name }) => `Covered by ${markdownText(`"${name}" in ${file}`)}`),
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** What to write for a plan, by project path: its JSON, and a page for readers. */
export function filesOfPlan(plan: Plan): Record<string, string> {
  const { name, ...rest } = plan;
  return { [fileOfPlan(plan)]: `${JSON.stringify(rest, null, 2)}\n`, [`${PLANS_FOLDER}/${name}.md`]: pageOf(plan) };
}
