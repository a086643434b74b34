import type { Bug } from './model.ts';

/** What a loop asks the switch with. Each file asks with a lower number once it has loaded. */
const LOOP = -1;

export const loadMarkOf = (fileIndex: number): number => LOOP - 1 - fileIndex;

type Edit = { start: number; end: number; open: string; close: string; isLoop: boolean };

/** A declaration is hoisted, so it can stand at the end. A process without Tewip's variables loads the switch itself. */
function switchCode(path: string, loadMark: number): string {
  const [file, host] = [JSON.stringify(path), 'globalThis.process'];
  return `
;__tewip(${loadMark});
function __tewip_(value) { return value; }
function __tewip(id) {
  if (!__tewip.ask) __tewip.ask = (${host}[Symbol.for('tewip.switch')] || ${host}.getBuiltinModule('module').createRequire(${file})(${file}).switchFor)(globalThis);
  return __tewip.ask(id);
}
`;
}

/** The JavaScript or TypeScript with all its bugs in it, each behind the switch. */
export function instrumented(
  text: string,
  { bugs, loops, loadMark }: { bugs: readonly Bug[]; loops: readonly [number, number][]; loadMark: number },
  switchPath: string,
): string {
  const edits: Edit[] = [
    ...loops.map(([start, end]) => ({ start, end, open: `{__tewip(${LOOP});`, close: '}', isLoop: true })),
    ...bugs.map(({ start, end, index, became }) => {
      // It starts with a name, as a bracket could continue the statement before it.
      return { start, end, open: ` __tewip_(__tewip(${index}) ? (${became}) : (`, close: '))', isLoop: false };
    }),
  ].sort((a, b) => a.start - b.start || b.end - a.end || Number(b.isLoop) - Number(a.isLoop));

  const [shebang = ''] = /^#!.*\n/.exec(text) ?? [];
  const parts = [shebang, '// @ts-nocheck\n'];
  const unclosed: Edit[] = [];
  let copied = shebang.length;
  function copyTo(offset: number): void {
    for (let inner = unclosed.at(-1); inner && inner.end <= offset; inner = unclosed.at(-1)) {
      parts.push(text.slice(copied, inner.end), inner.close);
      copied = inner.end;
      unclosed.pop();
    }
    parts.push(text.slice(copied, offset));
    copied = offset;
  }
  for (const edit of edits) {
    copyTo(edit.start);
    parts.push(edit.open);
    unclosed.push(edit);
  }
  copyTo(text.length);
  return parts.join('') + switchCode(switchPath, loadMark);
}
