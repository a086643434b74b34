/** A colour code, with its escape character raw or as the writers of XML spell it. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is what is looked for
const COLOUR = /(?:\u001b|\u241b|\ufffd|&(?:amp)?#(?:27|x1b);|#x1B)\[[\d;]*[mK]/gi;

/** Without colour codes, carriage returns or surrounding space. */
export function plainText(text: string | undefined): string {
  return text ? text.replace(COLOUR, '').replaceAll('\r\n', '\n').trim() : '';
}
