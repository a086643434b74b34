import { inert, TewipError } from '@tewip/core';

/** What is used of commander's `Command`. */
type Command = {
  name(): string;
  exitOverride(): unknown;
  configureOutput(output: { outputError(text: string, write: (text: string) => void): void }): unknown;
  showHelpAfterError(hint: string): unknown;
  parse(args: readonly string[], options: { from: 'user' }): unknown;
};

/** A line for the person who started a server. Its stdout is for programs. */
export function say(text: string): void {
  process.stderr.write(`tewip: ${inert(text)}\n`);
}

/** Reads a server's command line, and serves. It gives the exit code. */
export async function serveCommand(
  command: Command,
  args: readonly string[],
  serve: () => Promise<void>,
): Promise<number> {
  command.exitOverride();
  command.configureOutput({ outputError: (text, write) => write(inert(text).replace(/^error:/, 'tewip:')) });
  command.showHelpAfterError(`See \`${command.name()} --help\`.`);
  try {
    command.parse(args, { from: 'user' });
  } catch (error) {
    // It has printed the help, the version or what is wrong.
    return Object(error).exitCode === 0 ? 0 : 2;
  }
  try {
    await serve();
    return 0;
  } catch (error) {
    if (!(error instanceof TewipError)) throw error;
    say(error.message);
    return 2;
  }
}
