import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import {
  type Context,
  decodeText,
  inert,
  listSome,
  plural,
  type Report,
  shorten,
  TewipError,
  withoutCredentials,
  workingTree,
} from '@tewip/core';
import { fileOfPlan, isCalled, type Plan, parsePlan, readPlans, type Scenario } from './plan.ts';

/** Both tools take a name of 255 UTF-16 units, and a character may be two. */
const LONGEST_NAME = 250;
const JIRA_KEY = /^[A-Z][A-Z\d_]*-\d+$/i;

/** One row. Its case's own cells are filled only in that case's first row. */
type Step = {
  number: number;
  action: string;
  result: string;
  name?: string;
  about?: string;
  priority?: Scenario['priority'];
  ticket?: string | undefined;
};

const LAYOUTS = {
  // Rows with the same id are one test.
  xray: {
    TCID: ({ number }) => `${number}`,
    'Test Type': () => 'Manual',
    'Test Summary': ({ name }) => name,
    Description: ({ about }) => about,
    'Test Priority': ({ priority }) => priority && { high: 'High', medium: 'Medium', low: 'Low' }[priority],
    Action: ({ action }) => action,
    Data: () => '',
    Result: ({ result }) => result,
    Requirement: ({ ticket }) => ticket,
  },
  // A row with no name goes on with the case above it.
  zephyr: {
    Name: ({ name }) => name,
    Objective: ({ about }) => about,
    Priority: ({ priority }) => priority && { high: 'High', medium: 'Normal', low: 'Low' }[priority],
    'Coverage (Issues)': ({ ticket }) => ticket,
    'Test Script (Step-by-Step) - Step': ({ action }) => action,
    'Test Script (Step-by-Step) - Test Data': () => '',
    'Test Script (Step-by-Step) - Expected Result': ({ result }) => result,
  },
} satisfies Record<string, Record<string, (step: Step) => string | undefined>>;

export type ExportOptions = Context & {
  /** A plan's name or file, or a ticket, which stands for all of its plans. */
  plan: string;
  tool: keyof typeof LAYOUTS;
};

export type ExportReport = Report<{
  columns: string[];
  rows: string[][];
  /** The file's lines. */
  csv: string[];
}>;

/** Where lists are parted by semicolons, a spreadsheet starts a cell after each, whatever the quotes say. */
function cellOf(text = ''): string {
  const line = withoutCredentials(inert(text)).replace(/\s+/g, ' ').trim();
  return line.replace(/(^|;)(?=[\s"\p{Cf}]*[=+\-@＝＋－＠])/gu, "$1'");
}

function nameOf(whole: string): string {
  let name = shorten(withoutCredentials(whole), LONGEST_NAME);
  for (let limit = LONGEST_NAME; cellOf(name).length > LONGEST_NAME; limit--) name = shorten(name, limit);
  return name;
}

function stepsOf(plan: Plan, { id, title, priority, steps, expected, risks }: Scenario, number: number): Step[] {
  const guarded = plan.risks.filter((risk) => risks.includes(risk.id)).map(({ text }) => `Risk: ${text}`);
  const ticket = JIRA_KEY.test(plan.ticket ?? '') ? plan.ticket?.toUpperCase() : undefined;
  const own = {
    name: nameOf(`${plan.ticket ?? plan.name} ${id}: ${title}`),
    about: [plan.feature, ...guarded].join(' · '),
    priority,
    ticket,
  };
  const written = steps.filter((step) => step.trim());
  // Neither tool takes a step with no action.
  const actions = written.length > 0 ? written : [title];
  return actions.map((action, at) => ({
    ...(at === 0 && own),
    number,
    action,
    result: at === actions.length - 1 ? expected : '',
  }));
}

function plansNamed(typed: string, cwd: string): ReturnType<typeof readPlans> {
  const unreadable = (file: string, why: string): TewipError =>
    new TewipError(
      'BAD_PLAN',
      `The plan ${file} cannot be read: ${why}.`,
      'Mend it, or make another with `tewip plan`.',
    );
  // A plan's page stands for its JSON.
  const path = resolve(cwd, typed.replace(/\.md$/i, '.json'));
  if (/\.json$/i.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const plan = parsePlan(basename(path), decodeText(readFileSync(path)));
    if (typeof plan === 'string') throw unreadable(typed, plan);
    return { plans: [plan], unread: [] };
  }
  const { plans, unread } = readPlans(workingTree(cwd));
  const broken = unread.find(({ what }) => what.toLowerCase() === fileOfPlan({ name: typed }).toLowerCase());
  if (broken) throw unreadable(broken.what, broken.why);
  const chosen = plans.filter((plan) => isCalled(plan, typed));
  if (chosen.length > 0) return { plans: chosen, unread };
  const remedy =
    plans.length > 0
      ? `There are: ${listSome(
          plans.map(({ name }) => name),
          10,
        )}.`
      : 'Make one with `tewip plan`.';
  throw new TewipError('UNKNOWN_PLAN', `There is no plan ${typed}.`, remedy);
}

/** A plan's scenarios as manual test cases, one step a row. It writes nothing. */
export function exportPlan({ cwd = process.cwd(), plan: typed, tool, onProgress }: ExportOptions): ExportReport {
  const { plans, unread } = plansNamed(typed, cwd);
  const cases = plans.flatMap((plan) => plan.scenarios.map((scenario) => ({ plan, scenario })));
  if (cases.length === 0)
    throw new TewipError(
      'BAD_PLAN',
      `The plan ${typed} has no scenario.`,
      'Add one, or make another with `tewip plan`.',
    );
  for (const { what, why } of unread) onProgress?.(`${what} is left out: ${why}`);
  const layout: Record<string, (step: Step) => string | undefined> = LAYOUTS[tool];
  const columns = Object.keys(layout);
  const steps = cases.flatMap(({ plan, scenario }, at) => stepsOf(plan, scenario, at + 1));
  const rows = steps.map((step) => Object.values(layout).map((cell) => cellOf(cell(step))));
  const csv = [columns, ...rows].map((row) =>
    row.map((cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(','),
  );
  return {
    version: 1,
    verb: 'jira',
    status: unread.length > 0 ? 'cannot-tell' : 'pass',
    summary: `${plural(cases.length, 'test case')} with ${plural(rows.length, 'step')}.`,
    findings: [],
    notChecked: unread,
    data: { columns, rows, csv },
  };
}
