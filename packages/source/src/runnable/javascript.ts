import type { Node } from '@babel/types';
import { childrenOf, parseJavaScript } from '../syntax/babel.ts';
import { isForOtherPlatform } from './platform.ts';
import {
  addToken,
  emptyOutline,
  isErrorName,
  isLogCall,
  type Minor,
  noteReach,
  type Outline,
  type RunnableUnit,
} from './unit.ts';

type Place = {
  unit?: RunnableUnit | undefined;
  within?: string | undefined;
  minor?: Minor | undefined;
  inCatch?: boolean;
};

const STATEMENT = /^(?!Block|Empty|Labeled)\w+Statement$|^VariableDeclaration$/;
const TYPE_WRAPPER = /^(TS(As|Satisfies|NonNull|Instantiation)Expression|TSTypeAssertion|TypeCastExpression)$/;
const TYPE_ONLY =
  /^(TS(?!Module|ParameterProperty|ExportAssignment)|Type|Declare|Interface|OpaqueType|Import(?!Expression)\w)/;
const NAMES_ITS_VALUE =
  /^(VariableDeclarator|AssignmentExpression|ExportDefaultDeclaration|ObjectProperty|Class\w*Property)$/;

function dottedName(node: Node | null | undefined): string {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'PrivateName') return node.id.name;
  if (node?.type === 'MetaProperty') return `${node.meta.name}.${node.property.name}`;
  if (node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression') {
    return `${dottedName(node.object)}.${dottedName(node.property)}`;
  }
  return node?.type === 'ThisExpression' ? 'this' : '';
}

function nameGivenBy(node: Node): string {
  if (node.type === 'AssignmentExpression') return dottedName(node.left).split('.').at(-1) ?? '';
  return dottedName('key' in node ? node.key : 'id' in node ? node.id : undefined);
}

function minorOf(node: Node, inCatch: boolean): Minor | undefined {
  if (node.type === 'ThrowStatement')
    return inCatch || isErrorName(dottedName(node.argument)) ? 'passes-error-on' : undefined;
  if (node.type === 'ExpressionStatement') return minorOf(node.expression, inCatch);
  if (node.type === 'ReturnStatement') return node.argument ? minorOf(node.argument, inCatch) : undefined;
  if (node.type === 'VariableDeclaration') {
    const type = node.declarations[0]?.id;
    const annotation =
      type?.type === 'Identifier' && type.typeAnnotation?.type === 'TSTypeAnnotation'
        ? type.typeAnnotation.typeAnnotation
        : undefined;
    return annotation?.type === 'TSNeverKeyword' ? 'unreachable' : undefined;
  }
  if (node.type !== 'CallExpression' && node.type !== 'OptionalCallExpression') return undefined;
  const callee = dottedName(node.callee);
  if (isLogCall(callee)) return 'logs';
  if (/^(assertNever|assertUnreachable|unreachable)$/.test(callee)) return 'unreachable';
  const handsOn = /(^|\.)(next|reject|done|cb|callback|onError|emit|destroy)$/.test(callee);
  return handsOn && node.arguments.some((argument) => isErrorName(dottedName(argument)))
    ? 'passes-error-on'
    : undefined;
}

/** A bare return, or the throw after an exhaustiveness check, is as minor as what stands before it. */
function minorAfter(node: Node, previous: Node | undefined, inCatch: boolean): Minor | undefined {
  const before = previous && minorOf(previous, inCatch);
  const onlyLeaves = node.type === 'ReturnStatement' && !node.argument;
  return before === 'unreachable' || (onlyLeaves && (before === 'passes-error-on' || inCatch)) ? before : undefined;
}

function mentions(node: Node, name: RegExp): boolean {
  return name.test(dottedName(node)) || childrenOf(node).some((child) => mentions(child, name));
}

