import type { CallExpression, NewExpression, Node } from '@babel/types';
import { childrenOf, parseJavaScript } from '../../syntax/babel.ts';
import { UnreadableSource } from '../../syntax/unreadable.ts';
import { type Blind, LOADS_COMPUTED, READS_FILES } from '../links.ts';

/** `maybe` is a relative path in any other string, as proxyquire or a worker takes it. */
type Request = { specifier: string; kind: 'value' | 'types' | 'maybe' };

/** `rest` is the text that may hold other strings. */
export type Requests = { requests: Request[]; blind?: Blind | undefined; rest: string };

const NOT_CODE = String.raw`[\s;]+|\/\/.*|#!.*|\/\*[\s\S]*?\*\/|['"]use [\w ]+['"]`;
const CLAUSE = String.raw`\s*(?:[\w$]+(?:\s*,\s*|\s+))?(?:\{[\w$\s,]*\}\s*|\*\s*(?:as\s+[\w$]+\s+)?)?from`;
const IMPORT = String.raw`(?:(?:import|export)(?=[\s{*])(\s+type\s+(?=[{*]|\w+\s+from))?${CLAUSE}|import)\s*['"]([^'"\\\n]+)['"]`;
const REQUIRE = String.raw`(?:const|let|var) (?:[\w$]+|\{[\w$\s,:]*\}) = require\(['"]([^'"\\\n]+)['"]\)`;
/** One piece of what a file starts with. */
const HEADER = new RegExp(`${NOT_CODE}|${IMPORT}|${REQUIRE}`, 'y');
const NEEDS_PARSER =
  /import\b|equire|from\s*['"/]|['"`]\.\.?\/|__dirname|__filename|(?:jest|vi|vitest|Bun|Deno|mock)\s*\.\s*(?!fn|spyOn)|eval\b|cwd|getBuiltin|\._load/;
const LOADS =
  /^(import|require|(require|import\.meta)\.resolve|(module|require\.main)\.require|process\.getBuiltinModule|mock\.module|(jest|vi|vitest)\.((do|set|un|doUn|unstable_)?[mM]ock(Module)?|(require|import)(Actual|Mock)|createMockFromModule))$/;
const LOADS_MANY = /^(eval|require\.context|import\.meta\.glob\w*)$/;
const OWN_PLACE =
  /^(__dirname|__filename|import\.meta\.(url|dirname|filename)|process\.cwd|(Bun|Deno)\.(?!test|env)\w+)$/;

function dottedName(node: Node): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'Import') return 'import';
  if (node.type === 'MetaProperty') return `${node.meta.name}.${node.property.name}`;
  const isMember = node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
  return isMember && !node.computed ? `${dottedName(node.object)}.${dottedName(node.property)}` : '';
}

function literalOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

