import { decodeText, distinct, shorten } from '@tewip/core';
import { entriesInZip } from '../input/zip.ts';
import { malformed } from '../refusal.ts';
import { type Fields, fieldsOf, listOf, numberOf, parseJson, stringOf } from '../syntax/json.ts';
import { linesOf } from '../syntax/lines.ts';
import { lastDocument, passwordsIn } from './dom.ts';
import { elementsIn } from './elements.ts';
import type { Trace } from './model.ts';
import { bareUrl, type Secrets, secretKeeper } from './secrets.ts';

const MOST_LISTED = 20;
const LONGEST_TEXT = 4000;
const LARGEST_BODY = 65_536;
const TYPES = /^(?:[\w.]*\.)?(?:fill|type|press|insert|set|select|add ?cookies|evaluate)/i;
/** The page itself gave up on these, as when it went on to another. */
const CANCELLED = /abort|cancel/i;

function eventsIn(bytes: Uint8Array): Fields[] {
  return [...linesOf(decodeText(bytes))].flatMap(({ line, unterminated }) => {
    if (line.trim() === '' || line.startsWith('{"type":"screencast-frame"')) return [];
    // A killed browser leaves half a line.
    return unterminated && !line.trimEnd().endsWith('}') ? [] : [fieldsOf(parseJson(line).json)];
  });
}

