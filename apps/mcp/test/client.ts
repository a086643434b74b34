import { fileURLToPath, pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished } from 'vitest';

const ALONE = [fileURLToPath(new URL('../bin.js', import.meta.url))];

export { BASE, HEAD } from '@tewip/test-kit/sum-project';

/** The SDK's own client, which holds each answer to its tool's output schema. With `roots`, it offers those. */
export async function connect(cwd, { args = [], roots = undefined, command = ALONE, env = {} } = {}) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: roots ? { roots: {} } : {} });
  const listRoots = () => ({ roots: roots.map((root) => ({ uri: pathToFileURL(root).href })) });
  if (roots) client.setRequestHandler(ListRootsRequestSchema, listRoots);
  // Whatever on stdout is no message of the protocol ends up here.
  const errors = [];
  client.onerror = (error) => errors.push(error.message);
  const transport = new StdioClientTransport({ command: process.execPath, args: [...command, ...args], cwd, env });
  await client.connect(transport);
  onTestFinished(async () => {
    await client.close();
    expect(errors.filter((message) => !message.includes('unknown token'))).toEqual([]);
  });
  const { tools } = await client.listTools();
  async function call(name, input = {}, options = {}) {
    const result = await client.callTool({ name, arguments: input }, undefined, { timeout: 150_000, ...options });
    const { text } = result.content[0];
    return result.isError ? { error: text } : { ...result.structuredContent, text };
  }
  return { client, pid: transport.pid, tools, call };
}
