import { say, serveCommand } from '@tewip/verbs/agents';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../package.json';
import { type ServerOptions, serve } from './server.ts';

function count(typed: string): number {
  if (/^[1-9]\d{0,14}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

/** Serves as a command line asks, until the client leaves. It gives the exit code. */
export async function main(args: readonly string[], name = 'tewip-mcp'): Promise<number> {
  const command = new Command(name)
    .description('Serves Tewip’s checks to a coding agent, by the Model Context Protocol on stdin and stdout.')
    .version(version, '--version')
    .option('--read-only', 'refuse each call that would run the project’s code')
    .option('--root <DIR...>', 'allow this folder, beside the client’s roots; with neither, this folder is allowed')
    .option('--answer-chars <N>', 'about how long an answer may be; 24000 by default', count)
    .option(
      '--test-runner-timeout-ms <N>',
      'the default of test_runner’s timeout_ms; otherwise the project’s limit, or 120000',
      count,
    )
    .option(
      '--test-runner-max-output-bytes <N>',
      'the default of test_runner’s max_output_bytes; otherwise 1 MiB',
      count,
    )
    .addHelpText(
      'after',
      `\nYour MCP client starts it.\n\nExamples:\n  ${name}\n  ${name} --read-only --root ~/shop\n  ${name} --test-runner-timeout-ms 300000`,
    );
  return serveCommand(command, args, async () => {
    const { root, ...options } = command.opts<ServerOptions & { root?: string[] }>();
    if (process.stdin.isTTY) say('waiting for an MCP client on stdin. Ctrl-D ends it.');
    await serve({ ...options, roots: root });
  });
}
