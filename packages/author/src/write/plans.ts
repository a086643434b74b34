import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { listSome, type NotChecked, TewipError, type Tree } from '@tewip/core';
import { fileOfPlan, filesOfPlan, isCalled, type Plan, readPlans, type Scenario } from '@tewip/trace';
import { treeWith } from '../patch/draft.ts';

const same = (a: string | undefined, b: string): boolean => a?.toLowerCase() === b.toLowerCase();

/** By its name, path or ticket, or else the one that was saved last. */
export function choosePlan(tree: Tree, typed: string | undefined): Plan {
  const { plans, unread } = readPlans(tree);
  const name = typed && posix.basename(typed.replaceAll('\\', '/')).replace(/\.(?:json|md)$/, '');
  const age = (file: string): number => statSync(join(tree.root, file)).mtimeMs;
  const ofTicket = plans.filter((plan) => typed && isCalled(plan, typed)).map(fileOfPlan);
  const all = [...plans.map(fileOfPlan), ...unread.map(({ what }) => what)].sort((a, b) => age(b) - age(a));
  const file = name
    ? (all.find((each) => same(each, fileOfPlan({ name }))) ?? all.find((each) => ofTicket.includes(each)))
    : all[0];
  const plan = plans.find((each) => fileOfPlan(each) === file);
  if (plan) return plan;
  const broken = unread.find(({ what }) => what === file);
  if (broken)
    throw new TewipError('BAD_PLAN', `${broken.what} cannot be read: ${broken.why}.`, 'Mend it, or name another plan.');
  const names = plans.map((each) => each.name);
  throw new TewipError(
    'NO_PLAN',
    typed ? `There is no plan named ${typed} in .tewip/plans/.` : 'There is no plan in .tewip/plans/.',
    names.length > 0 ? `Name one of these: ${listSome(names, 9)}.` : 'Make one with `tewip plan "feature"`.',
  );
}

/** A ticket may have several plans, and one is written at a time. */
export function plansPassedOver(tree: Tree, typed: string | undefined, chosen: Plan): NotChecked[] {
  return readPlans(tree)
    .plans.filter((plan) => typed && plan.name !== chosen.name && isCalled(plan, typed))
    .map((plan) => ({
      what: fileOfPlan(plan),
      why: `it is another plan of ${typed}; run \`tewip write ${plan.name}\``,
    }));
}

export function chooseScenarios(plan: Plan, only: readonly string[] | undefined): Scenario[] {
  const isId = (typed: string): boolean => plan.scenarios.some(({ id }) => same(id, typed));
  const ids = only?.flatMap((typed) => (isId(typed) ? typed : typed.split(/[\s,]+/).filter(Boolean)));
  const unknown = ids?.filter((typed) => !isId(typed)) ?? [];
  if (unknown.length === 0) return plan.scenarios.filter(({ id }) => !ids || ids.some((typed) => same(id, typed)));
  const known = plan.scenarios.map(({ id }) => id);
  throw new TewipError(
    'BAD_INPUT',
    `${fileOfPlan(plan)} has no scenario ${listSome(unknown)}.`,
    `It has ${listSome(known, 20)}.`,
  );
}

type Link = { id: string; file: string; name: string };

/** The plan's files with these tests named. Fields that Tewip does not know, and a page that a person wrote, stay. */
export function linked(tree: Tree, plan: Plan, links: readonly Link[]): Map<string, string> {
  const [path, text] = [fileOfPlan(plan), tree.read(fileOfPlan(plan)) ?? ''];
  const stored: { scenarios: Partial<Scenario>[] } = JSON.parse(text);
  for (const { id, file, name } of links) {
    const scenario = stored.scenarios[plan.scenarios.findIndex((each) => each.id === id)] ?? {};
    const others = (scenario.tests ?? []).filter((test) => test.file !== file || test.name !== name);
    scenario.tests = [...others, { file, name }];
  }
  const json = `${JSON.stringify(stored, null, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`;
  const texts = new Map([[path, text.includes('\r\n') ? json.replaceAll('\n', '\r\n') : json]]);
  const now = readPlans(treeWith(tree, texts)).plans.find(({ name }) => name === plan.name) ?? plan;
  for (const [file, page] of Object.entries(filesOfPlan(now)))
    if (file !== path && tree.read(file)?.includes('This page is made from')) texts.set(file, page);
  return texts;
}
