import type { Node } from 'web-tree-sitter';
import type { TestLanguage } from '../language.ts';
import { isLogCall } from '../runnable/unit.ts';
import { isComparison, loosened, type Mutation, operatorSwaps, replacing } from './mutation.ts';

/** How a language writes what the mutations put in. The grammars name their nodes much alike. */
type Words = { false: string; true: string; not: string; nothing: string };

const C_LIKE: Words = { false: 'false', true: 'true', not: '!', nothing: '{}' };

const WORDS: Partial<Record<TestLanguage, Words>> = {
  python: { false: 'False', true: 'True', not: 'not ', nothing: 'pass' },
  ruby: { ...C_LIKE, nothing: 'nil' },
  kotlin: { ...C_LIKE, nothing: 'Unit' },
  scala: { ...C_LIKE, nothing: '()' },
};

const OPERATION =
  /^(binary(_expression|_operator)?|(comparison|boolean)_operator|infix_expression|(augmented_|operator_)?assignment(_expression|_statement)?|compound_assignment_expr)$/;
const BRANCH =
  /^(if(_statement|_expression|_modifier)?|unless(_modifier)?|elsif|el(se_)?if_clause|while(_statement|_expression)?|(conditional|ternary)_expression)$/;
const CALL = /^(call|await(_expression)?|method_invocation|(\w*call|invocation)_expression)$/;
const EXIT = /^(return|throw|raise|continue|break|next)\b/;
const TEXT = /string|^heredoc/;
/** Messages, types, and what a compiler reads. */
const LEFT_ALONE =
  /^((raise|throw|assert)_(statement|expression)|type|decorator|\w*annotation|attribute_(item|list)|macro_\w+|const_declaration|\w*comment)$/;
const MESSAGE_CALL =
  /^(raise|panic|puts|errors\.\w+|fmt\.(Errorf|F?[Pp]rint\w*)|(System\.(out|err)|Console|Debug|Trace)\.\w+|error_log)$/;
const NOT_A_CALL_TO_DROP = /^(super|this|require\w*|include|extend|attr_\w+|private|protected)\b(?!\.\w)/;
const NEVER_TRUE_IN_TESTS = /^(typing\.)?TYPE_CHECKING$|^__name__ ==/;
const PATTERN_CALL =
  /^(re\.(compile|search|match|fullmatch|sub|split|findall|finditer)|regexp\.(Must)?Compile|Pattern\.compile|Regex(::new)?)$/;

const spanOf = (node: Node): { start: number; end: number } => ({ start: node.startIndex, end: node.endIndex });
const codeIn = (node: Node | null): Node[] => node?.namedChildren.filter(({ type }) => !type.endsWith('comment')) ?? [];

function calleeOf(node: Node): string | undefined {
  return CALL.test(node.type)
    ? /^(?:await )?\$?([\w.:>$-]+)/.exec(node.text)?.[1]?.replace(/->|::(?!new)/g, '.')
    : undefined;
}

function statementsOf(body: Node | null): Node[] {
  return body && /^(block|statement_list|then|compound_statement)$/.test(body.type)
    ? codeIn(body).flatMap(statementsOf)
    : body
      ? [body]
      : [];
}

function isMessage(node: Node): boolean {
  const callee = calleeOf((node.type === 'expression_statement' && codeIn(node)[0]) || node) ?? '';
  return isLogCall(callee) || MESSAGE_CALL.test(callee);
}

function isText(node: Node): boolean {
  return TEXT.test(node.type) || (OPERATION.test(node.type) && codeIn(node).some(isText));
}

function operatorsOf(node: Node): Node[] {
  return OPERATION.test(node.type)
    ? node.children.filter((child) => !child.isNamed || child.type === 'operator_identifier')
    : [];
}

function furtherMutations(node: Node): Mutation[] {
  if (operatorsOf(node).some(({ text }) => /^(&&|\|\||and|or)$/.test(text))) {
    return codeIn(node)
      .filter(({ type }) => type !== 'operator_identifier')
      .map((operand) => replacing(spanOf(node), 'operand-dropped', `(${operand.text})`));
  }
  const isCount = /^(\w*int(eger)?(_literal)?|number_literal)$/.test(node.type) && /^\d{1,15}$/.test(node.text);
  const isUsed = /^(binary|comparison|infix|argument|subscript|index|slice)/.test(node.parent?.type ?? '');
  return isCount && isUsed ? [replacing(spanOf(node), 'off-by-one', String(Number(node.text) + 1))] : [];
}

