import type { File, Node, ObjectExpression } from '@babel/types';

type Constants = Map<string, Node>;

const MAX_STEPS = 100_000;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** As Vite's mergeConfig does: objects merge, lists join, and otherwise the later value wins. */
function merge(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (!isRecord(earlier) || !isRecord(later)) return later ?? earlier;
  const keys = Object.keys({ ...earlier, ...later });
  return Object.fromEntries(keys.map((key) => [key, merge(earlier[key], later[key])]));
}

function collectConstants(statements: readonly Node[], constants: Constants): void {
  for (const statement of statements) {
    const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (declaration?.type !== 'VariableDeclaration') continue;
    for (const { id, init } of declaration.declarations)
      if (id.type === 'Identifier' && init) constants.set(id.name, init);
  }
}

function exportedNode(statement: Node): Node | undefined {
  if (statement.type === 'ExportDefaultDeclaration') return statement.declaration;
  if (statement.type === 'TSExportAssignment') return statement.expression;
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'AssignmentExpression')
    return undefined;
  const { left, right } = statement.expression;
  const isModuleExports =
    left.type === 'MemberExpression' && left.object.type === 'Identifier' && left.object.name === 'module';
  return isModuleExports ? right : undefined;
}

/** What a configuration module exports, as far as its text shows. Nothing is executed; the unknown is `undefined`. */
export function staticExport(file: File): unknown {
  const constants: Constants = new Map();
  const following = new Set<string>();
  let steps = 0;

  function objectOf(node: ObjectExpression): Record<string, unknown> {
    return Object.fromEntries(
      node.properties.flatMap((property): [string, unknown][] => {
        if (property.type === 'SpreadElement') {
          const spread = evaluate(property.argument);
          return isRecord(spread) ? Object.entries(spread) : [];
        }
        if (property.type !== 'ObjectProperty') return [];
        const key =
          property.key.type === 'Identifier' && !property.computed ? property.key.name : evaluate(property.key);
        return key === undefined ? [] : [[String(key), evaluate(property.value)]];
      }),
    );
  }

  function constantNamed(name: string): unknown {
    if (following.has(name)) return undefined;
    following.add(name);
    const value = evaluate(constants.get(name));
    following.delete(name);
    return value;
  }

  function evaluate(node: Node | null | undefined): unknown {
    if (++steps > MAX_STEPS) return undefined;
    switch (node?.type) {
      case 'StringLiteral':
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return node.value;
      case 'NullLiteral':
        return null;
      case 'RegExpLiteral':
        return node.pattern;
      case 'TemplateLiteral':
        return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
      case 'Identifier':
        return constantNamed(node.name);
      case 'ObjectExpression':
        return objectOf(node);
      case 'ArrayExpression':
        return node.elements.flatMap((item) =>
          item?.type === 'SpreadElement' ? [evaluate(item.argument)].flat() : [evaluate(item)],
        );
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
        return evaluate(node.expression);
      case 'CallExpression': {
        // defineConfig({…}), mergeConfig(base, {…}) and their like; path.join('a') is not its argument.
        const settings = node.arguments.map(evaluate).filter((value) => typeof value === 'object');
        return node.callee.type === 'Identifier' ? settings.reduce(merge, undefined) : undefined;
      }
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
      case 'FunctionDeclaration':
        return evaluate(node.body);
      case 'BlockStatement':
        collectConstants(node.body, constants);
        return evaluate(node.body.find((statement) => statement.type === 'ReturnStatement')?.argument);
      default:
        return undefined;
    }
  }

  collectConstants(file.program.body, constants);
  return evaluate(file.program.body.map(exportedNode).findLast(Boolean));
}
