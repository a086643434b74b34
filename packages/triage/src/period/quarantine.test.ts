import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { locate, quarantine } from './quarantine.ts';

const REASON = 'Quarantined as flaky: failed by chance in 3 of 5 runs';

async function marking(file, source, name) {
  const tree = { ...memoryTree({ [file]: source.replace(/^\ufeff/, '') }), root: folder({ [file]: source }) };
  const result = { name, file: '', flakes: 3, runs: 5 };
  const refusal = await quarantine(tree, await locate(tree, result), result);
  return { refusal, text: readFileSync(join(tree.root, file), 'utf8') };
}

// A line that starts with + is what the marker adds; a part in «» is added within a line.
test.each([
  [
    'a.test.js',
    'cart > pays',
    "\ufeffdescribe('cart', () => {\r\n+  // REASON\r\n  it«.skip»('pays', () => {});\r\n});\r\nit('pays', () => {});\r\n",
  ],
  [
    'a.spec.ts',
    'pays',
    "import { test } from '@playwright/test';\n+// REASON\ntest«.fixme»('pays', async () => {});\n",
  ],
  [
    'test_a.py',
    'test_a > test_pays',
    '"""Pay."""\n+import pytest\nimport os\n+@pytest.mark.skip(reason="REASON")\ndef test_pays():\n    assert os.sep\n',
  ],
  [
    'test_a.py',
    'test_a > Pay > test_pays',
    'import unittest\nclass Pay(unittest.TestCase):\n+    @unittest.skip("REASON")\n    def test_pays(self):\n        pass\n',
  ],
  [
    'a_test.go',
    'shop > TestPays',
    'package shop\nimport "testing"\nfunc TestPays(t *testing.T) {\n+\tt.Skip("REASON")\n\tpay()\n}\n',
  ],
  [
    'src/test/java/PayTest.java',
    'shop.PayTest$Cards > pays()',
    'import org.junit.jupiter.api.*;\nclass PayTest {\n @Nested class Cards {\n  @Test\n+  @org.junit.jupiter.api.Disabled("REASON")\n  void pays() {}\n }\n}\n',
  ],
  [
    'src/test/java/PayTest.java',
    'PayTest > pays',
    'import org.junit.Test;\nimport static org.junit.jupiter.api.Assertions.*;\nclass PayTest {\n+ @org.junit.Ignore("REASON")\n @Test public void pays() {}\n}\n',
  ],
  [
    'src/test/java/PayTest.java',
    'PayTest > pays',
    'import org.testng.annotations.Test;\nclass PayTest {\n+ @org.testng.annotations.Ignore("REASON")\n @Test public void pays() {}\n}\n',
  ],
  [
    'src/test/kotlin/PayTest.kt',
    'PayTest > pays by card()',
    'import kotlin.test.Test\nclass PayTest {\n @Test\n+ @kotlin.test.Ignore // REASON\n fun `pays by card`() {\n }\n}\n',
  ],
  [
    'Shop.Tests/PayTests.cs',
    'Shop.PayTests > Pays',
    'class PayTests {\n [Fact(Timeout = 9«, Skip = "REASON"»)]\n [Trait("a", "b")]\n public void Pays() {}\n [Fact]\n public void Ships() {}\n}\n',
  ],
  [
    'Shop.Tests/PayTests.cs',
    'PayTests > Pays',
    'class PayTests {\n [Fact«(Skip = "REASON")»] public void Pays() {}\n}\n',
  ],
  [
    'Shop.Tests/PayTests.cs',
    'PayTests > Pays',
    'class PayTests {\n [Test]\n+ [Ignore("REASON")]\n public void Pays() {}\n}\n',
  ],
  [
    'spec/pay_spec.rb',
    'Pay#go pays',
    "describe Pay do\n describe '#go' do\n  it 'pays' do # slow\n+   skip 'REASON'\n   pay\n  end\n end\nend\n",
  ],
  [
    'tests/PayTest.php',
    'Tests.PayTest > testPays',
    "<?php\nclass PayTest extends TestCase {\n public function testPays(): void\n {\n+  $this->markTestSkipped('REASON');\n  pay();\n }\n}\n",
  ],
  [
    'src/lib.rs',
    'shop > tests::pays',
    '#[cfg(test)]\nmod tests {\n #[test]\n+ #[ignore = "REASON"]\n fn pays() {}\n}\n',
  ],
])('marks the test in %s, known as %s', async (file, name, marked) => {
  expect(await marking(file, marked.replace(/^\+.*\r?\n|«.*?»/gm, ''), name)).toEqual({
    text: marked.replace(/^\+|[«»]/gm, '').replace('REASON', REASON),
  });
});

test('leaves JUnit 3 alone, which would run the test all the same', async () => {
  const text = 'import junit.framework.TestCase;\nclass PayTest extends TestCase {\n public void testPays() {}\n}\n';
  expect(await marking('src/test/java/PayTest.java', text, 'PayTest > testPays')).toEqual({
    text,
    refusal: 'Tewip knows no marker that skips just this test',
  });
});
