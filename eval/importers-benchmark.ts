// Times the JUnit importer beside its peers, each in a process of its own, and exits 1 if a target is missed.
// Usage: tsx eval/importers-benchmark.ts [MEGABYTES]   (the larger report is ten times that size; the default is 10)
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

type Measure = { seconds: number; megabytes: number; cases: number };
type Counter = (bytes: Buffer) => number | Promise<number>;
type Suites = { testcase: unknown[] }[];

const CASES_A_SUITE = 100;
const casesIn = (suites: Suites): number => suites.reduce((sum, suite) => sum + suite.testcase.length, 0);

/** Each loads its library before the clock starts, and counts the cases so that no work can be skipped. */
const READERS: Record<string, () => Promise<Counter>> = {
  async tewip() {
    const { parseReport } = await import('@tewip/importers');
    return (bytes) => {
      const report = parseReport(bytes, 'junit.xml');
      return report.kind === 'tests' ? report.tests.length : 0;
    };
  },
  async 'fast-xml-parser'() {
    const { XMLParser } = await import('fast-xml-parser');
    const parser = new XMLParser({ ignoreAttributes: false, processEntities: { maxTotalExpansions: Infinity } });
    return (bytes) => casesIn(parser.parse(bytes.toString(), true).testsuites.testsuite);
  },
  async xml2js() {
    const { parseStringPromise } = await import('xml2js');
    return async (bytes) => casesIn((await parseStringPromise(bytes.toString())).testsuites.testsuite);
  },
};

const ELEMENT_TREE = `
import json, resource, sys, time, xml.etree.ElementTree as tree
data = open(sys.argv[1], 'rb').read()
start = time.process_time()
cases = sum(1 for _ in tree.fromstring(data).iter('testcase'))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == 'darwin' else 1024)
print(json.dumps({'seconds': time.process_time() - start, 'megabytes': peak / 1e6, 'cases': cases}))`;

/** Of every 20 cases one fails with a stack, one is skipped and two print. */
function caseXml(suite: string, index: number): string {
  const frames = `\n\tat ${suite}.check${index}(CartTest.java:42)`.repeat(12);
  const message = `expected: &lt;${index}&gt; but was: &lt;0&gt;`;
  const output = `<system-out><![CDATA[opened cart ${index}\nclosed cart ${index}]]></system-out>`;
  const bodies = [
    `<failure type="AssertionError" message="${message}">${message}${frames}</failure>`,
    '<skipped/>',
    output,
    output,
  ];
  return `  <testcase classname="${suite}" name="addsItem${index}" time="0.0${index % 97}">${bodies[index % 20] ?? ''}</testcase>\n`;
}

function writeReport(file: string, megabytes: number): number {
  writeFileSync(file, '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n');
  let cases = 0;
  for (let size = 0; size < megabytes * 1e6; cases += CASES_A_SUITE) {
    const suite = `com.example.shop.CartTest${cases}`;
    const body = Array.from({ length: CASES_A_SUITE }, (_, index) => caseXml(suite, cases + index)).join('');
    const xml = `<testsuite name="${suite}" tests="${CASES_A_SUITE}">\n${body}</testsuite>\n`;
    appendFileSync(file, xml);
    size += xml.length;
  }
  appendFileSync(file, '</testsuites>\n');
  return cases;
}

async function measureHere(count: Counter, file: string): Promise<Measure> {
  const bytes = readFileSync(file);
  const start = process.cpuUsage();
  const cases = await count(bytes);
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6, cases };
}

function measureApart(reader: string, file: string): Measure {
  const [command, ...args] = READERS[reader]
    ? [process.execPath, ...process.execArgv, fileURLToPath(import.meta.url), reader, file]
    : ['python3', '-c', ELEMENT_TREE, file];
  return JSON.parse(execFileSync(command, args, { encoding: 'utf8' }));
}

function measureAll(folder: string, size: number): Measure[] {
  const file = join(folder, `${size}.xml`);
  const cases = writeReport(file, size);
  return [...Object.keys(READERS), 'ElementTree'].map((reader) => {
    const measure = measureApart(reader, file);
    if (measure.cases !== cases) throw new Error(`${reader} found ${measure.cases} of ${cases} cases.`);
    console.log(
      `${size} MB, ${cases} cases, ${reader}: ${measure.seconds.toFixed(2)} s, ${measure.megabytes.toFixed(0)} MB`,
    );
    return measure;
  });
}

function compare(size: number): void {
  console.log(`Processor time and peak memory; Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  const folder = mkdtempSync(join(tmpdir(), 'tewip-benchmark-'));
  try {
    const [small, smallPeer] = measureAll(folder, size);
    const [large, largePeer] = measureAll(folder, size * 10);
    if (!small || !smallPeer || !large || !largePeer) return;
    const targets: [what: string, value: number, most: number][] = [
      [`time over fast-xml-parser's at ${size} MB`, small.seconds / smallPeer.seconds, 1.25],
      [`time over fast-xml-parser's at ${size * 10} MB`, large.seconds / largePeer.seconds, 1.25],
      ['peak memory in MB', large.megabytes, 1000],
      ['time for ten times the input', large.seconds / small.seconds, 12],
    ];
    for (const [what, value, most] of targets) {
      console.log(`${value <= most ? 'met' : 'MISSED'}: ${what} is ${value.toFixed(2)}, at most ${most}`);
      if (value > most) process.exitCode = 1;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [first = '10', file] = process.argv.slice(2);
const load = READERS[first];
if (load && file) console.log(JSON.stringify(await measureHere(await load(), file)));
else compare(Number(first));
