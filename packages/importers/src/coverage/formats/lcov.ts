import { addTo } from '@tewip/core';
import type { LineFormat } from '../../format.ts';
import { cutOff, malformed } from '../../refusal.ts';
import { linesOf } from '../../syntax/lines.ts';
import { count } from '../../syntax/numbers.ts';
import { Collector, type FileCollector } from '../collector.ts';

type Section = {
  file: FileCollector;
  /** By name, or by index in lcov 2.2, the lines of the functions whose hits are still to come. */
  declared: Map<string, number[]>;
};

function addRecord({ file, declared }: Section, tag: string, value: string, place: string): void {
  const fields = value.split(',');
  const number = (index: number): number => count(fields.at(index), `a number of ${tag} ${place}`);
  const declare = (key: string, line: number): void => addTo(declared, key, line);
  if (tag === 'DA') file.addLine(number(0), number(1));
  else if (tag === 'BRDA') {
    const hits = fields.at(-1) === '-' ? 0 : number(-1);
    file.addBranch({ line: number(0), id: fields.slice(1, -1).join(','), hits });
  } else if (tag === 'FN') {
    const name = value.replace(/^\d+,(?:\d+,)?/, '');
    declare(name, number(0));
    file.addFunction({ name, line: number(0), hits: 0 });
  } else if (tag === 'FNDA') {
    const name = fields.slice(1).join(',');
    const lines = declared.get(name) ?? [];
    // Functions of one name get their hits in the order of their declaration.
    const line = lines.length > 1 ? lines.shift() : lines[0];
    if (line !== undefined) file.addFunction({ name, line, hits: number(0) });
  } else if (tag === 'FNL') declare(`#${fields[0]}`, number(1));
  else if (tag === 'FNA') {
    const line = declared.get(`#${fields[0]}`)?.[0];
    if (line !== undefined) file.addFunction({ name: fields.slice(2).join(','), line, hits: number(1) });
  }
}

export const lcov: LineFormat = {
  recognises: (head) => /^(?:TN|SF):/.test(/^(?!#)[ \t]*\S.*/m.exec(head)?.[0].trim() ?? ''),
  read(text) {
    const lastLine = text.trimEnd().slice(-4096).split('\n').at(-1) ?? '';
    if (text.lastIndexOf('SF:') > text.lastIndexOf('end_of_record') || /^(?:SF?$|T$|TN)/.test(lastLine))
      throw cutOff('its last file has no end_of_record');
    const collector = new Collector();
    let section: Section | undefined;
    for (const { line, number } of linesOf(text)) {
      const record = line.trim();
      const colon = record.indexOf(':');
      const [tag, value] = [record.slice(0, Math.max(0, colon)), record.slice(colon + 1)];
      if (record === 'end_of_record') section = undefined;
      else if (tag === 'SF') section = { file: collector.file(value), declared: new Map() };
      else if (section) addRecord(section, tag, value, `on line ${number}`);
      else if (tag === 'DA') throw malformed(`line ${number} belongs to no file`);
    }
    return { format: 'lcov', files: collector.toFiles() };
  },
};
