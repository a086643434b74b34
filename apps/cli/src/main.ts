import { setFlagsFromString } from 'node:v8';
import { inert, TewipError } from '@tewip/core';
import { type Verb, verbs } from '@tewip/verbs';
import { Command, CommanderError } from 'commander';
import { addFields, hintAboutOrder, inputOf } from './fields.ts';
import { groupCommands } from './help.ts';
import { addOutputOptions, type OutputOptions, prepareOutput } from './output.ts';
import { startProgress } from './progress.ts';

const DEFAULT_VERB = 'overview';
const EXIT = { ran: 0, tripped: 1, refused: 2 };

/** Each reads its own options, so that no other command pays for loading it. */
const SERVERS = [
  {
    name: 'mcp',
    summary: 'Serve these checks to a coding agent, by the Model Context Protocol',
    load: () => import('@tewip/mcp'),
  },
  {
    name: 'a2a',
    summary: 'Serve the checks that only read to other agents, by the A2A protocol',
    load: () => import('@tewip/a2a'),
  },
];

async function call(verb: Verb, command: Command): Promise<number> {
  const { write, seal } = prepareOutput(verb, command.opts<OutputOptions>());
  let progress = startProgress();
  const input = inputOf(verb, command);
  const outcome = await verb
    .call(input, {
      cwd: process.cwd(),
      caller: 'person',
      ...(seal && { seal }),
      onProgress: (message) => progress.show(message),
      onOutcome(each) {
        progress.stop();
        write(each);
        process.stderr.write('\n');
        progress = startProgress();
      },
    })
    .catch((error: unknown) => {
      if (error instanceof TewipError)
        error.message = [error.message, hintAboutOrder(verb, input, error.message)].join(' ').trim();
      throw error;
    })
    .finally(() => progress.stop());
  write(outcome);
  if (outcome.errored) return EXIT.refused;
  return outcome.tripped ? EXIT.tripped : EXIT.ran;
}

function explain(error: unknown): string {
  if (error instanceof TewipError) return error.message;
  const detail = error instanceof Error ? error.stack : String(error);
  return `Tewip itself failed, so nothing was judged. Please report it, with this text:\n${detail}`;
}

export async function main(args: readonly string[], version: string): Promise<number> {
  // The parsers are WebAssembly, and a run is over before V8's optimising compiler would pay for itself.
  setFlagsFromString('--liftoff-only');
  // A run builds much that it keeps, and a young generation that grows at once is copied less often.
  setFlagsFromString('--semi-space-growth-factor=16');
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  let exitCode = EXIT.ran;
  const program = new Command('tewip')
    .description('Checks software work, whoever did it, and answers with evidence.')
    .version(version, '--version')
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(inert(text).replace(/^error:/, 'tewip:')) })
    .showHelpAfterError('See `tewip --help`.');
  for (const verb of verbs) {
    const command = program.command(verb.name).description(verb.summary);
    addFields(verb, command);
    addOutputOptions(verb, command);
    const examples = verb.examples.map((example) => `  tewip ${verb.name} ${example}`.trimEnd());
    command
      .showHelpAfterError(`See \`tewip ${verb.name} --help\`.`)
      .addHelpText('after', `\nExamples:\n${examples.join('\n')}`)
      .action(async () => {
        exitCode = await call(verb, command);
      });
  }
  for (const { name, summary, load } of SERVERS) {
    program.command(name).description(summary);
    if (args[0] === name) return (await load()).main(args.slice(1), `tewip ${name}`);
    if (args[0] === 'help' && args[1] === name) return (await load()).main(['--help'], `tewip ${name}`);
  }
  groupCommands(program);
  const namesNoVerb = args[0] === undefined || /^--(json|format|out)\b/.test(args[0]);
  try {
    await program.parseAsync(namesNoVerb ? [DEFAULT_VERB, ...args] : args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ran : EXIT.refused;
    process.stderr.write(`tewip: ${inert(explain(error))}\n`);
    return EXIT.refused;
  }
}
