import type { Reading } from './format.ts';
import { JSON_FORMATS, LINE_FORMATS, XML_FORMATS } from './formats.ts';
import { cutOff, malformed, Refusal, unrecognised } from './refusal.ts';
import { type ParsedJson, parseJson } from './syntax/json.ts';
import { findRoot } from './syntax/xml.ts';

/** How much of a file is looked at to tell its format. */
const HEAD = 256 * 1024;

const JSON_START = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[{\]]|$))/;
/** How Jest, Vitest, Mocha, Playwright and RSpec open a report on standard output, where other text may come first. */
const PRINTED_JSON =
  /^\{\s*"(?:num[A-Z]\w+Suites"|stats": ?\{\s*"suites"|config": ?\{\s*"(?:configFile|forbidOnly)"|version":"[\w.]+","(?:messages|seed|examples)")/m;
const PRINTED_XML = /^(?:<\?xml\b[^>]*>\s*)?<testsuites?[\s>]/m;
const REPORT_KEY =
  /"(?:testResults|fullTitle|full_description|suites|statementMap|executed_lines|elements|reportFormat|metrics)"\s*:/;

function readXml(text: string): Reading | undefined {
  const root = findRoot(text.slice(0, HEAD));
  if (!root) return undefined;
  const { name, at } = root;
  if (!name) throw cutOff('the XML ends before its first element');
  const format = XML_FORMATS.find((each) => each.recognises(name, text.slice(at, at + HEAD)));
  if (format) return format.read(text);
  const isCut =
    (name === 'coverage' || name === 'report') && !/(?:<\/(?:coverage|report)|\/)>\s*$/.test(text.slice(-200));
  throw isCut ? cutOff(`<${name}> is never closed`) : unrecognised(`it is markup with the root <${name}>`);
}

function readJson({ json, rest }: ParsedJson): Reading | undefined {
  const format = JSON_FORMATS.find((each) => each.recognises(json));
  if (!format) return undefined;
  if (/^\s*[[{]\s*["{]/.test(rest) || PRINTED_JSON.test(rest)) throw malformed('it holds more than one JSON document');
  return format.read(json);
}

function readLeadingJson(text: string, head: string): Reading | undefined {
  if (!JSON_START.test(head)) return undefined;
  let parsed: ParsedJson;
  try {
    parsed = parseJson(text);
  } catch (error) {
    // Such as a tsconfig.json with comments.
    if (error instanceof Refusal && error.code === 'REPORT_MALFORMED' && !REPORT_KEY.test(head)) return undefined;
    throw error;
  }
  return readJson(parsed);
}

/** Reads the text in the format that its content shows. */
export function readText(text: string): Reading {
  const head = text.slice(0, HEAD);
  const reading =
    readXml(text) ?? LINE_FORMATS.find((format) => format.recognises(head))?.read(text) ?? readLeadingJson(text, head);
  if (reading) return reading;

  const json = PRINTED_JSON.exec(text);
  const xml = PRINTED_XML.exec(head);
  const printed = json ? readJson(parseJson(text, json.index)) : xml && readXml(text.slice(xml.index));
  if (printed) return printed;
  if (head.includes('\0')) throw unrecognised('it is binary, or UTF-16 with no byte order mark');
  throw unrecognised(JSON_START.test(head) ? 'it is JSON of another shape' : 'it is text of another kind');
}
