import { MAX_DEPTH } from '../../limits.ts';
import { overLimit } from '../../refusal.ts';
import { linesOf } from '../../syntax/lines.ts';

export type Point = {
  ok: boolean;
  /** All that follows the number. */
  text: string;
  number?: string;
  yaml: string[];
  /** What was printed after it, and before it. */
  comments: string[];
  preamble: string[];
  children: Point[];
};

type Level = { indent: number; points: Point[]; plans: number[] };

export type Stream = { points: Point[]; bailOut?: string; unfinished?: string; warnings: string[] };

const POINT = /^(not )?ok(?: +(\d+))?(?: +(?:- ?)?(.*))?$/s;
const SUMMARY =
  /^(?:Subtest\b|(?:tests|suites|pass|fail|cancelled|skip|skipped|todo|duration_ms):? +[\d.]+$|failed \d+|time=|ok$|Looks like)/;

/** Tests beyond the plan, or numbered twice, mean that output was mixed up or lost. */
function misnumbering({ points, plans }: Level): string[] {
  const [planned] = plans;
  if (planned === undefined || plans.length > 1) return [];
  const numbers = new Set(points.map((point, index) => Number(point.number ?? index + 1)));
  const fits = numbers.size === points.length && [...numbers].every((number) => number >= 1 && number <= planned);
  return fits ? [] : [`The tests' numbers do not fit the plan, 1..${planned}.`];
}

function shortfall({ points, plans }: Level): string | undefined {
  const planned = plans.reduce((sum, count) => sum + count, 0);
  if (plans.length === 0) return 'the TAP stream has no plan, such as 1..5';
  return planned > points.length ? `the plan is 1..${planned}, but the results stop after ${points.length}` : undefined;
}

/** Subtests are indented. They come before their parent's line, or after it if that ends in a brace. */
export function readPoints(text: string): Stream {
  const top: Level = { indent: 0, points: [], plans: [] };
  const levels = [top];
  const finished: Point[] = [];
  const warnings: string[] = [];
  let unfinished: string | undefined;
  let last: Point | undefined;
  let yamlIndent: number | undefined;
  let preamble: string[] = [];

  /** Returns the level at this indentation, and the points of the deeper ones that it closes. */
  const enter = (indent: number): { level: Level; closed: Point[] } => {
    let closed: Point[] = [];
    while ((levels.at(-1)?.indent ?? 0) > indent) closed = [...(levels.pop()?.points ?? []), ...closed];
    let level = levels.at(-1) ?? top;
    if (level.indent < indent) {
      level = { indent, points: [], plans: [] };
      if (levels.push(level) > MAX_DEPTH) throw overLimit(`${MAX_DEPTH} levels of nesting`);
    }
    return { level, closed };
  };
  const result = (): Point[] => [...finished, ...levels.flatMap((level) => level.points)];

  for (const { line } of linesOf(text)) {
    const content = line.trim();
    const indent = line.length - line.trimStart().length;
    if (yamlIndent !== undefined) {
      // Vitest does not indent the later lines of a value.
      if (indent >= yamlIndent || !(POINT.test(content) || /^(?:1\.\.\d|# |Bail out!)/.test(content))) {
        if (content === '...' && indent === yamlIndent) yamlIndent = undefined;
        else last?.yaml.push(indent >= yamlIndent ? line.slice(yamlIndent) : `  ${line}`);
        continue;
      }
      yamlIndent = undefined;
    }
    const point = POINT.exec(content);
    const plan = /^1\.\.(\d+)(?:\s|$)/.exec(content);
    if (point) {
      const { level, closed } = enter(indent);
      last = {
        ok: !point[1],
        number: point[2],
        text: point[3] ?? '',
        yaml: [],
        comments: [],
        preamble,
        children: closed,
      };
      level.points.push(last);
      preamble = [];
    } else if (plan) {
      const { level, closed } = enter(indent);
      for (const orphan of closed) level.points.push(orphan);
      // Several streams in one file each have a plan.
      level.plans.push(Number(plan[1]));
      last = undefined;
    } else if (content === '}' && indent < (levels.at(-1)?.indent ?? 0)) {
      const { level, closed } = enter(indent);
      const parent = level.points.at(-1);
      if (parent?.text.endsWith('{'))
        Object.assign(parent, { text: parent.text.slice(0, -1).trim(), children: closed });
      else for (const orphan of closed) level.points.push(orphan);
    } else if (content === '{' && last && last.yaml.length > 0) last.text += ' {';
    else if (content === '---' && last && indent > 0) yamlIndent = indent;
    else if (/^Bail out!/i.test(content)) return { points: result(), bailOut: content, warnings };
    else if (indent === 0 && /^TAP version \d+$/.test(content) && top.points.length > 0) {
      unfinished ??= shortfall(top);
      warnings.push(...misnumbering(top));
      for (const done of top.points.splice(0)) finished.push(done);
      top.plans = [];
    } else if (content.startsWith('#')) {
      const comment = content.slice(1).trim();
      if (SUMMARY.test(comment)) last = undefined;
      else (last?.ok === false && last.yaml.length === 0 ? last.comments : preamble).push(content.replace(/^# ?/, ''));
    } else if (last?.ok === false && indent > 0) last.comments.push(line);
  }
  if (levels.length > 1) unfinished ??= 'the TAP stream ends inside a subtest';
  return { points: result(), unfinished: unfinished ?? shortfall(top), warnings: [...warnings, ...misnumbering(top)] };
}
