import type { Block } from '../tracker.ts';
import { fitted, JOINER } from './fit.ts';

/** A backslash does not escape every sign, nor itself. A character reference does. */
function escaped(text: string): string {
  return (
    text
      .replace(
        /[\\{}[\]*_?+^~|!#&<>-]|[:;](?=\S)|\((?=\S{1,8}\))|(?<=^\s*(?:h\d|bq))\./gim,
        (sign) => `&#${sign.charCodeAt(0)};`,
      )
      // A reference's own end, and a bracket, would make a smiley.
      .replace(/(?<=;)\)+/g, (brackets) => '&#41;'.repeat(brackets.length))
      .replace(/\n+/g, '\n')
  );
}

function markupOf(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `h3. ${escaped(block.text)}`;
    case 'code':
      // Only its own tag ends the block, but mentions are looked for in the source.
      return `{noformat}\n${block.text.replace(/\{(?=noformat)|\[(?=~)/gi, `$&${JOINER}`)}\n{noformat}`;
    case 'link':
      return `[${escaped(block.text)}|${block.url}]`;
    case 'text':
      // A mark holds a hyphen, and must be found as it is.
      return escaped(block.text).replace(/(?<=[a-z\d])&#45;(?=[a-z\d])/g, '-');
  }
}

/** The wiki markup of Jira Data Center. */
export function wikiOf(blocks: readonly Block[]): string {
  return fitted(blocks, (all) => all.map(markupOf).join('\n\n'));
}
