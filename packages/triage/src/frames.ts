export type Frame = { path: string; line: number };

const MOST_LINES = 200;
const LONGEST_LINE = 600;
const INSTALLED = /(^|[/\\])(node_modules|site-packages|dist-packages|vendor|gems|\.cargo|pkg[/\\]mod)[/\\]|^node:/;

/** Each captures a path and a line. */
const FRAME_STYLES = [
  // Python's tracebacks.
  /File "([^"]+)", line (\d+)/,
  // .NET.
  / in (.+\.\w+):line (\d+)/,
  // V8, where a path may hold spaces and pairs of brackets, as in `app/(shop)/page.tsx`.
  /^\s*at (?:[^(]*\(|async )?((?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:[^():]|\([^():]*\))+\.\w+)(?:\?[^:]*)?:(\d+):\d+\)?(?: \{)?$/,
  // Go, pytest, Ruby, PHP, Rust and compilers.
  /(?:^|[\s('"[])((?:[A-Za-z]:)?[^\s():'"[]+\.[a-z]\w*):(\d+)/,
];

const JVM_FRAME = /^\s*(?:at )?(?:[\w.@-]*\/+)?([\w.$]+)\.[^.(]+\((\w+\.(?:java|kt|scala|groovy)):(\d+)\)/;

function frameIn(text: string): Frame[] {
  const [, owner, name, line] = JVM_FRAME.exec(text) ?? [];
  if (owner && name) return [{ path: [...owner.split('.').slice(0, -1), name].join('/'), line: Number(line) }];
  const match = FRAME_STYLES.reduce<RegExpExecArray | null>((found, style) => found ?? style.exec(text), null);
  return match?.[1] && !INSTALLED.test(match[1]) ? [{ path: match[1], line: Number(match[2]) }] : [];
}

/** The places that a stack trace names, in its order, less those in installed packages. */
export function framesIn(stack: string): Frame[] {
  return stack.split(/\r?\n/, MOST_LINES).flatMap((line) => frameIn(line.slice(0, LONGEST_LINE)));
}
