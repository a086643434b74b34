import type { Tree } from '@tewip/core';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { languageOf } from '../language.ts';
import { parseJavaScript } from '../syntax/babel.ts';
import { parseIni } from './ini.ts';
import { staticExport } from './static-value.ts';

function parseSettings(file: string, text: string): unknown {
  if (languageOf(file) === 'javascript') return staticExport(parseJavaScript(file, text));
  if (file.endsWith('.toml')) return parseToml(text);
  if (/\.(ini|cfg|coveragerc)$/.test(file)) return parseIni(text);
  if (/(^|\/)package\.json$/.test(file)) return JSON.parse(text);
  // As an expression, JSON may have the comments and trailing commas that most tools allow.
  if (/\.json[c5]?$/.test(file)) return staticExport(parseJavaScript('settings.js', `export default (${text}\n)`));
  return parseYaml(text, { logLevel: 'error' });
}

/**
 * The value of a JSON, YAML, TOML or INI file, or what a JavaScript configuration exports as far as its text shows.
 * Undefined for a file that is missing or broken: the tool that owns it gives the better message when it runs.
 */
export function readSettings(tree: Tree, file: string): unknown {
  const text = tree.read(file);
  try {
    return text === undefined ? undefined : parseSettings(file, text);
  } catch {
    return undefined;
  }
}

export function settingAt(settings: unknown, ...keys: string[]): unknown {
  return keys.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    settings,
  );
}

/** A setting that is one string or a list of them, as a list. */
export function stringsIn(setting: unknown): string[] {
  return [setting].flat().filter((item) => typeof item === 'string');
}
