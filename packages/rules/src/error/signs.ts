import type { Failure } from '@tewip/importers';
import type { Kind } from '../model.ts';

export const anyOf = (...wordings: RegExp[]): RegExp => new RegExp(wordings.map(({ source }) => source).join('|'), 'i');

export const NAME_LOOKUP = anyOf(
  /\b(?:ENOTFOUND|EAI_AGAIN|ERR_NAME_NOT_RESOLVED|NS_ERROR_UNKNOWN_HOST|UnknownHostException|gaierror)\b/,
  /temporary failure in name resolution|name or service not known|nodename nor servname|no such host\b/,
  /could not (?:resolve (?:host|proxy)|translate host name)|getaddrinfo(?: for \S+)? failed|failed to lookup address/,
  /NameResolutionError|remote name could not be resolved/,
);

export const CONNECTION = anyOf(
  /\bE(?:CONNREFUSED|CONNRESET|HOSTUNREACH|NETUNREACH|TIMEDOUT|PIPE)\b|\bUND_ERR_(?:CONNECT_TIMEOUT|SOCKET)\b/,
  /\bERR_(?:CONNECTION_\w+|INTERNET_DISCONNECTED|NETWORK_CHANGED|ADDRESS_UNREACHABLE|EMPTY_RESPONSE)|NS_ERROR_(?:CONNECTION_REFUSED|NET_RESET)/,
  /connection (?:was )?(?:refused|reset|timed out|forcibly closed)|connect timed out|actively refused it/,
  /network is unreachable|no route to host|socket hang up|broken pipe|communications link failure|TypeError: fetch failed/,
  /\b(?:ConnectException|NoRouteToHostException|ConnectTimeout\w*|Connection(?:Refused|Reset)Error|NoHttpResponseException)\b/,
  /\b(?:failed|unable|could not|couldn't|can't|cannot) (?:to )?connect to\b|failed to establish a new connection/,
  /could not transfer artifact|\bunable to download https?:|cy\.visit\(\)`? failed trying to load/,
);

const STATUS = String.raw`(?:status(?:[ _]?code)?|HTTP(?: error|/[\d.]+)?|response(?: code)?|responded with|server error)(?: of| was| is)?[ :=]{1,3}`;

export const SERVER_ERROR = anyOf(
  new RegExp(String.raw`\b${STATUS}5(?:0\d|2\d)\b`),
  /\b5\d\d\W{1,3}(?:Internal Server Error|Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)/,
);

export const AUTHENTICATION = anyOf(
  new RegExp(String.raw`\b${STATUS}40[17]\b`),
  /\b401\W{1,3}(?:Unauthorized|Client Error)|authentication failed|access denied for user|login failed for user/,
  /\b(?:ExpiredToken|InvalidClientTokenId|NoCredentialsError)|unable to locate credentials|no valid credentials provided/,
);

export const FULL_DISK =
  /no space left on device|not enough space on the disk|disk quota exceeded|database or disk is full|\bENOSPC\b(?!.{0,40}watch)/i;

export const PORT_IN_USE =
  /\bEADDRINUSE\b|address already in use|port is already allocated|only one usage of each socket address|port \d+ (?:is|was) already in use|failed to bind to|\bBindException\b|is already used, make sure that nothing is running/i;

export const OUT_OF_MEMORY =
  /\bOutOfMemory(?:Error|Exception)|heap out of memory|cannot allocate memory|\bENOMEM\b|\bOOMKilled|out of memory: kill|runtime: out of memory/i;

export const BROWSER_LOST = anyOf(
  /browserType\.launch\w*: |session not created|SessionNotCreated|chrome not reachable|DevToolsActivePort/,
  /\b(?:page|target|tab) crashed|session deleted because of page crash|renderer process just crashed/,
  /failed to launch the browser process|disconnected: not connected to DevTools/,
);

export const UNFIT_MACHINE = anyOf(
  /could not find a (?:working container runtime strategy|valid Docker environment)|cannot connect to the Docker daemon/,
  /Java \d+ \(\d+\) is not supported by the current version of Byte Buddy/,
);

export const COLLISION = anyOf(
  /duplicate key|duplicate entry|unique (?:key )?constraint|unique index or primary key violation/,
  /\b(?:UniqueViolation|RecordNotUnique|DuplicateKey\w*|ER_DUP_ENTRY|EEXIST|\w+ExistsException|FileExistsError)\b/,
  /\balready exists?\b|has already been taken/,
);

export const DEADLOCK = anyOf(
  /deadlock (?:detected|found|victim)|was deadlocked on|all goroutines are asleep|\bDeadlock\w*Exception/,
  /lock wait timeout|database (?:table )?is locked|is already locked|\bSQLITE_BUSY\b|could not serialize access/,
);

export const TIME_OUT = anyOf(
  /\btimed[ -]out\b|\w*Time(?:d)?Out(?:Exception|Error|Expired)\b|Timeout::Error|deadline exceeded|deadline has elapsed/,
  /\btime-?out (?:of )?\d[\d.]* ?m?s (?:was )?exceeded|exceeded timeout of|\btimeout \(?>\d|was not invoked within the \d/,
  /(?:^|: )timeout(?:$| happened| waiting| - Async| expired)|\b(?:method|i\/o|side|read|response) timeout\b|took too long/,
  /did not (?:complete|finish) within|was not fulfilled within|maximum execution time of|execution expired/,
);

export const INTERCEPTED =
  /intercepts pointer events|element click intercepted|ElementClickIntercepted|would receive the click|is being covered by another element|because another element .{1,300} obscures it/i;

export const STALE_ELEMENT =
  /stale ?element ?reference|is not attached to the (?:DOM|page document)|detached from (?:the DOM|document)|no longer attached to the DOM|page updated (?:while|as a result of) this command|execution context was destroyed|does not exist in DOM anymore/i;

const RACE = /\bDATA RACE\b|race detected during|concurrent map (?:writes|read)|\bInterruptedException\b/;

export const ASSERTION =
  /^(?:[\w$.:\\]*(?:Assert\w*|Comparison\w*|Expectation\w*|MultipleFailures\w*|(?:Equal|True|False)Exception)\b|(?:\w*Error: )?(?:expect(?:ed)?\b|assert|Failed asserting)|Failed: DID NOT RAISE)/i;

/** Errors that a program raises against its own code. */
export const PROGRAM_ERROR = new RegExp(
  [
    String.raw`\b(?:Type|Reference|Syntax|Range|Name|Attribute|Key|Index|Value|ZeroDivision|UnboundLocal|Import|NoMethod|Argument|Recursion)Error\b(?!: (?:fetch failed|Failed to fetch))`,
    String.raw`(?:\bClassCast|IndexOutOf(?:Bounds|Range)|\bArithmetic|\bNumberFormat|\bIllegalArgument|\bUnsupportedOperation|\bInvalidCast|\bKeyNotFound|\bClassNotFound)Exception\b`,
    String.raw`\b(?:StackOverflow|NoSuchMethod|NoSuchField|NoClassDefFound|AbstractMethod|IncompatibleClassChange|UnsupportedClassVersion|ModuleNotFound)Error\b`,
    'index out of (?:range|bounds)|Cannot find module|Call to undefined',
  ].join('|'),
);

export const NULL_VALUE = /\bNull(?:Pointer|Reference)Exception\b|nil pointer dereference|unwrap\(\)` on a `None`/;

const KINDS: [Kind, RegExp[]][] = [
  ['environment', [NAME_LOOKUP, CONNECTION, FULL_DISK, PORT_IN_USE, BROWSER_LOST, UNFIT_MACHINE]],
  ['data', [COLLISION, /foreign key constraint|violates not-null constraint/i]],
  ['concurrency', [DEADLOCK, RACE, STALE_ELEMENT, INTERCEPTED]],
  ['logic_error', [ASSERTION, PROGRAM_ERROR, NULL_VALUE]],
  ['environment', [SERVER_ERROR, AUTHENTICATION, OUT_OF_MEMORY]],
  ['concurrency', [TIME_OUT]],
];

/** Words for an error that the test wanted to see, as opposed to one that it met. */
const WANTED =
  /\b(?:to (?:have )?(?:throw|raise|be thrown|be rejected|contain|include|match)|DID NOT RAISE|Expected (?:exception|test to throw)|but nothing was (?:thrown|raised)|not (?:raised|thrown))\b/i;

/** The first line that shows the sign, unless the test was asking for just that. */
export function lineWith(sign: RegExp, lines: readonly string[], failures: readonly Failure[]): string | undefined {
  if (failures.some(({ expected }) => expected !== undefined && sign.test(expected.slice(0, 2000)))) return undefined;
  return lines.find((line) => sign.test(line) && (sign === ASSERTION || !WANTED.test(line)));
}

export function kindOf(lines: readonly string[], failures: readonly Failure[]): Kind {
  const found = KINDS.find(([, signs]) => signs.some((sign) => lineWith(sign, lines, failures)));
  return found?.[0] ?? (failures.some(({ expected }) => expected !== undefined) ? 'logic_error' : 'unknown');
}
