import type { XmlFormat } from '../../format.ts';
import { count } from '../../syntax/numbers.ts';
import { all, type Element, parseXml } from '../../syntax/xml.ts';
import { Collector } from '../collector.ts';

function addFile(collector: Collector, element: Element): void {
  const path = element.attributes.path ?? element.attributes.name ?? '';
  const file = collector.file(path);
  for (const { attributes } of all(element, 'line')) {
    const line = count(attributes.num, `a line's number in ${path}`);
    const number = (key: string): number => count(attributes[key], `${key} of line ${line} in ${path}`);
    if (attributes.type === 'method')
      file.addFunction({ name: attributes.name ?? attributes.signature ?? '', line, hits: number('count') });
    else if (attributes.type !== 'cond' || attributes.truecount === undefined) file.raiseLine(line, number('count'));
    else if (attributes.count === undefined) {
      // Clover itself counts how often the condition was true and false.
      file.raiseLine(line, number('truecount') + number('falsecount'));
      file.addBranch({ line, id: 'true', hits: number('truecount') });
      file.addBranch({ line, id: 'false', hits: number('falsecount') });
    } else {
      // Istanbul puts the branches taken and not taken in the same attributes.
      file.raiseLine(line, number('count'));
      collector.addCountedBranches(file, line, number('truecount'), number('truecount') + number('falsecount'));
    }
  }
}

export const clover: XmlFormat = {
  recognises: (root, head) => root === 'coverage' && /<project\b|^\s*<coverage[^>]*\s(?:clover|generated)=/.test(head),
  read(xml) {
    const collector = new Collector();
    parseXml(xml, (element, parents) => {
      // `testproject` holds the coverage of the tests themselves.
      if (element.name === 'file' && parents[1]?.name !== 'testproject') addFile(collector, element);
      return element.name === 'file';
    });
    return { format: 'clover', files: collector.toFiles() };
  },
};
