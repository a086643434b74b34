import { AUTHENTICATION, CONNECTION, NAME_LOOKUP, SERVER_ERROR } from '../error/signs.ts';
import { type Facts, hasPassed } from '../facts.ts';
import { bySign, isAbout, type Match, type Rule } from '../rule.ts';

const HOST =
  /(?:ENOTFOUND |EAI_AGAIN |UnknownHostException: |lookup |resolve host: |resolve '|host name "|getaddrinfo for |host='|known\.? \(|connection to |ERR_NAME_NOT_RESOLVED at \w+:\/\/)([a-z\d][\w.-]{0,252})/i;
/** Names that the project's own files define, that never resolve, or that were built from a missing value. */
const NOT_ANOTHER_HOST =
  /^[^.]*$|\.(?:local|localhost|localdomain|internal|svc|test|invalid|example|\d+)$|\b(?:undefined|null|none|nil)\b/i;
const SUBJECT =
  /\b(?:dns|host\w*|resol\w+|lookup|offline|unreachable|network|errors?|fail\w*|retr\w+|invalid|unknown)\b/i;

function beyondReach(facts: Facts, host: string): string | undefined {
  const { changeMentions, past } = facts;
  if (!changeMentions || facts.isAssertion || NOT_ANOTHER_HOST.test(host) || isAbout(facts, SUBJECT)) return undefined;
  if (past.length > 0 && !past.some(hasPassed)) return undefined;
  // A name may be put together from parts.
  const parts = host.split('.').slice(0, -1);
  const isMentioned = [host, ...parts].some((part) => part !== 'www' && changeMentions(part));
  return isMentioned ? undefined : `The change does not mention ${host}, whose name did not resolve.`;
}

function failedLookup(facts: Facts): Match | undefined {
  const line = facts.quote(NAME_LOOKUP);
  if (!line) return undefined;
  const host = HOST.exec(facts.lines.filter((each) => NAME_LOOKUP.test(each)).join('\n'))?.[1];
  return {
    confidence: 0.8,
    cause: `${host ? `the name ${host}` : "a host's name"} did not resolve`,
    evidence: [line],
    next: "Check the name's spelling and the machine's DNS, or stub the call.",
    beyondReach: host && beyondReach(facts, host),
  };
}

const failedConnection = bySign(CONNECTION, {
  confidence: 0.8,
  cause: 'a connection was refused or lost',
  next: 'Check that the service is up before the tests start, and read its log: the change may have crashed it.',
});

const serverError = bySign(SERVER_ERROR, {
  confidence: 0.3,
  cause: 'a server answered with an error of its own',
  next: "Read the server's log for that request.",
});

const failedLogin = bySign(AUTHENTICATION, {
  confidence: 0.4,
  cause: 'a service refused its credentials',
  next: 'Check that the job has its secrets, and that they have not expired.',
});

export const envNetwork: Rule = {
  name: 'env-network',
  category: 'ENV',
  looks: ['error', 'failed connection or login'],
  judge: (facts) =>
    failedLookup(facts) ??
    failedConnection(facts) ??
    // A status that an assertion rejects is the very behaviour under test.
    (facts.isAssertion ? undefined : (serverError(facts) ?? failedLogin(facts))),
};
