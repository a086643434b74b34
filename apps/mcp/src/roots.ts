import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { TewipError } from '@tewip/core';
import { Roots } from '@tewip/verbs/agents';

const ASK_MS = 10_000;

const remedy = (folder: string): string =>
  `To allow it, the user adds its folder to the client’s workspace, or starts the server with \`--root ${folder}\`.`;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function ownRoots(given: readonly string[]): string[] {
  return given.map((root) => {
    if (isFolder(root)) return root;
    throw new TewipError('BAD_INPUT', `--root "${root}" is no folder.`, 'Give the folder of your project.');
  });
}

function folderAt(uri: string): string[] {
  try {
    return [fileURLToPath(uri)];
  } catch {
    // It is on another machine.
    return [];
  }
}

/** The client is asked each time, as its workspace changes. One that fails to answer allows nothing. */
export async function allowedRoots(server: Server, own: readonly string[]): Promise<Roots> {
  if (server.getClientCapabilities()?.roots) {
    const { roots } = await server.listRoots(undefined, { timeout: ASK_MS }).catch(() => ({ roots: [] }));
    return new Roots([...own, ...roots.flatMap(({ uri }) => folderAt(uri))], remedy);
  }
  return new Roots(own.length === 0 && Roots.mayBeProject(process.cwd()) ? [process.cwd()] : own, remedy);
}
