import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

export default {
  ...library,
  entry: { index: 'src/index.ts', agents: 'src/agents/index.ts', 'verb-process': 'src/apart/verb-process.ts' },
} satisfies Options;
