import type * as Babel from '@babel/types';
import { parseJavaScript } from '../../syntax/babel.ts';
import { assign, type Code, operation } from '../code.ts';
import type { Lowered } from '../model.ts';
import { lower, lowerAll, lowerType, spanOf } from './expressions.ts';
import { lowerExport, lowerImport, withCommonJsExports } from './modules.ts';

function lowerLoop(node: Babel.Loop): Code {
  const { start, end } = spanOf(node);
  const body = lowerBlock(node.body);
  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
    const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
    return { kind: 'loop', start, end, target: target && lower(target), over: lower(node.right), head: [], body };
  }
  if (node.type !== 'ForStatement') return { kind: 'loop', start, end, head: [lower(node.test)], body };
  const init = node.init?.type === 'VariableDeclaration' ? lowerBlock(node.init) : lowerAll([node.init]);
  return { kind: 'loop', start, end, head: [...init, ...lowerAll([node.test, node.update])], body };
}

export function lowerBlock(node: Babel.Node | null | undefined): Code[] {
  if (!node) return [];
  const at = spanOf(node);
  const { start, end } = at;
  switch (node.type) {
    case 'ExpressionStatement':
      return [lower(node.expression)];
    case 'Program':
    case 'BlockStatement':
      return node.body.flatMap(lowerBlock);
    case 'VariableDeclaration':
      return node.declarations.map(({ id, init }) =>
        assign(at, lower(id), init ? lower(init) : undefined, node.kind === 'const' ? 'constant' : 'variable'),
      );
    case 'IfStatement':
      return [
        {
          kind: 'branch',
          start,
          end,
          test: lower(node.test),
          yes: lowerBlock(node.consequent),
          no: lowerBlock(node.alternate),
        },
      ];
    case 'SwitchStatement':
      return node.cases.map((arm) => {
        const test = operation(spanOf(arm), 'case', lowerAll([node.discriminant, arm.test]));
        const yes = arm.consequent.flatMap(lowerBlock);
        return { kind: 'branch', start: test.start, end: test.end, test, yes, no: [] };
      });
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return [lowerLoop(node)];
    case 'TryStatement': {
      const handlers = (node.handler ? [node.handler] : []).map((handler) => ({
        start: spanOf(handler).start,
        end: spanOf(handler).end,
        types: [],
        name: handler.param?.type === 'Identifier' ? handler.param.name : undefined,
        body: lowerBlock(handler.body),
      }));
      return [{ kind: 'try', start, end, body: lowerBlock(node.block), handlers, after: lowerBlock(node.finalizer) }];
    }
    case 'ReturnStatement':
    case 'ThrowStatement':
      return [
        {
          kind: 'exit',
          start,
          end,
          how: node.type === 'ThrowStatement' ? 'throw' : 'return',
          value: node.argument ? lower(node.argument) : undefined,
        },
      ];
    case 'BreakStatement':
    case 'ContinueStatement':
      return [{ kind: 'exit', start, end, how: node.type === 'BreakStatement' ? 'break' : 'continue' }];
    case 'LabeledStatement':
      return [...lowerBlock(node.body), operation(at, 'label', [])];
    case 'ImportDeclaration':
    case 'TSImportEqualsDeclaration':
      return lowerImport(node);
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
    case 'ExportAllDeclaration':
      return lowerExport(node);
    case 'TSTypeAliasDeclaration':
      return [operation(at, 'type', [lowerType(node.typeAnnotation)])];
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return [lower(node)];
    default:
      return [];
  }
}

export function lowerJavaScript(file: string, text: string): Lowered {
  const { program, comments } = parseJavaScript(file, text);
  return {
    body: lowerBlock(program).flatMap(withCommonJsExports),
    comments: (comments ?? []).map(({ start = 0, end = 0, value }) => ({ start, end, text: value })),
  };
}
