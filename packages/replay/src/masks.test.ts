import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { folder } from '@tewip/test-kit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare } from './compare.ts';
import { withOrderedKeys } from './normalise/json.ts';
import { normalise } from './normalise/normalise.ts';
import { readProfile } from './normalise/profile.ts';

const DAY = 86_400_000;
const RUNS = [Date.UTC(2031, 3, 9, 9, 14, 3, 120), Date.UTC(2031, 4, 21, 22, 47, 51, 905)];

/** Compares what two runs printed, six weeks apart. A function is given the time and the work folder of its run. */
function verdict(was, is = was, { name = 'default', own, given = '' } = {}) {
  const profile = readProfile(name, folder(own ? { [`profiles/${name}.yaml`]: own } : {}));
  const [baseline, actual] = [was, is].map((printed, run) => {
    const [now, work] = [new Date(RUNS[run]), `/scratch/run-${run}`];
    const stdout = typeof printed === 'string' ? printed : printed(now, work);
    const setting = { startedAt: +now - 40, endedAt: +now + 300, places: { work }, port: `${4000 + run}`, given };
    return normalise([{ name: 'step', parts: { stdout } }], profile, setting).checkpoints;
  });
  const { differences, moved } = compare(baseline, actual, { profile, shiftMs: RUNS[1] - RUNS[0], durationMs: 340 });
  return differences.length > 0 ? 'differs' : moved.length > 0 ? 'asks' : 'same';
}

const later = (now, days) => new Date(+now + days * DAY).toISOString();
const twoIds = (print) => () => print(randomUUID(), randomUUID());

describe('noise is masked', () => {
  test.each([
    ['ISO', (now) => `saved at ${now.toISOString()}.`],
    ['Python’s log', (now) => `${now.toISOString().slice(0, 23).replace('T', ' ').replace('.', ',')} INFO up`],
    ['an offset', (now) => `${new Date(+now + 2 * 3_600_000).toISOString().slice(0, 19)}+02:00`],
    ['to the minute', (now) => now.toISOString().slice(0, 16)],
    ['HTTP', (now) => `Date: ${now.toUTCString()}`],
    ['JavaScript', (now) => String(now)],
    ['date(1)', (now) => now.toUTCString().replace(/(\w+), 0?(\d+) (\w+) (\d+) (\S+) GMT/, '$1 $3 $2 $5 UTC $4')],
    ['ls(1)', (now) => now.toUTCString().replace(/\w+, 0?(\d+) (\w+) \d+ (\d+:\d+).*/, '5 $2 $1 $3 a.txt')],
    ['an access log', (now) => now.toUTCString().replace(/\w+, (\d+) (\w+) (\d+) (\S+) GMT/, '[$1/$2/$3:$4 +0000]')],
    ['Go’s log', (now) => now.toISOString().slice(0, 19).replaceAll('-', '/').replace('T', ' ')],
    ['a locale', (now) => now.toLocaleString('en-US', { timeZone: 'UTC' })],
    ['in words', (now) => now.toLocaleString('en-US', { timeZone: 'UTC', dateStyle: 'long', timeStyle: 'short' })],
    ['a file’s name', (now) => `backup-${now.toISOString().replace(/[:.]/g, '-')}.zip`],
    ['epochs', (now) => `${+now} ${Math.floor(now / 1000)} ${now / 1000}`],
    ['the clock', (now) => `[${now.toISOString().slice(11, 19)}] ${now.toLocaleTimeString('en-US')}`],
    ['today', (now) => `${now.toISOString().slice(0, 10)}, ${now.toLocaleDateString('en-US', { dateStyle: 'long' })}`],
    ['a time that keeps its distance', (now) => `expires ${later(now, 30)}, exp=${Math.floor(now / 1000) + 3600}`],
    ['ids', twoIds((a, b) => `${a} owns order_${b.toUpperCase()}, by ${a}`)],
    ['an object keyed by ids', twoIds((a, b) => JSON.stringify({ [a]: 1, [b]: 2 }))],
    ['the work folder', (_, work) => `wrote ${work}/a.txt, file://${work}. <td>${work}</td> -I${work} \x1b[32m${work}`],
  ])('%s', (_, print) => expect(verdict(print)).toBe('same'));

  test.each([
    ['took 12ms', 'took 1.3 s'],
    ['3 passed in 0.53s (12 ms)', '3 passed in 1.07s (340 ms)'],
    ['{"elapsedMs": 12}', '{"elapsedMs": 140.5}'],
    ['# duration_ms 452.6\nreal\t0m0.001s', '# duration_ms 497.08\nreal\t0m1.204s'],
    ['<testcase name="x" time="0.006">', '<testcase name="x" time="0.1">'],
    ['01ARZ3NDEKTSV4RRFFQ69G5FAV', '01BX5ZZKBKACTAV9WEVGEMMVRZ'],
    ['{"_id":"507f1f77bcf86cd799439011"}', '{"_id":"507f191e810c19729de860ea"}'],
    ['requestId=9f3a11c2 pid 41', 'requestId=70412256 pid 9022'],
    ['<Cart at 0x7f3a11c2b010>', '<Cart at 0x7f99d0e4a5d0>'],
    [`${tmpdir()}/build-Xk29aa/out.js`, `${tmpdir()}/build-9PqLm0/out.js`],
    ['on localhost:4000, 127.0.0.1:41234', 'on localhost:4001, 127.0.0.1:50001'],
    ['0.30000000000000004', '0.3'],
    ['sum 3.0.', 'sum 2.9999999999999996.'],
    ['5.551115123125783e-17', '0'],
    ['1234567890.12', '1234567890.1200001'],
    ['{"b":1,"a":{"d":[2,1],"c":3}}', '{ "a": { "c": 3, "d": [2, 1] }, "b": 1 }'],
    ['start\n{"b":1,"a":2}\nend\n', 'start\n{"a":2,"b":1}\nend\n'],
  ])('%s', (was, is) => expect(verdict(was, is)).toBe('same'));
});

