import type { Node } from 'web-tree-sitter';
import { type DecisionRules, decisionsIn, linesOf, namesIn, textAt } from './grammar.ts';
import { type Decision, type DeclaredSymbol, declared, isComparison, type Symbols } from './symbol.ts';

/** These leave a function to be called by its name. Any other decorator may register it somewhere. */
const PLAIN_DECORATOR =
  /^@(\w+\.)?(staticmethod|classmethod|property|cached_property|cache|lru_cache|wraps|contextmanager|dataclass)\b/;

const rules: DecisionRules = {
  innerFunctions: ['function_definition', 'lambda'],
  conditionFor(child, parent) {
    if (parent.type === 'except_clause' && child.type === 'block')
      return [`a call raises ${textAt(parent, 'value') || 'anything'}`];
    const condition = textAt(parent, 'condition');
    if (!condition || parent.type === 'while_statement') return [];
    if (child.type === 'block') return [condition];
    return child.type.endsWith('_clause') ? [`not (${condition})`] : [];
  },
  decide(node, line, conditions): Decision[] {
    const value = node.firstNamedChild?.text;
    if (node.type === 'raise_statement')
      return [{ kind: 'rejection', line, conditions, outcome: `raises ${value ?? 'it again'}` }];
    if (node.type === 'return_statement' && value) return [{ kind: 'result', line, conditions, outcome: value }];
    if (node.type === 'for_statement' || node.type === 'for_in_clause')
      return [{ kind: 'loop', line, over: textAt(node, 'right') }];
    if (node.type !== 'comparison_operator') return [];
    // A chain such as `0 <= n < 10` is two comparisons.
    return node.children.flatMap(({ text: operator, previousSibling, nextSibling }): Decision[] =>
      isComparison(operator) && previousSibling && nextSibling
        ? [{ kind: 'comparison', line, left: previousSibling.text, operator, right: nextSibling.text }]
        : [],
    );
  },
};

function parametersOf(definition: Node): DeclaredSymbol['parameters'] {
  return (definition.childForFieldName('parameters')?.namedChildren ?? [])
    .map((each) => ({ name: /^\**\w+/.exec(each.text)?.[0] ?? '', fallback: textAt(each, 'value') || undefined }))
    .filter(({ name }) => name !== '' && name !== 'self' && name !== 'cls');
}

export function pythonSymbols(root: Node): Symbols {
  const symbols: Symbols = { declared: [], looseUses: new Set(), constants: new Map() };
  let listed: string[] | undefined;

  function read(statement: Node, owner: DeclaredSymbol | undefined, hasBases: boolean): void {
    const definition = statement.childForFieldName('definition') ?? statement;
    const name = textAt(definition, 'name');
    const decorators = statement.namedChildren.filter(({ type }) => type === 'decorator');
    const shared = {
      owner: owner?.name,
      exported: !name.startsWith('_') || name === '__init__',
      // A subclass's method may be one that its base calls.
      implicit: hasBases || /^__\w+__$/.test(name) || decorators.some(({ text }) => !PLAIN_DECORATOR.test(text)),
    };
    const assignment = statement.firstNamedChild?.type === 'assignment' ? statement.firstNamedChild : undefined;
    if (definition.type === 'function_definition') {
      const decisions = decisionsIn(rules, definition.childForFieldName('body'));
      const own = { parameters: parametersOf(definition), decisions, uses: namesIn(statement) };
      symbols.declared.push(declared(name, ...linesOf(definition), { ...shared, ...own }));
    } else if (definition.type === 'class_definition' && !owner) {
      const symbol = declared(name, ...linesOf(definition), { ...shared, kind: 'class' });
      const bases = definition.childForFieldName('superclasses');
      if (bases) namesIn(bases, symbol.uses);
      symbols.declared.push(symbol);
      for (const member of definition.childForFieldName('body')?.namedChildren ?? [])
        read(member, symbol, symbol.uses.size > 0 && Boolean(bases));
    } else if (statement.type.includes('import_')) {
      for (const renamed of statement.descendantsOfType('aliased_import')) {
        const uses = new Set([textAt(renamed, 'name')]);
        symbols.declared.push(declared(textAt(renamed, 'alias'), ...linesOf(renamed), { kind: 'value', uses }));
      }
    } else if (textAt(assignment, 'left') === '__all__') {
      listed = statement.descendantsOfType('string_content').map(({ text }) => text);
    } else {
      namesIn(statement, owner?.uses ?? symbols.looseUses);
      if (assignment && !owner) symbols.constants.set(textAt(assignment, 'left'), textAt(assignment, 'right'));
    }
  }

  for (const statement of root.namedChildren) read(statement, undefined, false);
  for (const symbol of symbols.declared) if (listed && !symbol.owner) symbol.exported = listed.includes(symbol.name);
  return symbols;
}
