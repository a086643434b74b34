import { once } from 'node:events';
import { AGENT_CARD_PATH } from '@a2a-js/sdk';
import { say, serveCommand } from '@tewip/verbs/agents';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../package.json';
import { type ServerOptions, serve, USUAL_PORT } from './server.ts';
import { skills } from './skills.ts';

function portNumber(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('It must be a whole number up to 65535.');
}

const helpEnding = (name: string): string => `
Skills:
${skills.map(({ id, question }) => `  ${id.padEnd(11)}${question}`).join('\n')}

It prints its address, and logs each request to .tewip/a2a.jsonl. With
TEWIP_A2A_TOKEN set, each call must bring that as a bearer token.

Examples:
  ${name}
  ${name} --port 0
  TEWIP_A2A_TOKEN=$(cat ~/.tewip-token) ${name} --host 0.0.0.0`;

/** Serves as a command line asks, until it is interrupted. It gives the exit code. */
export async function main(args: readonly string[], name = 'tewip-a2a'): Promise<number> {
  const command = new Command(name)
    .description('Serves the checks that only read to other agents, by the Agent2Agent (A2A) protocol.')
    .version(version, '--version')
    .option('--host <H>', 'listen on this address, and not on 127.0.0.1; it needs TEWIP_A2A_TOKEN')
    .option('--port <N>', `listen on this port; ${USUAL_PORT} by default, and 0 for any that is free`, portNumber)
    .option('--url <URL>', 'the address that clients use, behind a proxy or another name; it needs TEWIP_A2A_TOKEN')
    .addHelpText('after', helpEnding(name));
  return serveCommand(command, args, async () => {
    const options = command.opts<ServerOptions>();
    const server = await serve({ ...options, token: process.env.TEWIP_A2A_TOKEN?.trim() || undefined });
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    if (options.host !== undefined)
      say(
        `warning: whoever can reach ${options.host} and has the token can read this project’s code in the answers. This is plain HTTP, so use a network that you trust, or a proxy with TLS.`,
      );
    say(`serving ${process.cwd()}; the card is at /${AGENT_CARD_PATH}. Ctrl-C ends it.`);
    process.stdout.write(`${server.url}\n`);
    await stopped;
    await server.close();
  });
}
