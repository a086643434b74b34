import type { Node } from 'web-tree-sitter';
import { type DecisionRules, decisionsIn, linesOf, namesIn, textAt } from './grammar.ts';
import { type Decision, declared, isComparison, type Symbols } from './symbol.ts';

/** The runtime calls these, or the standard library does through an interface. */
const CALLED_UNNAMED =
  /^(init|String|GoString|Format|Error|Unwrap|Is|As|ServeHTTP|RoundTrip|(Unm|M)arshal\w+|Read|Write|Close|Len|Less|Swap|Push|Pop|Scan|Value|Set|Type)$/;
const AN_ERROR = /^(err|\w*Err[A-Z]\w*|(\w+\.)Err\w+|errors\.\w+\(|fmt\.Errorf\(|&?\w+Error\{)/;

const rules: DecisionRules = {
  innerFunctions: ['func_literal'],
  conditionFor(child, parent) {
    if (parent.type === 'expression_switch_statement' && child.type.endsWith('_case')) {
      const [subject, value] = [textAt(parent, 'value'), textAt(child, 'value')];
      return [value ? `${subject && `${subject} == `}${value}` : 'no other case applies'];
    }
    if (parent.type !== 'if_statement') return [];
    const condition = textAt(parent, 'condition');
    if (child.id === parent.childForFieldName('consequence')?.id) return [condition];
    return child.id === parent.childForFieldName('alternative')?.id ? [`not (${condition})`] : [];
  },
  decide(node, line, conditions): Decision[] {
    const operator = node.type === 'binary_expression' ? textAt(node, 'operator') : '';
    if (isComparison(operator))
      return [{ kind: 'comparison', line, left: textAt(node, 'left'), operator, right: textAt(node, 'right') }];
    if (node.type === 'range_clause') return [{ kind: 'loop', line, over: textAt(node, 'right') }];
    if (node.type === 'call_expression' && textAt(node, 'function') === 'panic')
      return [{ kind: 'rejection', line, conditions, outcome: 'panics' }];
    const values = node.type === 'return_statement' ? node.firstNamedChild : undefined;
    if (!values) return [];
    const last = values.lastNamedChild?.text ?? '';
    return conditions.length > 0 && AN_ERROR.test(last)
      ? [{ kind: 'rejection', line, conditions, outcome: `returns ${last}` }]
      : [{ kind: 'result', line, conditions, outcome: values.text }];
  },
};

export function goSymbols(root: Node): Symbols {
  const symbols: Symbols = { declared: [], looseUses: new Set(), constants: new Map() };
  for (const node of root.namedChildren) {
    if (node.type === 'const_declaration') {
      for (const each of node.descendantsOfType('const_spec'))
        symbols.constants.set(textAt(each, 'name'), textAt(each, 'value'));
    } else if (node.type === 'var_declaration') namesIn(node, symbols.looseUses);
    if (node.type !== 'function_declaration' && node.type !== 'method_declaration') continue;
    const name = textAt(node, 'name');
    const owner = node.childForFieldName('receiver')?.descendantsOfType('type_identifier')[0]?.text;
    const parameters = (node.childForFieldName('parameters')?.namedChildren ?? [])
      .flatMap((each) => each.childrenForFieldName('name'))
      .map(({ text }) => ({ name: text }));
    symbols.declared.push(
      declared(name, ...linesOf(node), {
        owner,
        exported: [name, owner ?? name].every((each) => /^\p{Lu}/u.test(each)),
        implicit: CALLED_UNNAMED.test(name) && (owner !== undefined || name === 'init'),
        parameters,
        uses: namesIn(node),
        decisions: decisionsIn(rules, node.childForFieldName('body')),
      }),
    );
  }
  return symbols;
}
