import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import {
  addTo,
  type Change,
  type Config,
  type Context,
  globMatcher,
  groupBy,
  listSome,
  type NotChecked,
  readChange,
  readConfig,
  selectFiles,
  TewipError,
  type Tree,
  workingTree,
} from '@tewip/core';
import { findSuites, type ScratchCopy, type Suite, scratchCopy } from '@tewip/runner';
import { roleOf, saysItIsGenerated } from '@tewip/source';
import { type Attacked, attack } from './attack.ts';
import { cacheOf } from './cache.ts';
import { type Bug, isNoticed, type Mutant, STATUSES, type Verdict } from './model.ts';
import { type Plan, planFor, spread } from './plan.ts';
import { type ProveReport, reportOf } from './report.ts';
import { couldRun, suitesFor } from './suites.ts';

const DEFAULT_BUDGET_MS = 600_000;

type ProveOptions = Context & {
  /** Files or folders. By default, all the source under `cwd`. */
  paths?: readonly string[] | undefined;
  /** Only the lines that this change wrote, such as `main...HEAD`. */
  diff?: string | undefined;
  /** For all the runs together. Ten minutes unless given. */
  budgetMs?: number | undefined;
  /** The most copies to work in at once. By default, one for each core. */
  jobs?: number | undefined;
  /** One part of the work, counting from 1. */
  shard?: { current: number; total: number } | undefined;
  /** Makes about three times as many bugs. More of them make no difference. */
  thorough?: boolean | undefined;
  /** Reuses no earlier result. */
  fresh?: boolean | undefined;
  /** The change cannot excuse itself: this configuration applies, and the comments that the change adds do not. */
  gate?: { config: Config } | undefined;
};

type Tried = { verdicts: Map<Bug, Verdict>; attacks: Map<Suite, Attacked> };

function targetsOf(
  { cwd = process.cwd(), paths = [] }: ProveOptions,
  tree: Tree,
  config: Config,
  change: Change | undefined,
): string[] {
  const isIgnored = globMatcher(config.ignore);
  const written =
    change && new Set(change.files.filter(({ addedLines }) => addedLines.length > 0).map(({ path }) => path));
  const selected = paths.length === 0 && change ? tree.files : selectFiles(tree, paths, cwd);
  const isSource = (file: string): boolean =>
    roleOf(file) === 'source' && !isIgnored(file) && !saysItIsGenerated(tree.read(file) ?? '');
  // A file that is named is meant, whatever its place, unless it holds the tests themselves.
  const isNamed = (file: string): boolean =>
    roleOf(file) !== 'test' &&
    paths.some((path) => selectFiles(tree, [path], cwd).join() === file && file.endsWith(path.replace(/^.*[\\/]/, '')));
  return selected.filter((file) => (!written || written.has(file)) && (isSource(file) || isNamed(file)));
}

async function tryAll(
  tree: Tree,
  suites: readonly Suite[],
  bugs: readonly Bug[],
  plan: Plan,
  options: ProveOptions,
): Promise<Tried> {
  const { signal, onProgress, budgetMs = DEFAULT_BUDGET_MS, jobs = availableParallelism() } = options;
  const deadline = Date.now() + budgetMs;
  const tried: Tried = { verdicts: new Map(), attacks: new Map() };
  const copies: ScratchCopy[] = [];
  const isSettled = (bug: Bug): boolean =>
    isNoticed(tried.verdicts.get(bug) ?? { status: 'not-run' }) || tried.verdicts.get(bug)?.status === 'invalid';
  try {
    for (const suite of suites) {
      const own = bugs.filter((bug) => !isSettled(bug) && couldRun(suite, bug.file));
      if (own.length === 0) continue;
      const verdicts = new Map<Bug, Verdict>();
      const bench = {
        ...{ tree, suite, deadline, signal, onProgress, mostLanes: jobs },
        lane(index: number): ScratchCopy {
          copies[index] ??= scratchCopy(tree);
          return copies[index];
        },
        isOpen: (bug: Bug): boolean => !verdicts.has(bug),
        settle(bug: Bug, verdict: Verdict): void {
          verdicts.set(bug, verdict);
          onProgress?.(`Tried ${verdicts.size} of ${own.length} bugs`);
        },
      };
      const attacked = await attack(bench, own, plan);
      tried.attacks.set(suite, attacked);
      for (const bug of own.filter(({ file }) => !attacked.neverLoaded.includes(file))) {
        const [old, now = { status: 'not-run' }] = [tried.verdicts.get(bug), verdicts.get(bug)];
        // One suite that cannot run does not unsay what another has shown. It is named among the doubts.
        if (!old || (!attacked.problem && STATUSES.indexOf(now.status) > STATUSES.indexOf(old.status)))
          tried.verdicts.set(bug, now);
      }
    }
  } finally {
    for (const copy of copies) copy?.remove();
  }
  return tried;
}

