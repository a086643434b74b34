import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../docs/pages.ts';
import { commit, git, repository } from '../kit/src/index.ts';

export const EXAMPLE_ANSWERS = { passing: 'yes', secrets: 'yes', 'can-fail': 'no', 'checks-kept': 'no', tested: 'no' };

export const answersIn = ({ data }) => Object.fromEntries(data.questions.map(({ id, answer }) => [id, answer]));

/** The README's shop, with its change. */
export function exampleProject(): string {
  const root = repository({});
  cpSync(join(ROOT, 'example/shop'), root, { recursive: true });
  commit(root);
  git(root, 'apply', join(ROOT, 'example/change.patch'));
  return root;
}

/** Has the SDK's client ask an MCP server for the verdict on that change. */
export async function answersOfServer(command: string, ...args: string[]) {
  const fromServer = createRequire(join(ROOT, 'apps/mcp/package.json'));
  const { Client } = fromServer('@modelcontextprotocol/sdk/client/index.js');
  const { StdioClientTransport } = fromServer('@modelcontextprotocol/sdk/client/stdio.js');
  const client = new Client({ name: 'check', version: '1' });
  await client.connect(new StdioClientTransport({ command, args, cwd: exampleProject() }));
  const call = { name: 'is_the_work_done', arguments: { run: true } };
  const { content, structuredContent } = await client.callTool(call).finally(() => client.close());
  return structuredContent ? answersIn(structuredContent) : content[0].text;
}
