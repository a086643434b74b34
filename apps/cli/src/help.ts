import type { Command } from 'commander';

const GROUPS: Record<string, readonly string[]> = {
  'Judge a change and its tests:': ['done', 'vouch', 'prove', 'review', 'pick'],
  'Check one quality:': ['schema', 'secure', 'access', 'standards', 'perf', 'design', 'replay'],
  'Follow the evidence:': ['trace', 'incident', 'attest', 'jira'],
  'Run tests, and explain failures:': ['run', 'watch', 'explain', 'fix', 'report', 'ci', 'bugs', 'coverage'],
  'Look back, and record decisions:': ['flaky', 'history', 'note', 'correct', 'recall', 'learn'],
  'Plan and write:': ['pursue', 'spec', 'plan', 'suggest', 'write', 'build'],
  'Serve agents:': ['mcp', 'a2a'],
};
const THE_REST = 'Find your way:';

/** Call it once the commands are added. Each one's arguments are left to its own help, so that the list fits a terminal. */
export function groupCommands(program: Command): void {
  program
    .commandsGroup(THE_REST)
    .helpCommand('help [verb]', 'Show a verb’s options and examples')
    .usage('[verb] [options]')
    .configureHelp({ ...program.configureHelp(), subcommandTerm: (command) => command.name() })
    .addHelpText('after', '\nExamples:\n  tewip\n  tewip done --run\n  tewip help vouch');
  for (const command of program.commands) {
    command.helpGroup(Object.keys(GROUPS).find((title) => GROUPS[title]?.includes(command.name())) ?? THE_REST);
  }
}
