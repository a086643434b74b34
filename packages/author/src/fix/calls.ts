import type { Node } from '@babel/types';
import type { Drift } from '@tewip/rules';
import type { Edit } from './decision.ts';
import { endOf, type Path, type Source, startOf } from './syntax.ts';

/** Methods of a page that take a selector first, and that a locator has too. */
const SHORTHANDS = new Set(
  `check click dblclick fill focus getAttribute hover innerHTML innerText inputValue isChecked isDisabled isEditable
  isEnabled press selectOption setChecked setInputFiles tap textContent type uncheck`.split(/\s+/),
);
/** What leads to the last element of a selector, which the new locator must stay within. */
const SCOPE = /^(.*\S)\s*(?:\s>>\s|[\s>])\s*(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\([^)]*\)|[^\s>+~"'[(])+$/;

/** A call in a test's source, from its method's name on. */
export type Call = Path & { source: Source; method: Node; args: Node[] };

function literalOf(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type === 'RegExpLiteral') return node.pattern;
  return node?.type === 'TemplateLiteral' && node.quasis.length === 1
    ? (node.quasis[0]?.value.cooked ?? '')
    : undefined;
}

function optionOf(options: Node | undefined, name: string): Node | undefined {
  const properties = options?.type === 'ObjectExpression' ? options.properties : [];
  return properties.flatMap((each) =>
    each.type === 'ObjectProperty' && (each.key.type === 'Identifier' ? each.key.name : literalOf(each.key)) === name
      ? [each.value]
      : [],
  )[0];
}

const nameOf = (method: Node): string => (method.type === 'Identifier' ? method.name : '');

/** The calls that spell out what Playwright printed as `wanted`. */
export function callsOf(source: Source, wanted: Drift['call']): Call[] {
  return source.paths.flatMap((path) => {
    const { node } = path;
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression' || node.callee.computed) return [];
    const [method, args] = [node.callee.property, node.arguments];
    const [name, first] = [nameOf(method), literalOf(args[0])];
    const isSame =
      wanted.method === 'locator'
        ? (name === 'locator' || SHORTHANDS.has(name)) && first?.split(' >> ').at(-1) === wanted.argument
        : name === wanted.method && first === wanted.argument && literalOf(optionOf(args[1], 'name')) === wanted.name;
    return isSame ? [{ ...path, source, method, args }] : [];
  });
}

/** A page's text stays a string, whatever it holds. */
function quoted(text: string, quote: string): string {
  const json = JSON.stringify(text).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
  if (quote === '"') return json;
  return `'${json.slice(1, -1).replace(/\\.|'/g, (part) => (part === "'" ? "\\'" : part === '\\"' ? '"' : part))}'`;
}

/** Undefined where the selector's scope cannot be kept. */
export function editOf({ node, source, method, args }: Call, candidate: Drift['candidates'][0]): Edit | undefined {
  const { file, text } = source;
  const [first, ...rest] = args;
  const quote = first && text[startOf(first)] === '"' ? '"' : "'";
  const isSelector = !nameOf(method).startsWith('getBy');
  const selector = isSelector ? (literalOf(first) ?? '') : '';
  const chain = selector.split(' >> ');
  const isEngine = /^[\w-]+=|^["']/.test(chain.at(-1) ?? '');
  const scope = (isEngine ? chain.slice(0, -1).join(' >> ') : SCOPE.exec(selector)?.[1]?.replace(/[\s>]+$/, '')) ?? '';
  const bare = selector.replace(/"[^"]*"|'[^']*'|\[[^\]]*\]/g, '');
  if (!isEngine && /[+~]/.test(bare)) return undefined;

  const level = candidate.role === 'heading' ? optionOf(rest[0], 'level') : undefined;
  const options = [
    candidate.name !== undefined && `name: ${quoted(candidate.name, quote)}`,
    candidate.exact && 'exact: true',
    level && `level: ${text.slice(startOf(level), endOf(level))}`,
  ].filter(Boolean);
  const role = `getByRole(${quoted(candidate.role, quote)}${options.length > 0 ? `, { ${options.join(', ')} }` : ''})`;
  const action = SHORTHANDS.has(nameOf(method))
    ? `.${nameOf(method)}(${rest.map((each) => text.slice(startOf(each), endOf(each))).join(', ')})`
    : '';
  const [start, end] = [startOf(method), endOf(node)];
  const became = `${scope && `locator(${quoted(scope, quote)}).`}${role}${action}`;
  return { file, line: method.loc?.start.line ?? 1, start, end, was: text.slice(start, end), became };
}

export function withEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end, became }) => rest.slice(0, start) + became + rest.slice(end), text);
}
