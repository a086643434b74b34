const SYSTEMS =
  'aix android darwin dragonfly freebsd illumos ios js linux netbsd openbsd plan9 solaris wasip1 windows zos';
const PROCESSORS = '386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm';
const GO_NAMES: Record<string, string> = { win32: 'windows', sunos: 'solaris', x64: 'amd64', ia32: '386' };

/** The value of a `//go:build` expression. `tokens` is used up. */
function anyOf(tokens: string[], isSet: (tag: string) => boolean): boolean {
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  const one = (): boolean => {
    if (take('!')) return !one();
    if (!take('(')) return isSet(tokens.shift() ?? '');
    const value = anyOf(tokens, isSet);
    take(')');
    return value;
  };
  let [any, all] = [false, one()];
  for (;;) {
    if (take('&&')) all = one() && all;
    else if (take('||')) [any, all] = [any || all, one()];
    else return any || all;
  }
}

/** Whether Go builds this file on this machine, by its name and its `//go:build` line. */
export function buildsHere(file: string, text: string, tags: readonly string[]): boolean {
  const here = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name);
  const set = new Set([...tags, ...here, 'gc', 'cgo', ...(process.platform === 'win32' ? [] : ['unix'])]);
  const endings = (file.split('/').at(-1) ?? '')
    .replace(/(_test)?\.go$/, '')
    .split('_')
    .slice(1);
  const processor = PROCESSORS.split(' ').includes(endings.at(-1) ?? '') ? endings.pop() : undefined;
  const system = SYSTEMS.split(' ').includes(endings.at(-1) ?? '') ? endings.pop() : undefined;
  if ([processor, system].some((name) => name && !set.has(name))) return false;
  const expression = /^\/\/go:build (.{1,1000})/m.exec(text.slice(0, text.search(/^package /m)))?.[1];
  return (
    !expression ||
    anyOf(expression.match(/&&|\|\||[!()]|[\w.]+/g) ?? [], (tag) => set.has(tag) || /^go1\.\d+$/.test(tag))
  );
}
