import type { Class, Function as FunctionNode, Node } from '@babel/types';
import { childrenOf, parseJavaScript } from '../syntax/babel.ts';
import { type Decision, type DeclaredSymbol, declared, isComparison, type Symbols } from './symbol.ts';

const ITERATES = /^(map|flatMap|forEach|reduce|filter|some|every|find)$/;
const CALLED_BY_THE_LANGUAGE =
  /^(constructor|toString|toJSON|valueOf|then|render|component\w+|ng[A-Z]\w+|\w+Callback|_\w+)$/;

function isFunction(node: Node | null | undefined): node is FunctionNode {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression|ObjectMethod|Class\w*Method)$/.test(
    node?.type ?? '',
  );
}

function nameIn(node: Node | null | undefined): string | undefined {
  if (node?.type === 'PrivateName') return node.id.name;
  return node?.type === 'Identifier' || node?.type === 'JSXIdentifier' ? node.name : undefined;
}

function collectNames(node: Node, names: Set<string>): Set<string> {
  const name = nameIn(node);
  if (name) names.add(name);
  for (const child of childrenOf(node)) collectNames(child, names);
  return names;
}

function unwrapped(node: Node | null | undefined): Node | null | undefined {
  return node?.type === 'TSAsExpression' || node?.type === 'TSSatisfiesExpression' ? unwrapped(node.expression) : node;
}

