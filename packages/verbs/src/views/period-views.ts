import { listSome, plural, type Report, shorten, type Table, type View } from '@tewip/core';
import type { HistoryData } from '@tewip/triage';
import type { Shown } from '../apart/call-apart.ts';

export const PERIOD_VIEWS = ['quality', 'architecture', 'digest'] as const;

type Lane = HistoryData['defaultBranch'];
type Look = Report<HistoryData>;

const MOST_ROWS = 10;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

const percent = (part: number, whole: number): number => Math.round((100 * part) / whole);

function lanesOf({ defaultBranch, proposals }: HistoryData): [string, Lane][] {
  const lanes: [string, Lane][] = [
    ['Default branch', defaultBranch],
    ['Pull requests etc.', proposals],
  ];
  return lanes.filter(([, { runs }]) => runs > 0);
}

/** One table for each lane. */
function tablesOf(data: HistoryData, title: string, columns: string[], rowsOf: (lane: Lane) => string[][]): Table[] {
  return lanesOf(data).map(([name, lane]) => {
    const rows = rowsOf(lane);
    const cut = rows.length > MOST_ROWS ? `, the first ${MOST_ROWS} of ${rows.length}` : '';
    return { title: `${name}: ${title}${cut}`, columns, rows: rows.slice(0, MOST_ROWS) };
  });
}

const overall = (data: HistoryData): Table => ({
  columns: ['Where', 'Runs', 'Green', 'Lost to flakes'],
  rows: lanesOf(data).map(([name, { runs, green, minutesLost }]) => [
    name,
    `${runs}`,
    `${percent(green, runs)}%`,
    `${minutesLost} min`,
  ]),
});

const hotSpots = (data: HistoryData): Table[] =>
  tablesOf(data, 'flaky hot spots', ['Lost', 'Flaked', 'Test'], (lane) =>
    lane.hotSpots.map(({ name, flakes, runs, minutesLost }) => [`${minutesLost} min`, `${flakes} of ${runs}`, name]),
  );

const worsening = (data: HistoryData): Table[] =>
  tablesOf(data, 'areas getting worse', ['Red runs before', 'Lately', 'Area'], (lane) =>
    lane.worsening.map(({ area, before, after }) => [
      ...[before, after].map(({ failures, runs }) => `${failures} of ${runs}`),
      area,
    ]),
  );

const stillFailing = ({ defaultBranch }: HistoryData): Table => ({
  title: 'Failing on the default branch',
  columns: ['Since', 'Diagnosis', 'Test'],
  rows: defaultBranch.stillFailing.slice(0, MOST_ROWS).map(({ since, category, name }) => [since, category, name]),
});

/** With a run or two a day, a day's own share only jumps between none and all. */
function greenInWeekTo(last: string, days: Lane['days']): number {
  const week = days.filter(({ day }) => day <= last && Date.parse(last) - Date.parse(day) < WEEK_MS);
  const sumOf = (count: 'green' | 'runs'): number => week.reduce((sum, each) => sum + each[count], 0);
  return percent(sumOf('green'), sumOf('runs'));
}

function charts(data: HistoryData): Pick<View, 'trends' | 'grid'> {
  const trends = lanesOf(data).flatMap(([name, { days }]) => [
    {
      title: `${name}: green runs over a week`,
      unit: '%',
      points: days.map(({ day }) => ({ label: day, value: greenInWeekTo(day, days) })),
    },
    {
      title: `${name}: time of a run`,
      unit: ' s',
      points: days.map(({ day, meanSeconds }) => ({ label: day, value: meanSeconds })),
    },
  ]);
  return {
    trends,
    ...(data.grid.rows.length > 0 && { grid: { title: 'The tests that failed most, run by run', ...data.grid } }),
  };
}

function shown(report: Look, found: number, summary: string, view: View): Shown {
  if (report.status === 'nothing-to-check') return { report, view: {} };
  return {
    report: { ...report, status: found > 0 ? 'fail' : 'pass', summary },
    view: { scope: report.summary, ...view },
  };
}

const countOf = (data: HistoryData, namesIn: (lane: Lane) => string[]): number =>
  new Set(lanesOf(data).flatMap(([, lane]) => namesIn(lane))).size;

