import { cargo } from './cargo.ts';
import { configured } from './configured.ts';
import { django } from './django.ts';
import { dotnet } from './dotnet.ts';
import type { Driver, Framework } from './framework.ts';
import { go } from './go.ts';
import { gradle } from './gradle.ts';
import { jest } from './jest.ts';
import { maven } from './maven.ts';
import { mocha } from './mocha.ts';
import { nodeTest } from './node-test.ts';
import { phpunit } from './phpunit.ts';
import { playwright } from './playwright.ts';
import { pytest } from './pytest.ts';
import { rails } from './rails.ts';
import { rspec } from './rspec.ts';
import { script } from './script.ts';
import { unittest } from './unittest.ts';
import { vitest } from './vitest.ts';

export const FRAMEWORKS: readonly Framework[] = [
  vitest,
  jest,
  mocha,
  nodeTest,
  playwright,
  pytest,
  unittest,
  django,
  go,
  maven,
  gradle,
  cargo,
  dotnet,
  rspec,
  rails,
  phpunit,
];

export const DRIVERS: readonly Driver[] = [...FRAMEWORKS, configured, script];
