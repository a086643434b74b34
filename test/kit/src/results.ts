/** A test's name, to `passed`, `skipped`, `flaky`, or else the message that it failed with. */
export type Results = Record<string, string>;

const escaped = (text: string): string => text.replace(/[<&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A JUnit report in which each test took a minute. A name may start with its file, as in `a.test.js > adds`. */
export function junit(results: Results): string {
  const bodies: Results = {
    passed: '',
    skipped: '<skipped/>',
    flaky: '<flakyFailure message="Timeout of 2000ms exceeded"/>',
  };
  const cases = Object.entries(results).map(([title, result]) => {
    const [, file, name = ''] = /^(?:(\S+\.\w+) > )?(.*)$/s.exec(title) ?? [];
    const body = bodies[result] ?? `<failure message="${escaped(result)}"/>`;
    return `<testcase name="${escaped(name)}" ${file ? `file="${file}"` : ''} time="60">${body}</testcase>`;
  });
  return `<testsuite>${cases.join('\n')}</testsuite>`;
}
