import { configured } from './configured.ts';
import type { Driver, Framework } from './framework.ts';
import { go } from './go.ts';
import { jest } from './jest.ts';
import { mocha } from './mocha.ts';
import { nodeTest } from './node-test.ts';
import { pytest } from './pytest.ts';
import { script } from './script.ts';
import { vitest } from './vitest.ts';

export const FRAMEWORKS: readonly Framework[] = [vitest, jest, mocha, nodeTest, pytest, go];

export const DRIVERS: readonly Driver[] = [...FRAMEWORKS, configured, script];
