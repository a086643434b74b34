import type { JsonFormat } from '../../format.ts';
import { fieldsOf, isFields, listOf } from '../../syntax/json.ts';
import { count, lineNumber } from '../../syntax/numbers.ts';
import { Collector } from '../collector.ts';

/** coverage.py records whether a line ran, not how often, so hits are 0 or 1. */
export const coveragePy: JsonFormat = {
  recognises(json) {
    const { meta, files } = fieldsOf(json);
    if (!isFields(files)) return false;
    return 'branch_coverage' in fieldsOf(meta) || 'executed_lines' in fieldsOf(Object.values(files)[0]);
  },
  read(json) {
    const collector = new Collector();
    for (const [path, value] of Object.entries(fieldsOf(fieldsOf(json).files))) {
      const entry = fieldsOf(value);
      const file = collector.file(path);
      const what = `a line's number in ${path}`;
      const excluded = new Set(listOf(entry.excluded_lines));
      for (const [state, hits] of Object.entries({ executed: 1, missing: 0 })) {
        for (const line of listOf(entry[`${state}_lines`]))
          if (!excluded.has(line)) file.addLine(count(line, what), hits);
        for (const [from, to] of listOf(entry[`${state}_branches`]).map(listOf))
          file.addBranch({ line: count(from, what), id: `${to}`, hits });
      }
      for (const [name, region] of Object.entries(fieldsOf(entry.functions))) {
        const { executed_lines: executed, missing_lines: missing, start_line: start } = fieldsOf(region);
        const firsts = [listOf(executed)[0], listOf(missing)[0]].flatMap((line) => lineNumber(line) ?? []);
        // The region with no name is the module's top level.
        if (name && firsts.length > 0)
          file.addFunction({
            name,
            line: lineNumber(start) ?? Math.min(...firsts),
            hits: Math.min(1, listOf(executed).length),
          });
      }
    }
    return { format: 'coverage-py-json', files: collector.toFiles() };
  },
};
