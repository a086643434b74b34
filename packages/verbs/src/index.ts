import type { Verb } from './verb.ts';
import { access } from './verbs/access.ts';
import { attest } from './verbs/attest.ts';
import { bugs } from './verbs/bugs.ts';
import { build } from './verbs/build.ts';
import { ci } from './verbs/ci.ts';
import { correct } from './verbs/correct.ts';
import { coverage } from './verbs/coverage.ts';
import { design } from './verbs/design.ts';
import { discover } from './verbs/discover.ts';
import { done } from './verbs/done.ts';
import { explain } from './verbs/explain.ts';
import { fix } from './verbs/fix.ts';
import { flaky } from './verbs/flaky.ts';
import { history } from './verbs/history.ts';
import { incident } from './verbs/incident.ts';
import { jira } from './verbs/jira.ts';
import { learn } from './verbs/learn.ts';
import { note } from './verbs/note.ts';
import { overview } from './verbs/overview.ts';
import { perf } from './verbs/perf.ts';
import { pick } from './verbs/pick.ts';
import { plan } from './verbs/plan.ts';
import { prove } from './verbs/prove.ts';
import { pursue } from './verbs/pursue.ts';
import { recall } from './verbs/recall.ts';
import { replay } from './verbs/replay.ts';
import { report } from './verbs/report.ts';
import { review } from './verbs/review.ts';
import { run } from './verbs/run.ts';
import { schema } from './verbs/schema.ts';
import { secure } from './verbs/secure.ts';
import { spec } from './verbs/spec.ts';
import { standards } from './verbs/standards.ts';
import { suggest } from './verbs/suggest.ts';
import { trace } from './verbs/trace.ts';
import { vouch } from './verbs/vouch.ts';
import { watch } from './verbs/watch.ts';
import { write } from './verbs/write.ts';

export { type Field, fieldsOf, type Outcome, type Verb } from './verb.ts';

export { runViews } from './views/run-views.ts';

export const verbs: readonly Verb[] = [
  done,
  vouch,
  prove,
  schema,
  secure,
  access,
  standards,
  trace,
  jira,
  incident,
  review,
  attest,
  pick,
  run,
  watch,
  explain,
  fix,
  report,
  ci,
  bugs,
  flaky,
  history,
  note,
  correct,
  recall,
  learn,
  coverage,
  perf,
  design,
  replay,
  pursue,
  spec,
  plan,
  suggest,
  write,
  build,
  discover,
  overview,
];
