import { output } from './checkouts.ts';

export type Command = [program: string, ...args: string[]];

/** The median seconds of each command. They take turns, so that noise falls on both, after a round to warm caches. */
export function race(commands: readonly [cwd: string, ...Command][], rounds: number): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, command] of commands.entries()) {
      const started = performance.now();
      output(...command);
      if (round > 0) times[index]?.push((performance.now() - started) / 1000);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[Math.floor(each.length / 2)] ?? 0);
}

export function row(what: string, [own = 0, peer = 0]: number[], limitOf: (peer: number) => number) {
  const round = (value: number): number => Number(value.toFixed(3));
  return {
    what,
    tewip: round(own),
    peer: round(peer),
    ratio: round(own / peer),
    limit: round(limitOf(peer)),
    met: own <= limitOf(peer),
  };
}
