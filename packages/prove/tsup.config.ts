import { cpSync, rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

export default {
  ...library,
  // The hooks are loaded by the project's own runner, so they ship as they are written.
  async onSuccess(): Promise<void> {
    rmSync('assets', { recursive: true, force: true });
    cpSync('src/hooks', 'assets', { recursive: true });
  },
} satisfies Options;
