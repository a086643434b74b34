import { words } from '../markup/tags.ts';
import { pastCode, STRINGS } from './code.ts';
import { type Construct, comment, type Has, type Hole, past, printing } from './holes.ts';

const FLOW = words(
  'if unless for with case switch autoescape spaceless ifequal ifnotequal ifchanged asyncEach verbatim',
);
const TURNS = words('else elif elsif elseif when empty');
const SILENT = words('load extends import from use assign do csrf_token break continue');
const NOT_MARKUP = words('comment doc schema javascript stylesheet');

function statement(text: string, start: number, from: number, has: Has): Hole {
  const name = /^[-+~]?\s*([\w#]*)/.exec(text.slice(from, from + 200))?.[1] ?? '';
  // Liquid's comments are prose, in which a quote starts no string.
  const isProse = name === '#' || name === 'liquid';
  const end = isProse ? past(text, '%}', start, from) : pastCode(text, '%}', start, from, STRINGS);
  const endTag = new RegExp(`\\{%[-+~]?\\s*end${name}\\b[^%]*%\\}`);
  if (NOT_MARKUP.has(name)) return { start, end: past(text, endTag, start, end), prints: false };
  // Another engine, in the browser, may yet fill in what stands there.
  if (name === 'raw') return { start, end: past(text, endTag, start, end), prints: true };
  if (name.startsWith('end')) return { start, end, prints: false, block: 'closes' };
  if (FLOW.has(name)) return { start, end, prints: false, block: 'opens' };
  if (TURNS.has(name)) return { start, end, prints: false, block: 'turns' };
  if (SILENT.has(name) || name === '#') return { start, end, prints: false };
  const code = text.slice(from, end);
  if (name === 'set' && code.includes('=')) return { start, end, prints: false };
  const isShortBlock = name === 'block' && /block\s+\w+\s+(?!scoped|required)[^-\s%]/.test(code);
  const wraps = !isShortBlock && (has(`end${name} `) || has(`end${name}%`));
  return { start, end, prints: true, block: wraps ? 'wraps' : undefined };
}

export const JINJA_STATEMENTS: Construct[] = [comment('\\{#', '#}'), { opener: '\\{%', read: statement }];

/** Jinja, Twig, Nunjucks and Django. */
export const JINJA: Construct[] = [
  ...JINJA_STATEMENTS,
  {
    opener: '\\{\\{',
    read: (text, start, from) => ({ start, end: pastCode(text, '}}', start, from, STRINGS), prints: true }),
  },
];

/** Liquid has no `{#`, and ends an output at the first `}}`. */
export const LIQUID: Construct[] = [{ opener: '\\{%', read: statement }, printing('\\{\\{', '}}')];
