import { commentsOf, fieldOf, fieldsOf, type PlainNode, type PlainTree, textOf } from '../../syntax/plain-tree.ts';
import { assign, type Code, call, type Handler, importOf, lastName, member, name, operation } from '../code.ts';
import type { Lowered } from '../model.ts';
import { lower, lowerAll, parametersOf } from './expressions.ts';

function lowerImport(node: PlainNode, text: string): Code[] {
  const from = fieldOf(node, 'module_name');
  const source = from && importOf(node, textOf(from, text));
  const bind = (local: string, value: Code): Code => assign(node, name(node, local), value, 'variable');
  if (source && node.children.some((child) => child.type === 'wildcard_import')) return [bind('*', source)];
  return fieldsOf(node, 'name').map((each) => {
    const alias = textOf(fieldOf(each, 'alias'), text);
    const imported = textOf(fieldOf(each, 'name') ?? each, text);
    if (source) return bind(alias || imported, member(node, source, imported));
    const [top = imported] = imported.split('.');
    return bind(alias || top, importOf(node, alias ? imported : top));
  });
}

function lowerDefinition(outer: PlainNode, text: string, inClass: boolean): Code {
  const { start, end } = outer;
  const node = fieldOf(outer, 'definition') ?? outer;
  const decorators = outer.children
    .filter((child) => child.type === 'decorator')
    .map((each) => lower(each.children[0], text));
  const declared = textOf(fieldOf(node, 'name'), text);
  if (node.type === 'class_definition') {
    const bases = lowerAll(fieldOf(node, 'superclasses')?.children ?? [], text).filter((base) => base.kind !== 'pair');
    return {
      kind: 'class',
      start,
      end,
      name: declared,
      bases,
      body: lowerBlock(fieldOf(node, 'body'), text, true),
      decorators,
    };
  }
  const hasReceiver = inClass && !decorators.some((each) => lastName(each) === 'staticmethod');
  const params = parametersOf(fieldOf(node, 'parameters'), text, hasReceiver ? -1 : 0);
  return {
    kind: 'function',
    start,
    end,
    name: declared,
    params,
    body: lowerBlock(fieldOf(node, 'body'), text),
    decorators,
  };
}

function blockIn(node: PlainNode | undefined, text: string): Code[] {
  return lowerBlock(
    node?.children.find((child) => child.type === 'block'),
    text,
  );
}

function typesIn(code: Code): string[] {
  return code.kind === 'collection' ? code.items.flatMap(typesIn) : [lastName(code)];
}

function lowerTry(node: PlainNode, text: string): Code {
  const handlers = node.children
    .filter((child) => child.type.startsWith('except'))
    .map((clause): Handler => {
      const values = fieldsOf(clause, 'value');
      const types = values.flatMap((value) =>
        typesIn(lower(value.type === 'as_pattern' ? value.children[0] : value, text)),
      );
      return { start: clause.start, end: clause.end, types, body: blockIn(clause, text) };
    });
  const after = node.children.flatMap((clause): Code[] => {
    if (clause.type === 'finally_clause') return [operation(clause, 'label', []), ...blockIn(clause, text)];
    return clause.type === 'else_clause' ? blockIn(clause, text) : [];
  });
  return { kind: 'try', start: node.start, end: node.end, body: blockIn(node, text), handlers, after };
}

/** `with a, b:` is one `with` inside another. */
function lowerWith(node: PlainNode, text: string): Code[] {
  const { start, end } = node;
  const values = node.children[0]?.children.flatMap((item) => item.children) ?? [];
  return values.reduceRight(
    (body, written): Code[] => {
      const value = written.type === 'parenthesized_expression' ? (written.children[0] ?? written) : written;
      const alias = fieldOf(value, 'alias');
      const manager = lower(alias ? value.children[0] : value, text);
      if (manager.kind === 'call' && lastName(manager) === 'suppress' && manager.args.length > 0)
        return [
          {
            kind: 'try',
            start,
            end,
            body,
            handlers: [{ start, end, types: manager.args.flatMap(typesIn), body: [] }],
            after: [],
          },
        ];
      return [
        {
          kind: 'with',
          start,
          end,
          items: [alias ? assign(value, lower(alias, text), manager, 'variable') : manager],
          body,
        },
      ];
    },
    blockIn(node, text),
  );
}

function lowerIf([node, ...rest]: PlainNode[], text: string): Code[] {
  const condition = fieldOf(node, 'condition');
  if (!node || !condition) return blockIn(node, text);
  return [
    {
      kind: 'branch',
      start: node.start,
      end: node.end,
      test: lower(condition, text),
      yes: blockIn(node, text),
      no: lowerIf(rest, text),
    },
  ];
}

function lowerStatement(node: PlainNode, text: string, inClass: boolean): Code[] {
  const { type, start, end, children } = node;
  switch (type) {
    case 'expression_statement':
      if (children.length > 1)
        return [{ kind: 'collection', start, end, shape: 'tuple', items: lowerAll(children, text) }];
      // A string alone is documentation.
      return children[0]?.type === 'string' ? [] : lowerAll(children, text);
    case 'assert_statement':
      return [call(node, name(node, 'assert'), lowerAll(children, text))];
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return [lowerDefinition(node, text, inClass)];
    case 'import_statement':
    case 'import_from_statement':
      return lowerImport(node, text);
    case 'if_statement':
      return lowerIf([node, ...fieldsOf(node, 'alternative')], text);
    case 'match_statement':
      return (fieldOf(node, 'body')?.children ?? []).map((arm) => {
        const tested = lowerAll(
          [...fieldsOf(node, 'subject'), ...arm.children.filter((child) => child.type !== 'block')],
          text,
        );
        const test = operation({ start: arm.start, end: tested.at(-1)?.end ?? arm.end }, 'case', tested);
        return { kind: 'branch', start: arm.start, end: arm.end, test, yes: blockIn(arm, text), no: [] };
      });
    case 'for_statement':
    case 'while_statement': {
      const [target, over] = lowerAll([...fieldsOf(node, 'left'), ...fieldsOf(node, 'right')], text);
      const loop: Code = {
        kind: 'loop',
        start,
        end,
        target,
        over,
        head: lowerAll(fieldsOf(node, 'condition'), text),
        body: blockIn(node, text),
      };
      const otherwise = fieldOf(node, 'alternative');
      if (!otherwise) return [loop];
      const test = operation({ start: otherwise.start, end: otherwise.start + 'else'.length }, 'no break', []);
      return [loop, { kind: 'branch', start: otherwise.start, end, test, yes: blockIn(otherwise, text), no: [] }];
    }
    case 'try_statement':
      return [lowerTry(node, text)];
    case 'with_statement':
      return lowerWith(node, text);
    case 'return_statement':
    case 'raise_statement':
      return [
        {
          kind: 'exit',
          start,
          end,
          how: type === 'raise_statement' ? 'throw' : 'return',
          value: children[0] && lower(children[0], text),
        },
      ];
    case 'break_statement':
    case 'continue_statement':
      return [{ kind: 'exit', start, end, how: type === 'break_statement' ? 'break' : 'continue' }];
    case 'global_statement':
    case 'nonlocal_statement':
    case 'delete_statement':
      return [operation(node, 'write', lowerAll(children, text))];
    default:
      return [];
  }
}

function lowerBlock(node: PlainNode | undefined, text: string, inClass = false): Code[] {
  return node?.children.flatMap((child) => lowerStatement(child, text, inClass)) ?? [];
}

export function lowerPython(tree: PlainTree, text: string): Lowered {
  return { body: lowerBlock(tree.root, text), comments: commentsOf(tree, text) };
}