function quality(report: Look): Shown {
  const { data } = report;
  const minutes = (data.defaultBranch.minutesLost + data.proposals.minutesLost).toFixed(1);
  const count = data.flaky.length;
  const summary =
    count > 0 ? `${plural(count, 'flaky test')} cost about ${minutes} CI minutes.` : 'No test failed by chance.';
  return shown(report, count, summary, { tables: [overall(data), ...hotSpots(data)], ...charts(data) });
}

function architecture(report: Look): Shown {
  const { data } = report;
  const areas = countOf(data, (lane) => lane.fragileAreas.map(({ area }) => area));
  const commits = countOf(data, (lane) => lane.wideBreaks.map(({ commit, at }) => commit ?? at));
  const wide = commits > 0 ? `, and ${plural(commits, 'commit')} broke many suites at once` : '';
  return shown(
    report,
    areas,
    areas > 0 ? `Changes broke ${plural(areas, 'area')}${wide}.` : 'No change broke a test.',
    {
      tables: [
        ...tablesOf(data, 'fragile areas', ['Commits', 'Tests', 'Area'], (lane) =>
          lane.fragileAreas.map(({ area, commits: count, tests }) => [`${count}`, `${tests}`, area]),
        ),
        ...tablesOf(data, 'commits that broke many suites', ['Commit', 'Day', 'Suites'], (lane) =>
          lane.wideBreaks.map(({ commit = '', branch = '', at, suites }) => [
            `${commit.slice(0, 7)} ${shorten(branch, 30)}`,
            at,
            listSome(suites),
          ]),
        ),
      ],
    },
  );
}

function digest(report: Look): Shown {
  const { data } = report;
  const areas = countOf(data, (lane) => lane.worsening.map(({ area }) => area));
  const canCompare = lanesOf(data).some(([, lane]) => lane.canCompare);
  const summary = areas > 0 ? `${plural(areas, 'area is', 'areas are')} getting worse.` : 'No area is getting worse.';
  const seen = shown(report, areas, summary, {
    tables: [overall(data), ...worsening(data)],
    trends: charts(data).trends,
  });
  if (canCompare || report.status === 'nothing-to-check') return seen;
  return {
    ...seen,
    report: {
      ...seen.report,
      status: 'cannot-tell',
      summary: 'Too few runs to tell whether an area is getting worse.',
    },
  };
}

export const periodViews: Record<(typeof PERIOD_VIEWS)[number], (report: Look) => Shown> = {
  quality,
  architecture,
  digest,
};

export function dashboard({ data }: Look): View {
  return { tables: [overall(data), stillFailing(data), ...hotSpots(data), ...worsening(data)], ...charts(data) };
}

/** For a lead: how the period went, what needs doing, and what was decided. */
export function note(report: Look): Shown {
  const { data } = report;
  const { defaultBranch: main, proposals, previous, flaky, decisions, days } = data;
  const before =
    previous.runs > 0
      ? `, against ${percent(previous.green, previous.runs)}% in the ${plural(days, 'day')} before`
      : '';
  const pressing = flaky.filter(({ advice }) => advice !== 'watch');
  const sentences = [
    main.runs > 0
      ? `The default branch was green in ${percent(main.green, main.runs)}% of ${plural(main.runs, 'run')}${before}.`
      : 'No run of the default branch was recorded.',
    main.stillFailing.length > 0 && `${plural(main.stillFailing.length, 'test is', 'tests are')} still failing there.`,
    flaky.length > 0 &&
      `${plural(flaky.length, 'flaky test')} cost about ${(main.minutesLost + proposals.minutesLost).toFixed(1)} CI minutes.`,
  ];
  const tables: Table[] = [
    overall(data),
    stillFailing(data),
    {
      title: 'Flaky tests to act on',
      columns: ['Advice', 'A week', 'Test'],
      rows: pressing.slice(0, MOST_ROWS).map(({ advice, minutesAWeek, name }) => [advice, `${minutesAWeek} min`, name]),
    },
    ...worsening(data),
    {
      title: 'Decided by the team',
      columns: ['Who', 'Decision', 'About'],
      rows: decisions.map((each) => [
        each.by,
        each.decision,
        `${each.kind === 'security' ? each.place : each.test}: ${each.reason}`,
      ]),
    },
  ];
  const summary = report.status === 'nothing-to-check' ? report.summary : sentences.filter(Boolean).join(' ');
  return { report: { ...report, verb: 'note', summary }, view: { scope: `The last ${plural(days, 'day')}`, tables } };
}
