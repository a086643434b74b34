import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, TewipError } from '@tewip/core';

/** Refuses a file that cannot be written now, and not after a long run. */
export function prepareFile(file: string): void {
  try {
    if (file === '') throw new Error('the name is empty');
    mkdirSync(dirname(file), { recursive: true });
    if (existsSync(file) && statSync(file).isDirectory()) throw new Error('it is a folder');
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw new TewipError(
      'CANNOT_WRITE',
      `The report cannot be written to ${file}: ${messageOf(error)}.`,
      'Name a file in a folder that you can write to.',
    );
  }
}
