import { existsSync } from 'node:fs';
import { Disposable, type EventEmitter, type ExtensionContext, lm, McpStdioServerDefinition, workspace } from 'vscode';
import { MCP_PROVIDER, manifest } from '../manifest.ts';
import { projectOf } from '../project.ts';
import { isAllowed } from './trust.ts';

function definitions(context: ExtensionContext): McpStdioServerDefinition[] {
  const mode = workspace.getConfiguration('tewip').get<string>('mcp');
  const folders = (workspace.workspaceFolders ?? []).filter(
    ({ uri }) => uri.scheme === 'file' && existsSync(uri.fsPath),
  );
  if (!workspace.isTrusted || mode === 'off' || folders.length === 0) return [];
  const roots = folders
    .map(({ uri }) => projectOf(uri.fsPath))
    .map((project) => (isAllowed(project, context.workspaceState) ? project.root : project.cwd));
  const args = [
    context.asAbsolutePath('dist/tewip.js'),
    'mcp',
    ...(mode === 'on' ? [] : ['--read-only']),
    '--root',
    ...roots,
  ];
  // The editor's own program is the only Node that is sure to be there.
  const server = new McpStdioServerDefinition(
    'Tewip',
    process.execPath,
    args,
    { ELECTRON_RUN_AS_NODE: '1' },
    manifest.version,
  );
  server.cwd = folders[0]?.uri;
  return [server];
}

/** `changed` is also for the caller to fire, when a repository has been allowed. */
export function offerMcpServer(context: ExtensionContext, changed: EventEmitter<void>): Disposable {
  return Disposable.from(
    lm.registerMcpServerDefinitionProvider(MCP_PROVIDER, {
      onDidChangeMcpServerDefinitions: changed.event,
      provideMcpServerDefinitions: () => definitions(context),
    }),
    workspace.onDidGrantWorkspaceTrust(() => changed.fire()),
    workspace.onDidChangeWorkspaceFolders(() => changed.fire()),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('tewip.mcp') && changed.fire()),
  );
}