function kindOf(node: Node, parent: Node, grandparent: Node): RunnableUnit['kind'] | undefined {
  const inLoopHead = /^For/.test(parent.type) && 'body' in parent && parent.body !== node;
  if (STATEMENT.test(node.type) && !inLoopHead) return 'statement';
  if (parent.type === 'ArrowFunctionExpression' && parent.body === node && node.type !== 'BlockStatement') {
    return NAMES_ITS_VALUE.test(grandparent.type) ? 'function-body' : 'callback-body';
  }
  if (parent.type === 'ConditionalExpression' && parent.test !== node) {
    const earlier = parent.alternate === node ? parent.consequent : parent.test;
    return node.loc?.start.line === earlier.loc?.end.line ? undefined : 'arm';
  }
  const isValue = /^Class\w*Property$/.test(parent.type) && 'value' in parent && parent.value === node;
  const isDefaultExport =
    parent.type === 'ExportDefaultDeclaration' && !/Declaration$|Identifier|Function/.test(node.type);
  return isValue || isDefaultExport ? 'statement' : undefined;
}

function tokenOf(node: Node): string {
  if (node.type === 'TemplateElement') return node.value.raw;
  if (node.type === 'RegExpLiteral') return `/${node.pattern}/${node.flags}`;
  if (node.type === 'JSXText') return node.value.replace(/\s+/g, '');
  const detail =
    'operator' in node ? node.operator : 'name' in node ? node.name : 'value' in node ? node.value : undefined;
  return node.type === 'BlockStatement' ? '' : `${node.type}${typeof detail === 'object' ? '' : (detail ?? '')}`;
}

export function outlineJavaScript(path: string, text: string): Outline {
  const file = parseJavaScript(path, text);
  const outline = emptyOutline();
  for (const { loc, value } of file.comments ?? []) {
    if (loc) outline.comments.push({ line: loc.start.line, endLine: loc.end.line, text: value });
  }

  function visit(node: Node, parent: Node, grandparent: Node, previous: Node | undefined, outer: Place): void {
    const isWrapper = TYPE_WRAPPER.test(node.type);
    if (!node.loc || (!isWrapper && TYPE_ONLY.test(node.type)) || ('declare' in node && node.declare)) return;
    // Tests that live in the source file.
    if (node.type === 'IfStatement' && dottedName(node.test) === 'import.meta.vitest') return;
    const { start, end } = node.loc;
    noteReach(outline, start.line, end.line);
    const place = { ...outer };
    if (parent.type === 'IfStatement' && parent.test !== node) {
      const condition = text.slice(parent.test.start ?? 0, parent.test.end ?? 0);
      if (isForOtherPlatform(condition, parent.consequent === node)) place.minor = 'other-platform';
    }
    const kind = kindOf(node, parent, grandparent);
    if (kind) {
      const inCatch = place.inCatch ?? false;
      const minor = place.minor ?? minorOf(node, inCatch) ?? minorAfter(node, previous, inCatch);
      place.unit = {
        kind,
        line: start.line,
        column: start.column,
        endLine: end.line,
        ownLines: [start.line],
        signature: '',
        within: place.within,
        minor,
      };
      outline.units.push(place.unit);
      if (minor === 'logs') place.minor = minor;
    }
    if (/Function|Method/.test(node.type)) {
      place.within = nameGivenBy(node) || (NAMES_ITS_VALUE.test(parent.type) && nameGivenBy(parent)) || place.within;
      place.inCatch = parent.type === 'CallExpression' && dottedName(parent.callee).endsWith('.catch');
      if (node.type === 'FunctionDeclaration') place.unit = undefined;
    }
    if (node.type === 'CatchClause') place.inCatch = true;
    if (node.type === 'IfStatement' && mentions(node.test, /^(require|import\.meta)\.main$/))
      place.minor = 'entry-point';
    const children = childrenOf(node);
    const token = isWrapper ? '' : tokenOf(node);
    if (token) addToken(place.unit, token, ...(children.length === 0 ? [start.line, end.line] : []));
    for (const [index, child] of children.entries()) visit(child, node, parent, children[index - 1], place);
  }

  for (const statement of file.program.body) visit(statement, file.program, file, undefined, {});
  return outline;
}
