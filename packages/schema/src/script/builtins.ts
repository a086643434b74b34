import { includes, percentFormat } from './operators.ts';
import { type Closure, callbackOf, is, type Link, listOf, textOf, textsOf, UNKNOWN, type Value } from './value.ts';

type Invoke = (closure: Closure, args: Value[]) => Value;

const UNCHANGED =
  /^(freeze|dup|to_s|to_sym|to_a|toString|ToString|ToArray|ToList|squish|strip_heredoc|strip|trim|Trim|chomp|lstrip|rstrip|all|copy|sort|reverse)$/;
const LOOPS = /^(each|each_pair|each_with_index|forEach|ForEach|map|flat_map|flatMap|collect|reverse_each)$/;

function braceFormat(pattern: string, { args, named }: Pick<Link, 'args' | 'named'>): string {
  let next = 0;
  return pattern.replace(/\{\{|\}\}|\{(\w*)[^{}]*\}/g, (written, key?: string) => {
    if (key === undefined) return written.charAt(0);
    return textOf(/^\d*$/.test(key) ? args[key ? Number(key) : next++] : named.get(key));
  });
}

function textMethod(text: string, link: Link): Value {
  const [first, second] = link.args;
  if (link.name === 'format') return braceFormat(text, link);
  if (link.name === 'join') return Array.isArray(first) ? textsOf(first).join(text) : UNKNOWN;
  if (/^(lower|downcase|toLowerCase|ToLower\w*)$/.test(link.name)) return text.toLowerCase();
  if (/^(replaceAll|Replace|replace|gsub)$/.test(link.name) && typeof first === 'string')
    return text.replaceAll(first, () => textOf(second));
  if (/^(startswith|startsWith|start_with\?|StartsWith)$/.test(link.name) && typeof first === 'string')
    return text.startsWith(first);
  return UNKNOWN;
}

/** A method of a text, a list or a map. */
export function methodOf(receiver: Value, link: Link, invoke: Invoke): Value {
  const { name, args } = link;
  const callback = callbackOf(link);
  if (UNCHANGED.test(name)) return receiver;
  if (/^(includes|include\?|Contains)$/.test(name)) return includes(receiver, args[0]);
  if (typeof receiver === 'string') return textMethod(receiver, link);
  if (receiver instanceof Map) {
    if (LOOPS.test(name) && callback) return [...receiver].map((entry) => invoke(callback, entry));
    if (name === 'items') return [...receiver];
    if (name === 'keys' || name === 'values') return [...receiver[name]()];
    return name === 'merge'
      ? new Map([...receiver, ...link.named, ...(args[0] instanceof Map ? args[0] : [])])
      : UNKNOWN;
  }
  if (!Array.isArray(receiver)) return UNKNOWN;
  if (LOOPS.test(name) && callback) {
    const results = receiver.map((item, index) => invoke(callback, [item, index]));
    return name.startsWith('flat') ? results.flatMap(listOf) : results;
  }
  if (name === 'join') return textsOf(receiver).join(args.length > 0 ? textOf(args[0]) : ',');
  if (name === 'concat') return [...receiver, ...args.flatMap(listOf)];
  if (/^(append|push|Add|<<)$/.test(name)) return receiver.push(...args);
  return name === 'extend' ? receiver.push(...listOf(args[0])) : UNKNOWN;
}

/** A function of the standard library, by its path; undefined for any other. */
export function libraryCall(path: string, { args, named }: Link): Value {
  const [first, second] = args;
  if (/(^|\.)(dedent|cleandoc|squish)$|^(trim|str|list|tuple|sorted|reversed|collect|Object\.freeze)$/.test(path))
    return is('chain', first) ? undefined : first;
  if (path === 'dict' && args.length === 0) return named;
  if (/^(sprintf|format)$/.test(path) && typeof first === 'string') return percentFormat(first, args.slice(1));
  if (/^[sS]tring\.Format$/.test(path) && typeof first === 'string')
    return braceFormat(first, { args: args.slice(1), named });
  if (path === 'implode' && Array.isArray(second)) return textsOf(second).join(textOf(first));
  if (path === 'in_array') return includes(second, first);
  if (path === 'enumerate' && Array.isArray(first)) return first.map((item, index) => [index, item]);
  if (!(first instanceof Map)) return undefined;
  if (path === 'Object.entries') return [...first];
  return /^(Object\.keys|array_keys)$/.test(path) ? [...first.keys()] : undefined;
}