export function mutateWithGrammar(language: TestLanguage, text: string, root: Node, isThorough: boolean): Mutation[] {
  const words = WORDS[language] ?? C_LIKE;
  const mutations: Mutation[] = [];

  function ofBranch(node: Node): Mutation[] | undefined {
    const written = node.childForFieldName('condition') ?? (language === 'python' ? codeIn(node)[1] : undefined);
    const test = written?.type === 'parenthesized_expression' ? codeIn(written)[0] : written;
    if (
      !test ||
      /^(let_|true$|boolean(_literal)?$)/.test(test.type) ||
      test.descendantsOfType(['named_expression', 'let_condition']).length > 0
    )
      return [];
    const isStatement = /^(if|unless)/.test(node.type);
    const body = isStatement
      ? statementsOf(
          node.childForFieldName('consequence') ?? node.childForFieldName('body') ?? written?.nextNamedSibling ?? null,
        )
      : [];
    const isAlone =
      isStatement && !node.childForFieldName('alternative') && !node.children.some(({ type }) => type === 'else');
    if (NEVER_TRUE_IN_TESTS.test(test.text) || (isAlone && body.length > 0 && body.every(isMessage))) return undefined;
    // Few would ask for a test of each error that is only passed on.
    const isGuard = isAlone && EXIT.test(body.at(-1)?.text ?? '') && !/^\w*[eE]rr\w* != nil$/.test(test.text);
    const compares = operatorsOf(test).some((operator) => isComparison(operator.text));
    return [
      ...(isThorough && !node.type.startsWith('while') ? [words.true, words.false] : []).map((word) =>
        replacing(spanOf(test), 'condition-fixed', word),
      ),
      ...(compares ? [] : [replacing(spanOf(test), 'negated', `${words.not}(${test.text})`)]),
      ...(isGuard
        ? [replacing(spanOf(test), 'guard-dropped', node.type.startsWith('unless') ? words.true : words.false)]
        : []),
    ];
  }

  function ofPattern(node: Node, callee: string): Mutation[] {
    const literal = codeIn(codeIn(node).at(-1) ?? null)[0];
    const [, open, pattern, close] = /^([rR]?["'`])(?!["'])(.*)(["'`])$/.exec(literal?.text ?? '') ?? [];
    if (
      !literal ||
      !pattern ||
      !TEXT.test(literal.type) ||
      literal.type === 'concatenated_string' ||
      (!/^[rR`]/.test(open ?? '') && pattern.includes('\\\\['))
    )
      return [];
    // A compiled pattern may be used with `match` or `matches`, which hold an end themselves.
    const anchored = /fullmatch|^Pattern/.test(callee) ? '^$' : /^re\.(match|compile)/.test(callee) ? '^' : '';
    return loosened(pattern, anchored).map((each) => replacing(spanOf(literal), 'pattern', `${open}${each}${close}`));
  }

  function own(node: Node): Mutation[] | undefined {
    const { type, parent } = node;
    if (BRANCH.test(type)) return ofBranch(node);
    if (OPERATION.test(type)) {
      const isOperand = OPERATION.test(parent?.type ?? '') && !parent?.type.includes('assignment');
      return operatorsOf(node)
        .filter((operator) => !(/^[+*/]=?$/.test(operator.text) && isText(node)))
        .flatMap((operator) =>
          operatorSwaps(text, spanOf(node), spanOf(operator), { isOperand, hasWords: language === 'python' }),
        );
    }
    if (/^(true|false|boolean(_literal)?)$/.test(type) || (language === 'kotlin' && /^(true|false)$/.test(node.text))) {
      const around = /^(expression|argument)_list$/.test(parent?.type ?? '') ? parent?.parent : parent;
      const isResult = around?.type.startsWith('return') || (language === 'rust' && around?.type === 'block');
      return isResult ? [replacing(spanOf(node), 'flag', /^true$/i.test(node.text) ? words.false : words.true)] : [];
    }
    const callee = calleeOf(node);
    if (callee === undefined) return [];
    const isLast = !node.nextNamedSibling;
    const bare =
      /^(block|body_statement|then)$/.test(parent?.type ?? '') &&
      language !== 'rust' &&
      (!isLast || language === 'kotlin');
    const statement = parent?.type === 'expression_statement' ? parent : bare ? node : undefined;
    return [
      ...(statement && !NOT_A_CALL_TO_DROP.test(callee)
        ? [replacing(spanOf(statement), 'call-dropped', words.nothing)]
        : []),
      ...(PATTERN_CALL.test(callee) ? ofPattern(node, callee) : []),
    ];
  }

  function visit(node: Node): void {
    const isRustTest =
      /^(mod|function)_item$/.test(node.type) &&
      /\btest\b/.test(node.previousNamedSibling?.type === 'attribute_item' ? node.previousNamedSibling.text : '');
    if (LEFT_ALONE.test(node.type) || isMessage(node) || isRustTest) return;
    const found = own(node);
    if (!found) return;
    mutations.push(...found, ...(isThorough ? furtherMutations(node) : []));
    for (const child of node.namedChildren) visit(child);
  }

  visit(root);
  return mutations;
}
