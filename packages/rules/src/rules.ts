import type { Rule } from './rule.ts';
import { envBrowser } from './rules/env-browser.ts';
import { envDiskFull } from './rules/env-disk-full.ts';
import { envMassFailure } from './rules/env-mass-failure.ts';
import { envNetwork } from './rules/env-network.ts';
import { envPortInUse } from './rules/env-port-in-use.ts';
import { envServerError } from './rules/env-server-error.ts';
import { envToolchain } from './rules/env-toolchain.ts';
import { locatorDrift } from './rules/locator-drift.ts';
import { locatorDriftRenamed } from './rules/locator-drift-renamed.ts';
import { locatorDriftStrict } from './rules/locator-drift-strict.ts';
import { realBugAssertion } from './rules/real-bug-assertion.ts';
import { realBugChangedLine } from './rules/real-bug-changed-line.ts';
import { realBugError } from './rules/real-bug-error.ts';
import { realBugPageError } from './rules/real-bug-page-error.ts';
import { testDataCollision } from './rules/test-data-collision.ts';
import { timingDeadlock } from './rules/timing-deadlock.ts';
import { timingFlaky } from './rules/timing-flaky.ts';
import { timingIntercepted } from './rules/timing-intercepted.ts';
import { timingKnownFlaky } from './rules/timing-known-flaky.ts';
import { timingRetryPass } from './rules/timing-retry-pass.ts';
import { timingStaleElement } from './rules/timing-stale-element.ts';
import { timingTimeout } from './rules/timing-timeout.ts';

/** The first that matches decides. */
export const RULES: readonly Rule[] = [
  // One renamed button can fail every test alike.
  locatorDriftRenamed,
  envMassFailure,
  envDiskFull,
  envPortInUse,
  envNetwork,
  testDataCollision,
  envServerError,
  locatorDriftStrict,
  timingIntercepted,
  timingStaleElement,
  timingRetryPass,
  timingKnownFlaky,
  locatorDrift,
  timingFlaky,
  envBrowser,
  envToolchain,
  timingDeadlock,
  timingTimeout,
  realBugChangedLine,
  realBugPageError,
  realBugError,
  realBugAssertion,
];
