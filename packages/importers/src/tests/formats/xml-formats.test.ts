import { expect, test } from 'vitest';
import { parseReport } from '../../index.ts';

/** One line a test: its status, place, attempts, duration and messages. */
function outline(xml: string) {
  const { format, tests, warnings } = parseReport(xml, 'report');
  const lines = tests.map(
    (each) =>
      `${each.outsideTest ? 'outside' : each.status} ${[...each.suite, each.name].join(' > ')} x${each.attempts.length} ` +
      `${each.durationMs ?? '-'} ${each.failures.map((failure) => failure.message).join('; ') || (each.skipReason ?? '')}`,
  );
  return [format, ...lines.map((line) => line.trim()), ...warnings];
}

const trx = (body: string) =>
  `<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010">${body}</TestRun>`;

test('TRX', () => {
  expect(
    outline(
      trx(`<Results>
        <UnitTestResult testId="1" testName="Shop.Cart.Adds" outcome="Passed" duration="00:01:00.5"/>
        <UnitTestResult testName="Later" outcome="NotExecuted"/>
        <UnitTestResult testName="Slow" outcome="Timeout"/>
        <UnitTestResult testName="Rows" outcome="Failed"><InnerResults>
          <UnitTestResult testName="Rows (1)" outcome="Passed"/>
          <UnitTestResult testName="Rows (2)" outcome="Failed"><Output><ErrorInfo><Message>odd</Message></ErrorInfo></Output></UnitTestResult>
        </InnerResults></UnitTestResult></Results>
        <TestDefinitions><UnitTest id="1"><TestMethod className="Shop.Cart, Shop, Version=1.0"/></UnitTest></TestDefinitions>`),
    ),
  ).toEqual([
    'trx',
    'passed Shop.Cart > Adds x1 60500',
    'skipped Later x1 -',
    "failed Slow x1 - The test's outcome is Timeout.",
    'passed Rows (1) x1 -',
    'failed Rows (2) x1 - odd',
  ]);
});

test('TRX of a test host that crashed after its tests passed', () => {
  expect(
    outline(
      trx(`<Results><UnitTestResult testName="A" outcome="Passed"/></Results><ResultSummary outcome="Failed">
        <RunInfos><RunInfo outcome="Error"><Text>Test host process crashed</Text></RunInfo></RunInfos></ResultSummary>`),
    ),
  ).toEqual(['trx', 'passed A x1 -', 'outside The test run x1 - Test host process crashed']);
});

test('NUnit 2', () => {
  expect(
    outline(`<test-results><test-suite name="Cart" result="Failure"><results>
      <test-case name="Shop.Cart.Adds(1.5)" executed="True" success="True" time="0,5"/>
      <test-case name="Shop.Cart.Old" executed="False"><reason><message>later</message></reason></test-case>
      <test-case name="Shop.Cart.Private" executed="False" result="NotRunnable"><reason><message>not public</message></reason></test-case>
    </results></test-suite></test-results>`),
  ).toEqual([
    'nunit2',
    'passed Shop.Cart > Adds(1.5) x1 500',
    'skipped Shop.Cart > Old x1 - later',
    'failed Shop.Cart > Private x1 - not public',
  ]);
});

test('NUnit 3, with a teardown that failed', () => {
  expect(
    outline(`<test-run><test-suite name="a.dll" result="Failed" site="Child"><failure><message>child</message></failure>
      <test-suite fullname="Shop.Cart" result="Failed" site="TearDown"><failure><message>locked</message></failure>
        <test-case name="Adds" fullname="Shop.Cart.Adds" result="Passed" duration="0.002"/>
    </test-suite></test-suite></test-run>`),
  ).toEqual(['nunit3', 'passed Shop.Cart > Adds x1 2', 'outside Shop.Cart x1 - locked']);
});

