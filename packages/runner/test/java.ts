import { needs } from '@tewip/test-kit';
import { type TestContext, vi } from 'vitest';

export function needsJava(context: TestContext, tool: 'maven' | 'gradle'): void {
  // These runs are too short to gain from the optimising compiler.
  vi.stubEnv('JAVA_TOOL_OPTIONS', '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC');
  needs(context, tool);
}

export const JUNIT = '5.14.2';

/** Plain, parameterised, nested and renamed tests, for Maven and for Gradle. */
export const JAVA_TESTS = {
  'src/test/java/shop/CartTest.java': `package shop;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
class CartTest {
  @Test void adds() {}
  @Test void addsTwice() {}
  @ParameterizedTest @ValueSource(ints = {1, 2}) void holds(int count) { assertEquals(1, count); }
  @Nested class Empty {
    @Test void costsNothing() {}
    @Test @Disabled void later() {}
  }
}`,
  'src/test/java/shop/TaxTest.java': `package shop;
import org.junit.jupiter.api.*;
class TaxTest { @Test @DisplayName("is rounded up") void rounds() {} }`,
};