export function javaScriptSymbols(path: string, text: string): Symbols {
  const symbols: Symbols = { declared: [], looseUses: new Set(), constants: new Map() };
  const exportedAs: [local: string, name: string][] = [];
  const quote = (node: Node | null | undefined): string => text.slice(node?.start ?? 0, node?.end ?? 0);

  function decisionsIn(node: Node, conditions: string[], isOwn: boolean): Decision[] {
    const line = node.loc?.start.line ?? 1;
    const within = (child: Node | null | undefined, condition?: string): Decision[] =>
      child ? decisionsIn(child, condition ? [...conditions, condition] : conditions, isOwn && !isFunction(node)) : [];
    if (node.type === 'IfStatement') {
      const test = quote(node.test);
      return [...within(node.test), ...within(node.consequent, test), ...within(node.alternate, `not (${test})`)];
    }
    if (node.type === 'SwitchStatement') {
      const subject = quote(node.discriminant);
      return node.cases.flatMap((each) =>
        within(each, each.test ? `${subject} === ${quote(each.test)}` : `${subject} is any other value`),
      );
    }
    const own: Decision[] = [];
    if (node.type === 'BinaryExpression' && isComparison(node.operator)) {
      own.push({ kind: 'comparison', line, left: quote(node.left), operator: node.operator, right: quote(node.right) });
    } else if (node.type === 'ThrowStatement') {
      own.push({ kind: 'rejection', line, conditions, outcome: `throws ${quote(node.argument).replace(/^new /, '')}` });
    } else if (node.type === 'ReturnStatement' && node.argument && isOwn) {
      own.push({ kind: 'result', line, conditions, outcome: quote(node.argument) });
    } else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
      own.push({ kind: 'loop', line, over: quote(node.right) });
    } else if (node.type === 'MemberExpression' && ITERATES.test(nameIn(node.property) ?? '')) {
      own.push({ kind: 'loop', line, over: quote(node.object) });
    }
    const condition = node.type === 'CatchClause' ? 'a call inside it throws' : undefined;
    return [...own, ...childrenOf(node).flatMap((child) => within(child, condition))];
  }

  function add(name: string, node: Node, rest: Partial<DeclaredSymbol>): void {
    const { start, end } = node.loc ?? { start: { line: 1 }, end: { line: 1 } };
    symbols.declared.push(declared(name, start.line, end.line, rest));
  }

  function addFunction(name: string, node: FunctionNode, rest: Partial<DeclaredSymbol>): void {
    const parameters = node.params.map((each) => {
      const parameter = each.type === 'TSParameterProperty' ? each.parameter : each;
      const [target, fallback] =
        parameter.type === 'AssignmentPattern' ? [parameter.left, quote(parameter.right)] : [parameter];
      return { name: nameIn(target) ?? quote(target).replace(/(?<=[}\]\w])\s*:[^:]*$/s, ''), fallback };
    });
    const line = node.body.loc?.start.line ?? 1;
    const result: Decision[] =
      node.body.type === 'BlockStatement' ? [] : [{ kind: 'result', line, conditions: [], outcome: quote(node.body) }];
    const decisions = [...result, ...decisionsIn(node.body, [], true)];
    add(name, node, { ...rest, parameters, decisions, uses: collectNames(node, new Set()) });
  }

  function addClass(owner: string, node: Class, rest: Partial<DeclaredSymbol>): void {
    const uses = new Set<string>();
    for (const part of [node.superClass ?? [], node.decorators ?? []].flat()) collectNames(part, uses);
    add(owner, node, { ...rest, kind: 'class', uses, implicit: rest.implicit || Boolean(node.decorators?.length) });
    for (const member of node.body.body) {
      const name = 'key' in member ? nameIn(member.key) : undefined;
      const method = 'value' in member && isFunction(member.value) ? member.value : member;
      if (!name || !isFunction(method)) {
        collectNames(member, uses);
        continue;
      }
      const isHidden =
        /Private/.test(member.type) || ('accessibility' in member && /^pr/.test(member.accessibility ?? ''));
      const isDecorated = 'decorators' in member && Boolean(member.decorators?.length);
      const overrides = 'override' in member && Boolean(member.override);
      addFunction(name, method, {
        owner,
        exported: !isHidden,
        implicit: isDecorated || overrides || CALLED_BY_THE_LANGUAGE.test(name),
      });
    }
  }

  function addValue(name: string, wrapped: Node | null | undefined, rest: Partial<DeclaredSymbol>): void {
    const value = unwrapped(wrapped);
    if (!value) return;
    if (isFunction(value)) addFunction(name, value, rest);
    else if (value.type === 'ClassDeclaration' || value.type === 'ClassExpression') addClass(name, value, rest);
    else if (/^(Numeric|String)Literal$|^UnaryExpression$/.test(value.type)) symbols.constants.set(name, quote(value));
    else if (!/^require\(/.test(quote(value))) {
      // What a call returns at load time has run, whoever uses it.
      const runsOnLoad = /^(Call|New|Await)Expression$/.test(value.type);
      add(name, value, {
        ...rest,
        kind: 'value',
        implicit: rest.implicit || runsOnLoad,
        uses: collectNames(value, new Set()),
      });
    }
  }

  function addExport(name: string, value: Node): void {
    const local = nameIn(value);
    const ownName = 'id' in value ? nameIn(value.id) : undefined;
    if (local) exportedAs.push([local, name]);
    else
      addValue(name === 'default' ? (ownName ?? name) : name, value, { exported: true, implicit: name === 'default' });
  }

  /** Says whether the statement was an assignment to `exports` or `module.exports`. */
  function readCommonJs(node: Node): boolean {
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return false;
    const { left, right } = node.expression;
    const match = /^(?:module\.)?exports(?:\.([\w$]+))?$/.exec(quote(left));
    if (!match) return false;
    if (match[1] || right.type !== 'ObjectExpression') addExport(match[1] ?? 'default', right);
    else {
      for (const property of right.properties) {
        const name = 'key' in property ? nameIn(property.key) : undefined;
        if (name) addExport(name, property.type === 'ObjectProperty' ? property.value : property);
      }
    }
    return true;
  }

  function read(node: Node, exported: boolean): void {
    if (node.type === 'ExportDefaultDeclaration') addExport('default', node.declaration);
    else if (node.type === 'ExportNamedDeclaration' || node.type === 'ImportDeclaration') {
      if ('declaration' in node && node.declaration) read(node.declaration, true);
      for (const each of node.specifiers) {
        const [from, to] =
          each.type === 'ImportSpecifier'
            ? [each.imported, each.local]
            : each.type === 'ExportSpecifier'
              ? [each.local, each.exported]
              : [];
        const [original, name] = [nameIn(from), nameIn(to)];
        if (!original || !name) continue;
        if (!node.source) exportedAs.push([original, name]);
        else if (original !== name) add(name, each, { kind: 'value', uses: new Set([original]) });
      }
    } else if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') {
      addValue(nameIn(node.id) ?? 'default', node, { exported });
    } else if (node.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) {
        const name = nameIn(id);
        if (name) addValue(name, init, { exported });
        else if (init) collectNames(init, symbols.looseUses);
      }
    } else if (!node.type.startsWith('TS') && !readCommonJs(node)) collectNames(node, symbols.looseUses);
  }

  for (const statement of parseJavaScript(path, text).program.body) read(statement, false);
  for (const [local, name] of exportedAs) {
    for (const symbol of symbols.declared.filter((each) => each.name === local && !each.owner)) {
      symbol.exported = true;
      if (name === 'default') symbol.implicit = true;
      else symbol.aliases.push(name);
    }
  }
  return symbols;
}