/** Playwright puts what was typed into a step's title. */
function titleOf({ title, subtitle, apiName, params }: Fields): string {
  const whole = stringOf(title) ?? stringOf(apiName) ?? '';
  const { locator, selector, url } = fieldsOf(params);
  const action = TYPES.test(whole) ? whole.replace(/ ".*?"(?= getBy| locator\(|$)/s, '') : whole;
  const target = stringOf(locator) ?? stringOf(selector) ?? stringOf(url) ?? stringOf(subtitle) ?? '';
  const shown = url === target ? bareUrl(target) : target;
  return /^(?:Navigate|GET|POST|PUT|PATCH|DELETE|HEAD)\b/.test(action)
    ? `${action.split(' ')[0]} ${shown}`
    : `${action} ${/ (?:getBy|locator\()/.test(action) ? '' : shown}`;
}

function stepsIn(events: readonly Fields[], { scrub }: Secrets): Trace['steps'] {
  const failed = new Set(events.flatMap(({ type, error, callId }) => (type === 'after' && error ? [callId] : [])));
  const all = events.filter(({ type }) => type === 'before');
  const parents = new Set(all.map(({ parentId }) => parentId));
  const own = all.filter(
    ({ stack, callId, method }) =>
      !parents.has(callId) &&
      listOf(stack).length > 0 &&
      !/^(?:hook|fixture)/.test(`${method}`) &&
      !/^(?:hook|fixture)@/.test(`${callId}`),
  );
  const last = own.findLastIndex(({ callId }) => failed.has(callId));
  return own
    .slice(0, last < 0 ? undefined : last + 1)
    .slice(-MOST_LISTED)
    .map((step) => ({ title: shorten(scrub(titleOf(step).slice(0, LONGEST_TEXT))), failed: failed.has(step.callId) }));
}

function failedRequestsIn(exchanges: readonly Fields[], { scrub }: Secrets): Trace['failedRequests'] {
  const failed = exchanges.flatMap(({ request, response }) => {
    const [{ method, url }, { status, _failureText: failure }] = [fieldsOf(request), fieldsOf(response)];
    const code = numberOf(status) ?? 0;
    const isFailure = code >= 400 || (code <= 0 && typeof failure === 'string' && !CANCELLED.test(failure));
    if (!isFailure || `${url}`.endsWith('/favicon.ico')) return [];
    return [{ method: shorten(`${method}`, 10), url: scrub(bareUrl(`${url}`)), ...(code > 0 && { status: code }) }];
  });
  // Those of the server come first, so that a flood of missing pictures does not push them out.
  return listed(failed.toSorted((a, b) => Number((b.status ?? 500) >= 500) - Number((a.status ?? 500) >= 500)));
}

function consoleErrorsIn(events: readonly Fields[], { scrub }: Secrets): Trace['consoleErrors'] {
  const said = (text: unknown): string => shorten(scrub(`${text}`.slice(0, LONGEST_TEXT)), 300);
  const uncaught = events
    .filter(({ method }) => method === 'pageError')
    .map(({ params }) => {
      const { name = 'Error', message = 'a value was thrown' } = fieldsOf(fieldsOf(fieldsOf(params).error).error);
      return { text: said(`${name}: ${message}`), isUncaught: true };
    });
  const logged = events
    .filter(({ type, messageType }) => type === 'console' && messageType === 'error')
    .filter(({ text }) => !`${text}`.startsWith('Failed to load resource'))
    .map(({ text }) => ({ text: said(text), isUncaught: false }));
  return listed([...uncaught, ...logged]);
}

function listed<Item>(items: readonly Item[]): Item[] {
  return distinct(items).slice(0, MOST_LISTED);
}

/** The page at the last call that failed, with its frames. A hook may have gone on to another page after that. */
function pageIn(events: readonly Fields[], snapshots: readonly Fields[], secrets: Secrets): Trace['page'] {
  const failed = new Set(events.flatMap(({ error, callId }) => (error ? [callId] : [])));
  const timeOf = ({ timestamp }: Fields): number => numberOf(timestamp) ?? 0;
  const mains = snapshots.filter(({ isMainFrame }) => isMainFrame).sort((a, b) => timeOf(a) - timeOf(b));
  const main = mains.findLast(({ callId }) => failed.has(callId)) ?? mains.at(-1);
  if (!main) return undefined;
  const ofCall = snapshots.filter(({ callId, pageId }) => callId === main.callId && pageId === main.pageId);
  const elements = [...new Map(ofCall.map((each) => [each.frameId, each])).values()].flatMap((last) => {
    const own = snapshots.filter(({ frameId }) => frameId === last.frameId);
    return elementsIn(lastDocument(own.slice(0, own.indexOf(last) + 1).map(({ html }) => html)) ?? '');
  });
  return {
    url: secrets.scrub(bareUrl(stringOf(main.frameUrl) ?? '')),
    elements: elements.map((element) => ({ ...element, name: secrets.hide(element.name) })),
  };
}

function secretsIn(zip: Uint8Array, events: readonly Fields[], exchanges: readonly Fields[]): Secrets {
  const secrets = secretKeeper();
  for (const { type, params, options, snapshot } of events) {
    if (type === 'frame-snapshot') passwordsIn(fieldsOf(snapshot).html).forEach(secrets.add);
    secrets.addTyped(fieldsOf(params));
    secrets.addNamedIn([params, options]);
  }
  // The bodies that may carry a login or its answer.
  const filesOf = ({ request, response }: Fields): string[] =>
    [fieldsOf(fieldsOf(request).postData), fieldsOf(fieldsOf(response).content)]
      .filter(({ mimeType, size }) => /json|urlencoded/.test(`${mimeType}`) && (numberOf(size) ?? 0) <= LARGEST_BODY)
      .map(({ _sha1, _file }) => stringOf(_file) ?? `resources/${_sha1}`);
  const wanted = new Set(exchanges.flatMap(filesOf));
  const bodies = new Map(Object.entries(entriesInZip(zip, (name) => wanted.has(name))));
  for (const exchange of exchanges) {
    const texts = filesOf(exchange).map((name) => decodeText(bodies.get(name) ?? new Uint8Array()));
    secrets.addExchange(fieldsOf(exchange.request), fieldsOf(exchange.response), texts);
  }
  return secrets;
}

/** `hasFailed` is false for the trace of an attempt that passed. */
export function readTrace(zip: Uint8Array): { trace: Trace; hasFailed: boolean; hide: Secrets['hide'] } {
  const files = Object.entries(entriesInZip(zip, (name) => /^[^/]*\.(?:trace|network)$/.test(name)));
  if (files.length === 0) throw malformed('the zip holds no trace');
  const parts = files.map(([name, bytes]) => ({ name, events: eventsIn(bytes) }));
  const events = parts.flatMap((part) => part.events);
  const snapshotsOf = (kind: string): Fields[] =>
    events.flatMap(({ type, snapshot }) => (type === kind ? [fieldsOf(snapshot)] : []));
  const exchanges = snapshotsOf('resource-snapshot');
  const secrets = secretsIn(zip, events, exchanges);
  return {
    trace: {
      steps: stepsIn(parts.find(({ name }) => name === 'test.trace')?.events ?? [], secrets),
      failedRequests: failedRequestsIn(exchanges, secrets),
      consoleErrors: consoleErrorsIn(events, secrets),
      page: pageIn(events, snapshotsOf('frame-snapshot'), secrets),
    },
    hasFailed: events.some(({ type, error }) => type === 'error' || error),
    hide: secrets.hide,
  };
}
