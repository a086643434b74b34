import { recordsOf, stringOf } from '../syntax/json.ts';
import type { Attachment } from './model.ts';

export function attachmentAt(path: string): Attachment {
  return { name: path.split(/[\\/]/).at(-1) ?? path, path };
}

/** As Playwright and CTRF list them. Bodies are left behind. */
export function attachmentsIn(list: unknown): Attachment[] {
  return recordsOf(list).map(({ name, contentType, path }) => ({
    name: stringOf(name) ?? '',
    ...(typeof contentType === 'string' && { contentType }),
    ...(typeof path === 'string' && { path }),
  }));
}
