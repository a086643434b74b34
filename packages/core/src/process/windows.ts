import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';

type Options = { cwd: string; env: NodeJS.ProcessEnv };

/** `asItIs`: Node is to start it with no help, and with `verbatim`, with no quoting either. */
type Start = { command: string; args: readonly string[]; env: NodeJS.ProcessEnv; asItIs?: true; verbatim?: true };

const STARTABLE = ['.com', '.exe', '.bat', '.cmd'];

/** Windows ignores the case of a name, so `PATH` must replace the `Path` that came before it. */
function withoutTwins(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(new Map(Object.entries(env).map((entry) => [entry[0].toUpperCase(), entry])).values());
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** `mvnw.cmd` goes before `mvnw`, which is for a POSIX shell. */
function programOf(command: string, { cwd, env }: Options): string | undefined {
  const path = Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? '';
  const folders = /[\\/]/.test(command) ? [''] : path.replaceAll('"', '').split(';').filter(Boolean);
  const places = folders.map((folder) => resolve(cwd, folder, command));
  const endings = STARTABLE.includes(extname(command).toLowerCase()) ? [] : STARTABLE;
  return [...places.flatMap((place) => endings.map((ending) => place + ending)), ...places].find(isFile);
}

/** What to start on Windows for a command. */
export function onWindows(command: string, args: readonly string[], options: Options): Start {
  const env = withoutTwins(options.env);
  if (/(^|\\)cmd(\.exe)?$/i.test(command) && args.length === 4 && args[2] === '/c') {
    // cmd.exe does not know the backslashes with which Node would escape the line's own quotes.
    return { command, args: [...args.slice(0, 3), `"${args[3]}"`], env, asItIs: true, verbatim: true };
  }
  const program = programOf(command, { cwd: options.cwd, env });
  // Through cmd.exe, a program that is missing would look like one that failed.
  return program ? { command: program, args, env } : { command, args, env, asItIs: true };
}
