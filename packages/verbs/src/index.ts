import type { Verb } from './verb.ts';
import { coverage } from './verbs/coverage.ts';
import { discover } from './verbs/discover.ts';
import { done } from './verbs/done.ts';
import { explain } from './verbs/explain.ts';
import { overview } from './verbs/overview.ts';
import { run } from './verbs/run.ts';
import { suggest } from './verbs/suggest.ts';
import { vouch } from './verbs/vouch.ts';

export { type Field, fieldsOf, type Verb } from './verb.ts';

export const verbs: readonly Verb[] = [done, vouch, run, explain, coverage, suggest, discover, overview];
