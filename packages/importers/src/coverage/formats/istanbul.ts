import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, isFields, listOf, stringOf } from '../../syntax/json.ts';
import { count, lineNumber } from '../../syntax/numbers.ts';
import { Collector } from '../collector.ts';
import type { Ratio } from '../model.ts';

/** Some versions of Jest wrap each file in `data`. */
function entryOf(value: unknown): Fields {
  return fieldsOf(fieldsOf(value).data ?? value);
}

/** Ids are positions, not Istanbul's keys, which differ between runs that loaded different code. */
function startOf(range: unknown): { line: number; id: string } {
  const { start, end } = fieldsOf(range);
  const { line, column } = fieldsOf(start);
  return { line: lineNumber(line) ?? 0, id: `${column}-${fieldsOf(end).line}.${fieldsOf(end).column}` };
}

export const istanbul: JsonFormat = {
  recognises: (json) => isFields(entryOf(Object.values(fieldsOf(json))[0]).statementMap),
  read(json) {
    const collector = new Collector();
    for (const [key, value] of Object.entries(fieldsOf(json))) {
      const entry = entryOf(value);
      const file = collector.file(stringOf(entry.path) ?? key);
      const what = `a hit count of ${key}`;
      for (const [index, range] of Object.entries(fieldsOf(entry.statementMap))) {
        const statement = { ...startOf(range), count: 1, hits: count(fieldsOf(entry.s)[index], what) };
        file.addStatement(statement);
        file.raiseLine(statement.line, statement.hits);
      }
      for (const [index, described] of Object.entries(fieldsOf(entry.fnMap))) {
        const { name, decl, loc } = fieldsOf(described);
        const hits = count(fieldsOf(entry.f)[index], what);
        file.addFunction({ name: stringOf(name) ?? index, line: startOf(decl ?? loc).line, hits });
      }
      for (const [index, described] of Object.entries(fieldsOf(entry.branchMap))) {
        const { loc, locations, line, type } = fieldsOf(described);
        const start = startOf(loc ?? listOf(locations)[0]);
        for (const [arm, hits] of listOf(fieldsOf(entry.b)[index]).entries())
          file.addBranch({
            line: start.line || (lineNumber(line) ?? 0),
            id: `${type} ${start.id} ${arm}`,
            hits: count(hits ?? 0, what),
          });
      }
    }
    return { format: 'istanbul-json', files: collector.toFiles() };
  },
};

export const istanbulSummary: JsonFormat = {
  recognises: (json) => 'covered' in fieldsOf(fieldsOf(fieldsOf(json).total).lines),
  read(json) {
    const collector = new Collector();
    for (const [path, value] of Object.entries(fieldsOf(json))) {
      if (path === 'total') continue;
      const ratio = (measure: string): Ratio => {
        const { covered, total } = fieldsOf(fieldsOf(value)[measure]);
        const what = `the count of ${measure} in ${path}`;
        return { covered: count(covered, what), total: count(total, what) };
      };
      collector.file(path).summary = {
        lines: ratio('lines'),
        functions: ratio('functions'),
        branches: ratio('branches'),
        statements: ratio('statements'),
      };
    }
    return { format: 'istanbul-summary', files: collector.toFiles() };
  },
};
