const COMPARED =
  /^(?:process\.platform|os\.platform\(\)|sys\.platform|os\.name|platform\.system\(\)|runtime\.GOOS) *([=!])==? *['"](\w+)['"]$/;
const NAMES: Record<string, string> = {
  win32: 'win32',
  windows: 'win32',
  nt: 'win32',
  darwin: 'darwin',
  linux: 'linux',
};

/** Whether this side of a condition can be taken only on another operating system than this one. */
export function isForOtherPlatform(condition: string, whenTrue: boolean): boolean {
  const [, sign, name = ''] = COMPARED.exec(condition) ?? [];
  const platform = NAMES[name.toLowerCase()];
  return typeof platform === 'string' && ((platform === process.platform) === (sign === '=')) !== whenTrue;
}
