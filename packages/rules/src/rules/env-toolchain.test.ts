import { expect, test } from 'vitest';
import { verdict } from '../../test/incident.ts';

test.each([
  'Error: Could not find a working container runtime strategy',
  'java.lang.IllegalStateException: Could not find a valid Docker environment.',
  'Mockito cannot mock this class\nCaused by: java.lang.IllegalArgumentException: Java 25 (69) is not supported by the current version of Byte Buddy',
])('%s', (message) => {
  expect(verdict(message)).toBe('env-toolchain 0.6');
});