export function parsedRequests(file: string, text: string): Requests {
  const found: Requests = { requests: [], rest: text };
  const add = (specifier: string, kind: Request['kind']): void => void found.requests.push({ specifier, kind });
  function goBlind(node: Node, does: string, name: string): void {
    found.blind ??= { why: `${does} (${name})`, line: node.loc?.start.line ?? 1, reaches: 'anything' };
  }

  /** Gives the nodes that are still to be read. */
  function call(node: CallExpression | NewExpression): Node[] {
    const name = dottedName(node.callee);
    const [first, ...others] = node.arguments;
    const literal = literalOf(first);
    if (LOADS.test(name) && first) {
      if (literal !== undefined) add(literal, 'value');
      else if (first.type === 'CallExpression' && LOADS.test(dottedName(first.callee))) return node.arguments;
      else goBlind(node, LOADS_COMPUTED, name);
      return others;
    }
    if (LOADS_MANY.test(name)) goBlind(node, LOADS_COMPUTED, name);
    const isLoader = name === 'Function' && /\bimport\b/.test(text.slice(node.start ?? 0, node.end ?? 0));
    if (isLoader || name.endsWith('._load')) goBlind(node, LOADS_COMPUTED, name);
    if (name.endsWith('createRequire')) goBlind(node, LOADS_COMPUTED, 'createRequire');
    return childrenOf(node);
  }

  function visit(node: Node): Node[] {
    switch (node.type) {
      case 'ImportDeclaration':
        add(node.source.value, node.importKind === 'type' ? 'types' : 'value');
        return [];
      case 'ExportAllDeclaration':
      case 'ExportNamedDeclaration':
        if (node.source) add(node.source.value, node.exportKind === 'type' ? 'types' : 'value');
        return node.source ? [] : childrenOf(node);
      case 'TSExternalModuleReference':
        add(node.expression.value, 'value');
        return [];
      case 'TSImportType':
        add(node.argument.value, 'types');
        return [];
      case 'CallExpression':
      case 'NewExpression':
        return call(node);
      case 'VariableDeclarator':
        // Under this name, its calls are read like any other `require`.
        return dottedName(node.id) === 'require' ? [] : childrenOf(node);
      case 'UnaryExpression':
        return node.operator === 'typeof' && node.argument.type === 'Identifier' ? [] : childrenOf(node);
      case 'ObjectProperty':
      case 'ObjectMethod':
      case 'ClassProperty':
      case 'ClassMethod':
      case 'TSPropertySignature':
        return childrenOf(node).filter((child) => node.computed || child !== node.key);
      case 'StringLiteral':
      case 'TemplateLiteral': {
        const literal = literalOf(node) ?? '';
        if (/^\.\.?\/./.test(literal)) add(literal, 'maybe');
        return childrenOf(node);
      }
      case 'Identifier':
      case 'MemberExpression':
      case 'OptionalMemberExpression': {
        const name = dottedName(node);
        if (OWN_PLACE.test(name)) goBlind(node, READS_FILES, name);
        if (name === 'require' || name === 'module.require') goBlind(node, LOADS_COMPUTED, name);
        if (node.type === 'Identifier' || /^require\.(main|cache)/.test(name)) return [];
        return node.computed ? childrenOf(node) : [node.object];
      }
      default:
        return childrenOf(node);
    }
  }

  try {
    const waiting: Node[] = [parseJavaScript(file, text).program];
    for (const node of waiting) for (const child of visit(node)) waiting.push(child);
  } catch (error) {
    if (!(error instanceof UnreadableSource)) throw error;
    found.blind = { why: `cannot be parsed (${error.message})`, reaches: 'anything' };
  }
  return found;
}

/** A component's scripts, on the lines where they stand. */
function scriptsOf(file: string, text: string): { as: string; code: string } {
  const script = file.endsWith('.mdx')
    ? /^()((?:import|export) [^\n]*(?:\n(?!\r?\n)[^\n]*)*)/gm
    : /(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>|^---)([\s\S]*?)(?:<\/script>|\n---)/g;
  let [code, end] = ['', 0];
  for (const { 1: opening = '', 2: body = '', index } of text.matchAll(script)) {
    // Such as structured data, or a template.
    if (/\stype=["'](?![^"']*(module|script|[jt]sx?["']))/.test(opening)) continue;
    code += `;${text.slice(end, index + opening.length).replace(/[^\n]+/g, '')}${body}`;
    end = index + opening.length + body.length;
  }
  return { as: /lang=["']?[jt]sx/.test(text) || file.endsWith('.mdx') ? 'script.tsx' : 'script.ts', code };
}

/** Parsing is most of the cost, and most files have only plain imports at their top. Any other sign of loading goes to the parser. */
export function requestsIn(file: string, text: string): Requests {
  if (/\.(vue|svelte|astro|mdx)$/i.test(file)) {
    const { as, code } = scriptsOf(file, text);
    const found = parsedRequests(as, code);
    for (const [, specifier = ''] of text.matchAll(/(?:\bimport\(|\bsrc=|@import |@use )["']([^"'\n]+)["']/g))
      found.requests.push({ specifier, kind: 'maybe' });
    return { ...found, rest: text };
  }
  const requests: Request[] = [];
  let end = 0;
  HEADER.lastIndex = 0;
  for (let piece = HEADER.exec(text); piece; piece = HEADER.exec(text)) {
    const specifier = piece[2] ?? piece[3];
    if (specifier) requests.push({ specifier, kind: piece[1] ? 'types' : 'value' });
    end = HEADER.lastIndex;
  }
  const rest = text.slice(end);
  return NEEDS_PARSER.test(rest) ? { ...parsedRequests(file, text), rest } : { requests, rest };
}
