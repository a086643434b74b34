import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

type Running = { pid: number; parent: number; marked: boolean };

function readProc(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    // It has just ended, or it is another user's.
    return '';
  }
}

function runningProcesses(mark: string): Running[] {
  if (process.platform === 'linux') {
    return readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name))
      .map((pid) => ({
        pid: Number(pid),
        parent: Number(/^PPid:\s*(\d+)/m.exec(readProc(pid, 'status'))?.[1]),
        marked: readProc(pid, 'environ').includes(mark),
      }));
  }
  const listing = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  return [...listing.matchAll(/(\d+)\s+(\d+)/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
    marked: false,
  }));
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // Already gone.
  }
}

/** Ends what a finished command left running in its own group. */
export function killGroup(leader: number): void {
  if (process.platform !== 'win32') kill(-leader);
}

/**
 * Ends a command and all that it started: its group, descendants that left the group, and on Linux those that
 * also lost their parent, known by the `mark` in their environment.
 */
export function killTree(leader: number, mark: string): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { windowsHide: true });
    return;
  }
  const running = runningProcesses(mark);
  const doomed = new Set([leader, ...running.filter((each) => each.marked).map((each) => each.pid)]);
  for (const pid of doomed) {
    for (const child of running) if (child.parent === pid) doomed.add(child.pid);
  }
  killGroup(leader);
  for (const pid of doomed) kill(pid);
}