test('xUnit.net', () => {
  expect(
    outline(String.raw`<assemblies><assembly>
      <errors><error type="fixture-cleanup" name="Db"><failure><message>locked</message></failure></error></errors>
      <collection><test name="Cart.Adds" type="Cart" result="Fail" time="0,014"><failure><message>No\r\nExpected: 1</message></failure></test>
      <test name="Cart.Old" type="Cart" result="Skip"><reason>later</reason></test></collection></assembly></assemblies>`),
  ).toEqual([
    'xunit',
    'outside Db x1 - locked',
    'failed Cart > Adds x1 14 No\nExpected: 1',
    'skipped Cart > Old x1 - later',
  ]);
});

test('TestNG', () => {
  const row = (value: number, attributes: string) =>
    `<test-method name="adds" ${attributes}><params><param><value>${value}</value></param></params></test-method>`;
  expect(
    outline(`<testng-results><suite name="S"><test name="T"><class name="Cart">
      <test-method name="open" is-config="true" status="PASS"/>
      ${row(1, 'status="SKIP" retried="true"')}${row(2, 'status="PASS"')}${row(1, 'status="PASS"')}
      <test-method name="close" is-config="true" status="FAIL"><exception class="E"><message>locked</message></exception></test-method>
    </class></test></suite></testng-results>`),
  ).toEqual([
    'testng',
    'passed S > T > Cart > adds(2) x1 -',
    'flaky S > T > Cart > adds(1) x2 - Failed, with no message.',
    'outside S > T > Cart > close x1 - locked',
  ]);
});

test('Robot Framework, old and new', () => {
  expect(
    outline(`<robot generator="Robot"><suite name="All">
      <suite name="Old"><test name="a"><kw><status status="FAIL"/></kw>
        <status status="PASS" starttime="20240101 10:00:00.000" endtime="20240101 10:00:01.250"/></test></suite>
      <suite name="New"><test name="b"><status status="PASS" elapsed="0.5"/></test>
        <kw type="TEARDOWN"><status status="FAIL">locked</status></kw></suite>
    </suite><statistics><suite><stat/></suite></statistics></robot>`),
  ).toEqual([
    'robot',
    'passed All > Old > a x1 1250',
    'failed All > New > b x1 500 The teardown of New failed: locked',
  ]);
});

test("JMeter's XML and CSV give one result a label", () => {
  const results = ['failed Home, page x1 20 1 of 2 samples failed: 500 Oops', 'passed Cart x1 5'];
  expect(
    outline(`<testResults><httpSample lb="Home, page" t="10" s="true"><httpSample lb="inner" t="1" s="true"/></httpSample>
      <httpSample lb="Home, page" t="30" s="false" rc="500" rm="Oops"/><sample lb="Cart" t="5" s="true"/></testResults>`),
  ).toEqual(['jmeter-xml', ...results]);
  const rows = `1700000000000,10,"Home, page",200,OK,t,text,true
1700000000001,30,"Home, page",500,Oops,t,text,false
1700000000002,5,Cart,200,OK,t,text,true
`;
  const header = 'timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success\n';
  expect(outline(rows.replace(',200,OK,', ',,,').replaceAll(',', '\t').replaceAll('Home\t', 'Home,'))).toEqual([
    'jmeter-csv',
    ...results,
  ]);
  expect(outline(rows)).toEqual(['jmeter-csv', ...results]);
  expect(outline(`${header}${rows}  \n`.replaceAll(',', '\t').replaceAll('Home\t', 'Home,'))).toEqual([
    'jmeter-csv',
    ...results,
  ]);
  expect(outline(header + rows)).toEqual(['jmeter-csv', ...results]);
  expect(() => outline(`${header}${rows}1700000000003,5,Ca`)).toThrow('report is cut off');
});

test.each([
  ['CppUnit', '<TestRun><FailedTests><FailedTest id="1"/></FailedTests></TestRun>'],
  ['Check', '<testsuites xmlns="http://check.sourceforge.net/ns"><suite/></testsuites>'],
  ['Allure', '<a:test-suite xmlns:a="urn:allure"><test-cases/></a:test-suite>'],
  ['a Maven assembly', '<assembly><id>bin</id></assembly>'],
  ['a robot', '<robot name="arm"><link/></robot>'],
])('%s shares a root element, and is not taken for an empty run', (_, xml) => {
  expect(() => outline(xml)).toThrow('is not a test or coverage report');
});
