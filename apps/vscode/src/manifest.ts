import { description, license, version } from '../package.json';
import { COMMANDS, commandOf, questions } from './questions.ts';

export const MCP_PROVIDER = 'tewip.mcp';
const MENU = 'tewip.questions';

const ofAFile = questions.filter(({ pathsField }) => pathsField);
const submenu = { submenu: MENU, when: 'resourceScheme =~ /^(file|vscode-remote)$/', group: 'tewip' };

/** The extension's own package.json. The workspace's cannot be it, as an extension's name has no scope. */
export const manifest = {
  name: 'tewip',
  publisher: 'tewip',
  displayName: 'Tewip',
  description,
  version,
  license,
  categories: ['Testing', 'Linters'],
  // The first version in which an extension can register an MCP server.
  engines: { vscode: '^1.101.0' },
  type: 'module',
  main: 'dist/extension.cjs',
  extensionKind: ['workspace'],
  activationEvents: ['onStartupFinished'],
  capabilities: {
    virtualWorkspaces: { supported: false, description: 'Tewip reads files on a disk.' },
    untrustedWorkspaces: {
      supported: 'limited',
      description:
        'Tewip starts nothing until the workspace is trusted. Even to read, it starts git, which obeys the folder’s settings.',
    },
  },
  contributes: {
    commands: [
      { command: COMMANDS.ask, title: 'Ask a question…' },
      ...questions.map((question) => ({ command: commandOf(question), title: question.title })),
      { command: COMMANDS.showReport, title: 'Show a report…' },
      { command: COMMANDS.clear, title: 'Clear the findings' },
    ].map((command) => ({ ...command, category: 'Tewip' })),
    submenus: [{ id: MENU, label: 'Tewip' }],
    menus: {
      'editor/context': [submenu],
      'explorer/context': [submenu],
      [MENU]: ofAFile.map((question, index) => ({ command: commandOf(question), group: `ask@${index}` })),
    },
    mcpServerDefinitionProviders: [{ id: MCP_PROVIDER, label: 'Tewip' }],
    configuration: {
      title: 'Tewip',
      properties: {
        'tewip.base': {
          type: 'string',
          default: '',
          scope: 'resource',
          description:
            'The branch or commit that “this change” starts from. If it is empty, the repository’s default branch.',
        },
        'tewip.mcp': {
          type: 'string',
          enum: ['on', 'read-only', 'off'],
          enumDescriptions: [
            'Agents may also run the tests.',
            'Each call that would run code is refused.',
            'No server is offered.',
          ],
          default: 'on',
          scope: 'machine',
          description: 'Whether the editor’s agents are offered Tewip’s MCP server.',
        },
      },
    },
  },
};