describe('a regression is not', () => {
  test.each([
    ['total 19.99', 'total 19.98'],
    ['{"elapsedDays":3}', '{"elapsedDays":300}'],
    ['{"uptimePercent":99.9}', '{"uptimePercent":12.5}'],
    ['total 19.90', 'total 19.9'],
    ['total 12345678901234.56', 'total 12345678901234.57'],
    ['0.3333333333333333', '0.3333333'],
    ['0.30000000000000004', '-0.3'],
    ['1.602e-19', '0'],
    ['3.14159265358979323846', '3.14159265358979323847'],
    ['v1.2.3 at 10.0.0.1', 'v1.2.4 at 10.0.0.1'],
    ['due 2024-02-29', 'due 2024-03-01'],
    ['lasts 00:03:20', 'lasts 00:03:21'],
    ['opens Jan 5 09:00', 'opens Jan 5 10:00'],
    ['<lap time="61.2">', '<lap time="61.3">'],
    ['call 1234567890', 'call 1234567891'],
    ['timeout: 30s', 'timeout: 60s'],
    ['retrying in 500ms', 'retrying in 100ms'],
    ['expires in 30 seconds', 'expires in 3 seconds'],
    ['{"duration": 215}', '{"duration": 216}'],
    ['took 12ms', 'took NaNms'],
    ['id: 41', 'id: 42'],
    ['paid 12345678', 'paid 12345679'],
    ['d41d8cd98f00b204e9800998ecf8427e  a.txt', '900150983cd24fb0d6963f7d28e17f72  a.txt'],
    ['/etc/app/a.conf', '/etc/app/b.conf'],
    [`${tmpdir()}/x1/a.csv`, `${tmpdir()}/x2/b.csv`],
    ['localhost:5432', 'localhost:3306'],
    ['{"a":[1,2]}', '{"a":[2,1]}'],
    ['{"a":9007199254740993}', '{"a":9007199254740992}'],
    ['{"a":1}', '{"a":"1"}'],
    ['{"a":1}', '{"a":2,"a":1}'],
    ['{"__proto__":1}', '{"__proto__":2}'],
    ['a\n', 'a\r\n'],
    ['a\n', 'a'],
    ['a\n', 'a \n'],
    ['a', '\x1b[31ma'],
    ['a\nb\nb\n', 'a\nb\n'],
    ['a\nb\n', 'b\na\n'],
  ])('%j, then %j', (was, is) => expect(verdict(was, is)).toBe('differs'));

  test.each([
    ['a time that is not set', (now) => now.toISOString(), () => new Date(0).toISOString()],
    ['a time in another form', (now) => now.toISOString(), (now) => String(now)],
    ['seconds for milliseconds', (now) => `${+now}`, (now) => `${Math.floor(now / 1000)}`],
    ['tomorrow for today', (now) => later(now, 0).slice(0, 10), (now) => later(now, 2).slice(0, 10)],
    ['the wrong id', twoIds((a, b) => `${a} ${b} deleted ${a}`), twoIds((a, b) => `${a} ${b} deleted ${b}`)],
    ['an id that is not set', () => randomUUID(), () => randomUUID().replace(/\w/g, '0')],
    ['another file in the work folder', (_, work) => `${work}/a`, (_, work) => `${work}/b`],
  ])('%s', (_, was, is) => expect(verdict(was, is)).toBe('differs'));

  test('a time or an id that the scenario supplied is data', () => {
    const [id, time] = [randomUUID(), '2024-03-01T00:00:00Z'];
    const options = { given: `add ${id} --due ${time}` };
    expect([verdict(id, randomUUID(), options), verdict(time, '2024-02-29T23:00:00Z', options)]).toEqual([
      'differs',
      'differs',
    ]);
  });

  test.each([
    ['2024-03-01T00:00:00Z', '2024-02-29T23:00:00Z'],
    [(now) => later(now, 30), (now) => later(now, 7)],
    [(now) => later(now, 30), (now) => later(now, 0)],
  ])('a change in a time that is not the run’s is a question, and fails the strict profile: %#', (was, is) => {
    expect([verdict(was, is), verdict(was, is, { name: 'strict' })]).toEqual(['asks', 'differs']);
  });

  test('any change of one digit in an ordinary number is seen', () => {
    const number = fc.tuple(fc.nat(99_999_999), fc.nat(999_999)).map(([whole, part]) => `${whole}.${part}`);
    const property = fc.property(number, fc.nat(), (text, at) => {
      const digits = [...text.matchAll(/\d/g)];
      const { index, 0: digit } = digits[at % digits.length];
      const changed = `${text.slice(0, index)}${(Number(digit) + 1) % 10}${text.slice(index + 1)}`;
      expect(verdict(`total ${text}`, `total ${changed}`)).toBe('differs');
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test('ordering keys keeps the value of any JSON', () => {
  const property = fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (value) => {
    const text = JSON.stringify(value);
    expect(JSON.parse(withOrderedKeys(text))).toEqual(JSON.parse(text));
  });
  fc.assert(property, { seed: 1 });
  const deep = `${'{"a":'.repeat(500)}1${'}'.repeat(500)}`;
  expect(withOrderedKeys(deep)).toBe(deep);
});

describe('a profile', () => {
  const own = "masks:\n  - pattern: 'order #(\\d+)'\n    as: order\nkeys: etag\ntolerance: 0.001\noff: [durations]\n";
  test.each([
    ['order #12 of 3', 'order #907 of 3', 'same'],
    ['order #12 of 3', 'order #12 of 4', 'differs'],
    ['{"etag":"a\\"b","n":1}', '{"n":1,"etag":"zz"}', 'same'],
    ['{"etag":"ab"}', '{"etag":null}', 'differs'],
    ['{"etag":"ab"}', '{"etag":12}', 'differs'],
    ['loss 0.51231', 'loss 0.51229', 'same'],
    ['loss 0.512', 'loss 0.514', 'differs'],
    ['10000 rows', '10001 rows', 'differs'],
    ['took 1ms', 'took 2ms', 'differs'],
  ])('of one’s own: %s, then %s', (was, is, expected) =>
    expect(verdict(was, is, { name: 'mine', own })).toBe(expected),
  );

  test('named none masks nothing', () => {
    const results = [
      verdict((now) => now.toISOString(), undefined, { name: 'none' }),
      verdict('0.3', '0.30000000000000004', { name: 'none' }),
    ];
    expect(results).toEqual(['differs', 'differs']);
  });

  test.each([
    ["masks: '.+'", /would hide any text/],
    ["masks: '\\S+'", /would hide any text/],
    ["masks: 'a|'", /matches where there is no text/],
    ["masks: '('", /masks 1 pattern: missing closing \)/],
    ['off: colours', /off 1: .*"times"/],
    ['mask: a', /Unrecognized key: "mask"/],
  ])('is refused for %s', (own, cause) => expect(() => verdict('', '', { name: 'mine', own })).toThrow(cause));
});
