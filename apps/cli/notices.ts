import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The bundle holds other people's code, and their licences ask to travel with it. */
export function writeNotices(file: string, bundledFiles: readonly string[]): void {
  const folders = new Set(bundledFiles.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  writeFileSync(
    file,
    `${[...folders]
      .map(noticeOf)
      .sort()
      .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
  );
}
