import { posix } from 'node:path';
import type { XmlFormat } from '../../format.ts';
import { count, lineNumber } from '../../syntax/numbers.ts';
import { all, type Element, parseXml } from '../../syntax/xml.ts';
import { Collector } from '../collector.ts';

function pathOf(name: string, parents: readonly Element[]): string {
  // Pester puts part of the folder in the name too.
  return posix.join(parents.at(-1)?.attributes.name ?? '', posix.basename(name.replaceAll('\\', '/')));
}

/** JaCoCo records whether code ran, not how often, so hits are 0 or 1. */
export const jacoco: XmlFormat = {
  recognises: (root, head) =>
    root === 'report' && /<(?:sessioninfo|package|group|counter)\b|^\s*<report name="[^"]*"\s*\/>/.test(head),
  read(xml) {
    const collector = new Collector();
    parseXml(xml, (element, parents) => {
      const { name = '', sourcefilename } = element.attributes;
      if (element.name === 'sourcefile') {
        const file = collector.file(pathOf(name, parents));
        for (const { attributes } of all(element, 'line')) {
          const line = count(attributes.nr, "a line's number");
          const number = (key: string): number => count(attributes[key] ?? 0, `${key} of line ${line} in ${name}`);
          file.addLine(line, Math.min(1, number('ci')));
          collector.addCountedBranches(file, line, number('cb'), number('cb') + number('mb'));
        }
      } else if (element.name === 'class' && sourcefilename) {
        const file = collector.file(pathOf(sourcefilename, parents));
        for (const method of all(element, 'method')) {
          const ran = all(method, 'counter').some(({ attributes }) => Number(attributes.covered) > 0);
          const line = lineNumber(method.attributes.line) ?? 0;
          file.addFunction({ name: method.attributes.name ?? '', line, hits: ran ? 1 : 0 });
        }
      }
      return element.name === 'sourcefile' || element.name === 'class';
    });
    return { format: 'jacoco', files: collector.toFiles() };
  },
};