function doubtsOf(open: readonly Bug[], suites: readonly Suite[], { verdicts, attacks }: Tried): NotChecked[] {
  const problems = [...attacks.values()].flatMap(({ problem }) => problem ?? []);
  const reasons = new Map<string, Bug[]>();
  for (const bug of open.filter((each) => (verdicts.get(each)?.status ?? 'not-run') === 'not-run')) {
    const own = suites.filter((suite) => couldRun(suite, bug.file));
    if (own.some((suite) => attacks.get(suite)?.problem)) continue;
    const neverLoaded = 'no test loads it. Either none is written, or they use a built or installed copy';
    const why =
      own.length === 0
        ? 'Tewip found no suite that could run it'
        : verdicts.has(bug)
          ? 'the budget ran out'
          : neverLoaded;
    addTo(reasons, why, bug);
  }
  const placesOf = (bugs: readonly Bug[]): string[] =>
    [...groupBy(bugs, ({ file }) => file)].map(([file, own]) => {
      const lines = [...new Set(own.map(({ line }) => line))].sort((a, b) => a - b);
      return verdicts.has(bugs[0] as Bug) ? `${file} (line ${listSome(lines.map(String), 8)})` : file;
    });
  return [...problems, ...[...reasons].map(([why, bugs]) => ({ what: listSome(placesOf(bugs), 10), why }))];
}

/** Makes small deliberate bugs in a scratch copy, and reports each that no test notices. */
export async function prove(options: ProveOptions = {}): Promise<ProveReport> {
  const { cwd = process.cwd(), diff, shard, gate } = options;
  options.onProgress?.('Reading the source');
  const change = diff !== undefined || gate ? readChange(cwd, diff) : undefined;
  const different = change?.differentOnDisk.filter((file) => /^(source|test)/.test(roleOf(file))) ?? [];
  if (different.length > 0) {
    throw new TewipError(
      'OTHER_CODE_ON_DISK',
      `The files here are not those of ${diff}: ${listSome(different)}.`,
      `Check that commit out, or try what is here with \`--diff ${change?.baseName}\`.`,
    );
  }
  const tree = change?.onDisk ?? workingTree(cwd);
  const config = gate?.config ?? (await readConfig(tree));
  const plan = await planFor(tree, targetsOf(options, tree, config, change), change, {
    isGate: gate !== undefined,
    thorough: options.thorough ?? false,
  });
  const own = new Set(spread(plan.bugs).filter((_, index) => !shard || index % shard.total === shard.current - 1));

  const all = findSuites(tree, config);
  const suites = suitesFor(all, [...new Set([...own].map(({ file }) => file))]);
  const cache = cacheOf(tree, new Set(all.flatMap(({ testFiles }) => testFiles)));
  const known = new Map([...own].flatMap((bug) => (options.fresh ? [] : [[bug, cache.known(bug)] as const])));
  const open = [...own].filter((bug) => !known.get(bug));
  const tried = await tryAll(tree, suites, open, plan, options);
  const doubts = [...plan.unread, ...doubtsOf(open, suites, tried)];
  const leftOut = [...tried.attacks.values()].flatMap((attacked) => attacked.leftOut);
  // What a failing test or suite did not catch may be caught once its environment is mended.
  const isWhole = leftOut.length === 0 && [...tried.attacks.values()].every(({ problem }) => !problem);
  if (tried.verdicts.size > 0)
    cache.save(new Map([...tried.verdicts].filter(([, verdict]) => isWhole || isNoticed(verdict))));

  const mutants = plan.bugs
    .filter((bug) => own.has(bug))
    .map((bug): Mutant => {
      const { index: _, unitLine: __, lastLine: ___, ...mutant } = bug;
      return { ...mutant, ...(known.get(bug) ?? tried.verdicts.get(bug) ?? { status: 'not-run' }) };
    });
  const digest = createHash('sha256').update(JSON.stringify(plan.bugs)).digest('hex').slice(0, 16);
  const { setAside, ownExcuses } = plan;
  const reused = own.size - open.length;
  return reportOf(
    { mutants, setAside, ownExcuses, doubts, leftOut, reused, shard: shard && { ...shard, plan: digest } },
    tree,
  );
}
