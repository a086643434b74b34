import { withoutCredentials } from './render/credentials.ts';

const SECRET_VARIABLE = /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|WEBHOOK|(?<!PROJECT_)KEY$|_PAT$|_PASS$/i;
const SHORTEST_SECRET = 8;
const GONE = '[credential]';
const ASSIGNS = String.raw`\\?['"]?\]?[ \t]{0,4}(?::[ \t]?str(?:ing)?[ \t]?=|=>|:=|[:=](?!=))[ \t]{0,4}`;
const NAME = `(?:passw(?:or)?d|passphrase|_pass|(?<=;)pwd|secret|token|zsessionid|(?:api|access|account|private|secret|signing)[_-]?key(?:_base)?)${ASSIGNS}`;
const HEADER = String.raw`(?:authorization|cookie)\\?['"]?(?::| ?=>)[ \t]{0,4}`;

const ANYWHERE: [RegExp, string][] = [
  [/(:\/\/[^\s:/@'"`]{0,100}:)[^\s/'"`]{1,200}(?=@)/g, `$1${GONE}`],
  // A password may hold a slash that nobody escaped. A port, a drive or a variable before a path does not count.
  [/(:\/\/[^\s:/@'"`]{1,100}:)(?!\d*\/|[$%{])[^\s@'"`]{1,200}(?=@[\w[])/g, `$1${GONE}`],
  // A token may stand in an address with no user.
  [/(?<=:\/\/)[\w-]{16,200}(?=@)/g, GONE],
  [/(?<![\w-])eyJ[\w-]{8,4000}\.[\w-]{8,4000}\.[\w-]*/g, GONE],
  [/\b([Bb]earer|Basic|(?<=['"`])Token) (?=[\w.~+/=-]{0,200}[\d=])[\w.~+/=-]{8,}/g, `$1 ${GONE}`],
  [/(<(?:password|secret|token)>)[^\s<{]{1,200}(?=<\/)/gi, `$1${GONE}`],
];

/** In code, the same names mostly stand before variables and types. */
const IN_CODE: [RegExp, string][] = [
  [new RegExp(String.raw`(${NAME}[br]?['"\`])(?=[^\s'"\`]{0,200}\d)[^\s'"\`]{8,}`, 'gi'), `$1${GONE}`],
  // Settings files need no quotes. No variable's name mixes digits and letters so.
  [new RegExp(String.raw`(${NAME})(?=\S{0,200}\d[a-z]{1,50}\d)[\w+/=-]{16,200}$`, 'gim'), `$1${GONE}`],
  [/([?&][\w-]{0,40}(?:token|key|secret|sig|signature|password)=)[\w%.~+/-]{12,}/gi, `$1${GONE}`],
];

const IN_OUTPUT: [RegExp, string][] = [
  // A word that was cut short may be the start of a credential, which no form would know.
  [/(?<![\w+/=-])[\w+/=-]{12,}(?=…)/g, ''],
  [/(?<=[\w/\]])\?(?=[\w%.[\]-]{1,100}=)[^\s'"`<>)]*/g, ''],
  [/(?<=:\/\/[^\s'"`<>]{1,300})[?#][^\s'"`<>)]+/g, ''],
  // A header's value is a list, a string, or the rest of its line.
  [
    new RegExp(String.raw`\b(${HEADER})(?:\[[^\]]{1,4000}\]|(["'])(?:\\.|(?!\2)[^\\\n]){1,4000}\2|.+)`, 'gi'),
    `$1${GONE}`,
  ],
  [
    new RegExp(
      String.raw`(${NAME}|--(?:password|token|api-key) )(?:b?(["'])(?:\\.|(?!\2)[^\\\n]){1,200}\2|\\?['"]?[^\s'"\\,;&]+)`,
      'gi',
    ),
    `$1${GONE}`,
  ],
];

/** The values of the variables whose names say that they are secret, as they are and as an address spells them. */
export function secretsIn(variables: NodeJS.ProcessEnv): string[] {
  return Object.entries(variables)
    .flatMap(([name, value = '']) => (SECRET_VARIABLE.test(name) ? value.trim() : []))
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(secret)]);
}

function scrub(text: string, secrets: readonly string[], more: readonly [RegExp, string][]): string {
  // One secret may be the start of another.
  const longestFirst = secrets.toSorted((a, b) => b.length - a.length);
  const known = longestFirst.reduce((rest, secret) => rest.replaceAll(secret, GONE), text);
  return [...ANYWHERE, ...more].reduce((rest, [form, by]) => rest.replace(form, by), withoutCredentials(known));
}

/** For what a run printed or a person typed: loses credentials and query strings. */
export function scrubOutput(text: string, secrets: readonly string[]): string {
  return scrub(text, secrets, IN_OUTPUT);
}

/** For source, which a patch must match, and for prose: loses credentials only. */
export function scrubCode(text: string, secrets: readonly string[]): string {
  return scrub(text, secrets, IN_CODE);
}
