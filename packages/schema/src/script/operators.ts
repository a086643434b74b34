import { HOLE } from '../operation.ts';
import { is, isPrimitive, listOf, maybeText, textOf, UNKNOWN, type Value } from './value.ts';

const isUnsure = (value: Value): boolean => is('chain', value) || (typeof value === 'string' && value.includes(HOLE));

/** Undefined where it is not known, or differs between the languages. */
export function truthOf(value: Value): boolean | undefined {
  if (isUnsure(value) || value === 0 || value === '' || (Array.isArray(value) && value.length === 0)) return undefined;
  return Boolean(value);
}

export function includes(container: Value, item: Value): Value {
  if (isUnsure(item) || isUnsure(container)) return UNKNOWN;
  if (container instanceof Map) return container.has(textOf(item));
  if (typeof container === 'string') return container.includes(textOf(item));
  const items = listOf(container);
  return items.includes(item) || (items.some(isUnsure) ? UNKNOWN : false);
}

function equals(left: Value, right: Value): Value {
  if (!isPrimitive(left) || !isPrimitive(right) || isUnsure(left) || isUnsure(right)) return UNKNOWN;
  return (left ?? null) === (right ?? null);
}

function negated(value: Value): Value {
  const truth = truthOf(value);
  return truth === undefined ? UNKNOWN : !truth;
}

/** `%s`, `%(name)s` and `%1$s`. */
export function percentFormat(pattern: string, given: Value): string {
  const values = [...listOf(given)];
  return pattern.replace(/%(?:\((\w+)\)|(\d+)\$)?([sdir%])/g, (_, name?: string, place?: string, form?: string) => {
    if (form === '%') return '%';
    return textOf(
      name ? (given instanceof Map ? given.get(name) : UNKNOWN) : place ? values[Number(place) - 1] : values.shift(),
    );
  });
}

function sum(left: Value, right: Value): Value {
  if (Array.isArray(left) && Array.isArray(right)) return [...left, ...right];
  if (Array.isArray(left) || Array.isArray(right)) return [...listOf(left), ...listOf(right)];
  if (typeof left === 'number' && typeof right === 'number') return left + right;
  return typeof left === 'string' || typeof right === 'string' ? textOf(left) + textOf(right) : UNKNOWN;
}

export function itemAt(container: Value, key: Value): Value {
  if (Array.isArray(container) && typeof key === 'number') return container.at(key);
  return container instanceof Map && isPrimitive(key) && !isUnsure(key) ? container.get(textOf(key)) : UNKNOWN;
}

/** An operator whose operands are all evaluated. */
export function operate(operator: string, operands: Value[]): Value {
  const [left, right] = operands;
  switch (operator) {
    case 'template':
      return operands.map(textOf).join('');
    case 'await':
    case 'value':
    case 'satisfies':
    case 'new':
      return operator === 'new' ? operands.at(-1) : left;
    case '!':
      return negated(left);
    case '+':
      return sum(left, right);
    // PHP's dot, which has no token of its own.
    case 'binary_expression':
    case '.':
      return textOf(left) + textOf(right);
    case '%':
      return typeof left === 'string' ? percentFormat(left, right) : UNKNOWN;
    case '==':
    case '===':
    case 'is':
    case 'case':
      return operands.length === 2 ? equals(left, right) : UNKNOWN;
    case '!=':
    case '!==':
    case 'is not':
      return negated(equals(left, right));
    case 'in':
      return includes(right, left);
    case 'not in':
      return negated(includes(right, left));
    case '[]':
      return itemAt(left, right);
    default:
      // The pattern of a `case` is kept as it is spelled.
      return operands.length === 0 ? (maybeText(/^(["'])([^"']*)\1$/.exec(operator)?.[2]) ?? UNKNOWN) : UNKNOWN;
  }
}
