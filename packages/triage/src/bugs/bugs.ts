import { createHash } from 'node:crypto';
import { type Project, trackerFor } from '@tewip/connect';
import { groupBy, TewipError } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import type { Judged } from '../diagnosis/judged.ts';
import { type ExplainOptions, explainInFull } from '../explain.ts';
import { type Bug, type BugsReport, type Fate, reportOf } from './report.ts';
import { variablesToHide } from './secrets.ts';
import { draftOf, identityOf, type Run, sightingOf } from './ticket.ts';

/** Below it are the rules that would say the same of any failed check, and those that another rule disputes. */
const LEAST_CONFIDENCE = 0.6;
const USUAL_LIMIT = 20;

export type BugsOptions = Pick<
  ExplainOptions,
  'cwd' | 'signal' | 'onProgress' | 'reports' | 'diff' | 'rerun' | 'budgetMs' | 'env'
> & {
  /** The tracker's project. */
  project?: string | undefined;
  /** Without it nothing is sent. */
  create?: boolean | undefined;
  /** The run's address, in place of the one that the CI service gives. */
  link?: string | undefined;
  /** The most new tickets. 20 unless given. */
  limit?: number | undefined;
};

function isDiagnosedBug({ test, decision: { category, confidence, decidedBy } }: Judged): boolean {
  const wasSteady = test.status === 'failed' || decidedBy.layer === 'person';
  return category === 'REAL_BUG' && confidence >= LEAST_CONFIDENCE && wasSteady;
}

/** One for each failure: the jobs of a matrix report the same one. */
function oneOfEach(all: readonly Judged[]): Judged[] {
  const groups = groupBy(all, (each) => JSON.stringify(identityOf(each)));
  return [...groups.values()].map((same) => same.find(isDiagnosedBug) ?? same[0]);
}

/** Outside CI a run is known by its results, which differ at least in their times. */
function digestOf(tests: readonly TestCase[]): string {
  return tests
    .reduce(
      (hash, { name, status, durationMs }) => hash.update(JSON.stringify([name, status, durationMs])),
      createHash('sha256'),
    )
    .digest('hex');
}

const isRefusal = (error: unknown): error is TewipError =>
  error instanceof TewipError && error.code === 'SERVICE_REFUSED';

async function fateOf(project: Project, { draft, occasion }: Bug, run: Run, mayFile: boolean): Promise<Fate> {
  const filed = mayFile ? await project.file(draft, occasion) : undefined;
  const ticket = filed?.ticket ?? (await project.find('bug', draft.identity));
  if (!ticket) return { action: 'over-limit' };
  const known = { key: ticket.key, url: ticket.url, isOpen: ticket.isOpen, twin: filed?.twin?.key };
  if (filed?.isNew) return { ...known, action: 'filed' };
  try {
    const isNoted = await project.note(ticket, occasion, sightingOf(run, ticket.isOpen));
    return { ...known, action: isNoted ? 'noted' : 'unchanged' };
  } catch (error) {
    // A locked ticket takes no note, and is still the one to look at.
    if (isRefusal(error)) return { ...known, action: 'failed', problem: error.message };
    throw error;
  }
}

async function fileAll(project: Project, found: readonly Bug[], run: Run, options: BugsOptions): Promise<Bug[]> {
  const { limit = USUAL_LIMIT, onProgress } = options;
  const all: Bug[] = [];
  let [filed, heldBack, refused] = [0, 0, 0];
  let fateOfTheRest: Fate | undefined;
  function failed(error: unknown): Fate {
    if (!(error instanceof TewipError)) throw error;
    const fate: Fate = { action: 'failed', problem: error.message };
    // A few refusals may be of those tickets alone. Anything else would meet the rest too.
    if (!isRefusal(error) || ++refused > limit) fateOfTheRest = fate;
    return fate;
  }
  for (const bug of found) {
    onProgress?.(`Looking for a ticket: ${all.length + 1} of ${found.length}`);
    const fate = fateOfTheRest ?? (await fateOf(project, bug, run, filed < limit).catch(failed));
    if (fate.action === 'filed') filed++;
    // When a whole suite fails, a search for each test would use up the rate limit.
    if (fate.action === 'over-limit' && ++heldBack >= limit) fateOfTheRest = fate;
    all.push({ ...bug, fate });
  }
  return all;
}

/** Files a ticket for each failure that is a diagnosed real bug, or shows what it would file. */
export async function bugs(options: BugsOptions): Promise<BugsReport> {
  const { project, create, link, limit = USUAL_LIMIT } = options;
  if (create && !project) throw new TewipError('BAD_INPUT', '--create needs a project.', 'Name it with --project.');
  const tracker = create && project ? trackerFor(project, options) : undefined;
  const digests = new Map<TestCase, string>();
  const { report: explained, judged } = await explainInFull({
    ...options,
    onResults(suites) {
      for (const { tests } of suites) {
        const digest = digestOf(tests);
        for (const test of tests) digests.set(test, digest);
      }
    },
  });
  const env = variablesToHide(options);
  const { origin } = explained.data;
  const run = { ...origin, url: link ?? origin?.ci?.url };
  const failures = oneOfEach(judged);
  const found = failures.filter(isDiagnosedBug).map(
    (each, index): Bug => ({
      judged: each,
      draft: draftOf(each, run, env),
      occasion: JSON.stringify(link ?? (run.ci ? [run.ci.provider, run.ci.id] : (digests.get(each.test) ?? ''))),
      fate: { action: index < limit ? 'would-file' : 'over-limit' },
    }),
  );
  const all = tracker && found.length > 0 ? await fileAll(await tracker.open(), found, run, options) : found;
  const others = failures.filter((each) => !isDiagnosedBug(each));
  return reportOf(explained, all, others, {
    project,
    tracker: tracker?.name,
    limit,
    leastConfidence: LEAST_CONFIDENCE,
    env,
  });
}
