import type { Code } from './code.ts';

/** Gives the text that stands for a name, or nothing to keep the name. */
type Inline = (name: string) => string | undefined;

const BRACKETS = { list: '[]', tuple: '()', map: '{}' };
const INFIX = /^([-+*/%<>=!&|^?]+|in|not in|is|is not|instanceof)$/;

function printOperation({ operator, operands }: Code<'operation'>, inline?: Inline): string {
  const parts = operands.map((operand) => printCode(operand, inline));
  if (parts.length === 0) return operator;
  // Where a value is awaited does not change which value is checked.
  if (operator === 'await' && inline) return parts.join();
  if (operator === '[]') return `${parts[0]}[${parts.slice(1).join(', ')}]`;
  return parts.length === 2 && INFIX.test(operator)
    ? `(${parts.join(` ${operator} `)})`
    : `${operator}(${parts.join(', ')})`;
}

export function printBlock(codes: readonly Code[], inline?: Inline): string {
  return codes.map((code) => printCode(code, inline)).join('; ');
}

/** One spelling for code, whatever its layout, quotes, comments and type annotations. */
export function printCode(code: Code | undefined, inline?: Inline): string {
  switch (code?.kind) {
    case undefined:
      return '';
    case 'name':
      return inline?.(code.name) ?? code.name;
    case 'literal':
      return typeof code.value === 'string' ? JSON.stringify(code.value) : String(code.value);
    case 'member':
      return `${printCode(code.of, inline)}.${code.name}`;
    case 'call':
      return `${printCode(code.callee, inline)}(${code.args.map((arg) => printCode(arg, inline)).join(', ')})`;
    case 'operation':
      return printOperation(code, inline);
    case 'collection': {
      const [open, close] = BRACKETS[code.shape];
      return `${printCode(code.type)}${open}${code.items.map((item) => printCode(item, inline)).join(', ')}${close}`;
    }
    case 'pair':
      return `${code.key}: ${printCode(code.value, inline)}`;
    case 'function':
      return `${code.name ?? ''}(${code.params.map((param) => param.name).join(', ')}) => {${printBlock(code.body, inline)}}`;
    case 'class':
      return `class ${code.name ?? ''}(${printBlock(code.bases)}) {${printBlock(code.body)}}`;
    case 'import':
      return `import(${JSON.stringify(code.from)})`;
    case 'assign':
      return `${printCode(code.target)} = ${printCode(code.value, inline)}`;
    case 'branch':
      return `if ${printCode(code.test, inline)} {${printBlock(code.yes, inline)}} else {${printBlock(code.no, inline)}}`;
    case 'loop':
      return `for ${printCode(code.target)} in ${printCode(code.over, inline)}${printBlock(code.head, inline)} {${printBlock(code.body, inline)}}`;
    case 'try': {
      const handlers = code.handlers.map(({ types, body }) => ` catch ${types.join()} {${printBlock(body, inline)}}`);
      return `try {${printBlock(code.body, inline)}}${handlers.join('')} then {${printBlock(code.after, inline)}}`;
    }
    case 'with':
      return `with ${printBlock(code.items, inline)} {${printBlock(code.body, inline)}}`;
    case 'exit':
      return `${code.how} ${printCode(code.value, inline)}`.trimEnd();
  }
}
