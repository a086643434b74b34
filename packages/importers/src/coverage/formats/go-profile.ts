import type { LineFormat } from '../../format.ts';
import { cutOff, malformed } from '../../refusal.ts';
import { linesOf } from '../../syntax/lines.ts';
import { Collector } from '../collector.ts';

const MODE = /^mode: (?:set|count|atomic)\s*$/;
const BLOCK = /^(.+):(\d+)\.(\d+),(\d+)\.(\d+) (\d+) (\d+)$/;

type Block = { path: string; line: number; endLine: number; id: string; count: number; hits: number };

export const goProfile: LineFormat = {
  recognises: (head) => MODE.test(head.trimStart().split('\n', 1)[0] ?? ''),
  read(text) {
    // With -coverpkg, each package's tests list every block again.
    const blocks = new Map<string, Block>();
    for (const { line, number, unterminated } of linesOf(text)) {
      if (line.trim() === '' || MODE.test(line)) continue;
      const [, path, start, column, end, endColumn, count, hits] = BLOCK.exec(line.trim()) ?? [];
      if (!path) throw (unterminated ? cutOff : malformed)(`line ${number} is not a whole block of a Go profile`);
      const id = `${column}-${end}.${endColumn}`;
      const key = `${path}:${start}.${id}`;
      const total = Number(hits) + (blocks.get(key)?.hits ?? 0);
      blocks.set(key, { path, line: Number(start), endLine: Number(end), id, count: Number(count), hits: total });
    }
    const collector = new Collector();
    for (const { line, endLine } of blocks.values()) collector.reserve(endLine - line + 1);
    for (const { path, endLine, ...statement } of blocks.values()) {
      const file = collector.file(path);
      if (statement.count === 0) continue;
      file.addStatement(statement);
      for (let offset = 0; offset <= endLine - statement.line; offset++)
        file.raiseLine(statement.line + offset, statement.hits);
    }
    return { format: 'go-coverprofile', files: collector.toFiles() };
  },
};
