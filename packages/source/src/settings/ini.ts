import { splitLines } from '@tewip/core';

/** INI as Python's configparser reads it: `=` or `:`, and indented lines continue a value. */
export function parseIni(text: string): Record<string, Record<string, string>> {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let key: string | undefined;
  for (const line of splitLines(text)) {
    if (/^\s*([#;]|$)/.test(line)) continue;
    const heading = /^\[([^\]]+)\]/.exec(line)?.[1];
    const entry = /^([^\s=:][^=:]*)[=:](.*)$/.exec(line);
    if (heading) {
      section = sections.get(heading) ?? new Map();
      sections.set(heading, section);
      key = undefined;
    } else if (entry?.[1]) {
      key = entry[1].trim().toLowerCase();
      section.set(key, entry[2]?.trim() ?? '');
    } else if (key) section.set(key, `${section.get(key)}\n${line.trim()}`.trim());
  }
  return Object.fromEntries([...sections].map(([name, entries]) => [name, Object.fromEntries(entries)]));
}
