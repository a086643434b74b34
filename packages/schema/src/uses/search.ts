import { splitLines, type Tree } from '@tewip/core';
import { roleOf } from '@tewip/source';
import { snakeCase } from '../names.ts';
import type { Removal } from '../rules/rule.ts';
import { folded, type Mention, Mentions, ownWords, tableWords } from './mentions.ts';

export type Use = Mention & { file: string };

const READ_BY_THE_PRODUCT =
  /\.(sql|prisma|erb|haml|slim|jbuilder|rake|html|twig|jinja2?|cshtml|razor|hbs)$|(mapper|\.hbm|\.orm)\.xml$/i;
const DESCRIBES_THE_SCHEMA =
  /(^|\/)(\w*schema\.(rb|sql)|\w*structure\.sql|\w+Snapshot\.cs|seeds?\.\w+)$|\.Designer\.cs$|(^|\/)(migrations?|migrate)\/|(^|\/)V?\d[^/]*\.sql$/i;
const EVERYDAY =
  /^((created|updated|deleted)(at|on|by)|(first|last|full|display|user|file)name|is\w+|\w+id|(start|end)(date|time))$/;
const LONGEST_LINE = 2000;

function isProductCode(tree: Tree, file: string): boolean {
  if (DESCRIBES_THE_SCHEMA.test(file)) return false;
  if (/\.sql$/i.test(file) && /^(create|alter)\s+table\b/im.test(tree.read(file) ?? '')) return false;
  const role = roleOf(file);
  return role === 'source' || (READ_BY_THE_PRODUCT.test(file) && (role === 'asset' || role === 'configuration'));
}

/** For each of the words that are looked for, the files that have it. Each file is read once. */
function filesByWord(tree: Tree, files: readonly string[], words: Iterable<string>): Map<string, Set<string>> {
  const found = new Map([...words].map((word) => [word, new Set<string>()]));
  for (const file of files)
    for (const word of new Set(tree.read(file)?.match(/\w+/g)))
      for (const part of word.split('__')) found.get(folded(part))?.add(file);
  return found;
}

/** The code that names each removed table or column, the surest first. */
export function findUses(
  tree: Tree,
  migrations: ReadonlySet<string>,
  removals: readonly Removal[],
): Map<Removal, Use[]> {
  const code = tree.files.filter((file) => !migrations.has(file) && isProductCode(tree, file));
  const index = filesByWord(
    tree,
    code,
    removals.flatMap((removal) => [...ownWords(removal), ...tableWords(removal)]),
  );
  const having = (words: Set<string>): Set<string> =>
    new Set([...words].flatMap((word) => [...(index.get(word) ?? [])]));
  const linesOf = (file: string): string[] =>
    splitLines(tree.read(file) ?? '').map((line) => line.slice(0, LONGEST_LINE));
  return new Map(
    removals.map((removal) => {
      const name = removal.column ?? removal.field;
      const isRare =
        name !== undefined && !removal.isShared && snakeCase(name).includes('_') && !EVERYDAY.test(folded(name));
      const aboutTable = having(tableWords(removal));
      const mentionsIn = (file: string): Mentions => new Mentions(file, linesOf(file), removal);
      const models = (removal.column && removal.dropped ? [...aboutTable] : [])
        .filter((file) => file.endsWith('.rb'))
        .map((file) => ({ file, found: mentionsIn(file).ofRailsModel() }));
      const isIgnored = models.some(({ found }) => found === 'ignored');
      const uses = [
        ...[...having(ownWords(removal))]
          .filter((file) => isRare || aboutTable.has(file) || mayHoldRows(tree, file, removal))
          .sort()
          .flatMap((file) =>
            (name ? mentionsIn(file).ofColumn(isRare, isIgnored) : mentionsIn(file).ofTable()).map((each) => ({
              ...each,
              file,
            })),
          ),
        ...models.flatMap(({ file, found }) => (typeof found === 'object' ? { ...found, file } : [])),
      ];
      return [removal, [...uses.filter(({ sure }) => sure), ...uses.filter(({ sure }) => !sure)]];
    }),
  );
}

/** A variable such as `current_user` holds a row without the table's own word. */
function mayHoldRows(tree: Tree, file: string, removal: Removal): boolean {
  const text = tree.read(file)?.toLowerCase() ?? '';
  return [...tableWords(removal)].some((word) => text.includes(word));
}
