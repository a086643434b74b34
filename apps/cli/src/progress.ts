import { inert, shorten } from '@tewip/core';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
/** In a log a step is named only once it has taken this long, and again each time that it has taken twice as long. */
const FIRST_LOG_MS = 2000;
const CLEAR_LINE = '\r\x1b[K';

export type Progress = { show(message: string): void; stop(): void };

/** On stderr: one line that rewrites itself on a terminal, and a few plain lines in a log. */
export function startProgress(): Progress {
  const { stderr } = process;
  const rewrites = stderr.isTTY && process.env.TERM !== 'dumb';
  const started = performance.now();
  let step = '';
  let nextLogAt = FIRST_LOG_MS;

  function draw(): void {
    if (!step) return;
    const elapsed = performance.now() - started;
    const time = `${Math.floor(elapsed / 1000)} s`;
    if (rewrites) {
      const frame = FRAMES[Math.floor(elapsed / FRAME_MS) % FRAMES.length];
      stderr.write(`${CLEAR_LINE}${frame} ${shorten(step, Math.max(20, stderr.columns - 12))} ${time}`);
    } else if (elapsed >= nextLogAt) {
      stderr.write(`tewip: ${shorten(step)} (${time})\n`);
      nextLogAt = elapsed * 2;
    }
  }

  const timer = setInterval(draw, FRAME_MS).unref();
  return {
    show(message) {
      step = inert(message);
      draw();
    },
    stop() {
      clearInterval(timer);
      if (rewrites && step) stderr.write(CLEAR_LINE);
    },
  };
}
