import type { XmlFormat } from '../../format.ts';
import { malformed } from '../../refusal.ts';
import { count } from '../../syntax/numbers.ts';
import { all, type Element, parseXml } from '../../syntax/xml.ts';
import { Collector } from '../collector.ts';

function lineOf({ attributes }: Element): { line: number; hits: number } {
  return { line: count(attributes.number, "a line's number"), hits: count(attributes.hits, "a line's hit count") };
}

function addClass(collector: Collector, element: Element): void {
  const { filename, name } = element.attributes;
  if (filename === undefined) throw malformed(`the class ${name} names no file`);
  const file = collector.file(filename);
  // A method's lines repeat the class's, or in Istanbul's reports are its declaration, which does not run.
  const lines = all(element, element.children.some((child) => child.name === 'lines') ? 'lines' : 'methods');
  for (const each of lines.flatMap((list) => [...all(list, 'line'), ...all(list, 'method', 'lines', 'line')])) {
    const { line, hits } = lineOf(each);
    file.addLine(line, hits);
    const [, covered, total] = /\((\d+)\/(\d+)\)/.exec(each.attributes['condition-coverage'] ?? '') ?? [];
    if (total) collector.addCountedBranches(file, line, Number(covered), Number(total));
  }
  for (const method of all(element, 'methods', 'method')) {
    const own = all(method, 'lines', 'line').map(lineOf);
    const hits = own.reduce((most, line) => Math.max(most, line.hits), 0);
    if (own[0]) file.addFunction({ name: method.attributes.name ?? '', line: own[0].line, hits });
  }
}

export const cobertura: XmlFormat = {
  recognises: (root, head) => root === 'coverage' && /line-rate|<sources|<packages/.test(head),
  read(xml) {
    const collector = new Collector();
    const root = parseXml(xml, (element) => {
      if (element.name === 'class') addClass(collector, element);
      return element.name === 'class';
    });
    const roots = all(root, 'sources', 'source').map((source) => source.text.trim().replaceAll('\\', '/'));
    return { format: 'cobertura', roots: roots.filter(Boolean), files: collector.toFiles() };
  },
};
