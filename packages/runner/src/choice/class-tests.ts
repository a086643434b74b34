import { posix } from 'node:path';
import { addTo, literally } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import type { Run } from '../frameworks/framework.ts';
import type { Suite } from '../suite.ts';
import { type Address, type Addresser, filesAt } from './address.ts';

type Read = (path: string) => string | undefined;

/** With no `method`, all of the class. */
export type Selector = { className: string; method?: string | undefined };

const CLASS = /\b(?:class|object|record|type)\s+([\p{L}_][\p{L}\d_]*)/gu;
const CLASS_NAME = /^[\p{L}_][\p{L}\d_.$+]*$/u;

type Declared = { file: string; namespace: string };

const declarations = new WeakMap<Suite, Map<string, Declared[]>>();

function namespaceIn(text: string): string {
  return /^\s*(?:<\?php\s+)?(?:package|namespace)\s+([\w.\\]+)/im.exec(text)?.[1]?.replaceAll('\\', '.') ?? '';
}

function classesIn(text: string): string[] {
  return [...text.matchAll(CLASS)].map(([, name = '']) => name);
}

/** The test files that declare the outermost class of this full name. */
function filesOfClass(className: string, suite: Suite, read: Read): string[] {
  const known = declarations.get(suite) ?? new Map<string, Declared[]>();
  for (const file of declarations.has(suite) ? [] : suite.testFiles) {
    const text = read(file) ?? '';
    for (const name of new Set(classesIn(text))) addTo(known, name, { file, namespace: namespaceIn(text) });
  }
  declarations.set(suite, known);
  const parts = className.replace(/[$+(].*/, '').split('.');
  const name = parts.pop() ?? '';
  const found = (known.get(name) ?? []).filter(({ namespace }) => namespace === parts.join('.'));
  const named = found.filter(({ file }) => posix.parse(file).name === name);
  return (named.length > 0 ? named : found).map(({ file }) => file);
}

/** For runners whose tests are the methods of classes. */
export const classAddress: Addresser = ({ suite: outer, name, file }, suite, read) => {
  const className = (outer.at(-1) ?? '').replace(/::.*/, '').replaceAll('\\', '.');
  const declaring = filesOfClass(className, suite, read);
  const own = filesAt(file, suite).filter((each) => declaring.length === 0 || declaring.includes(each));
  const [gatherer = ''] = outer;
  // A JUnit suite may gather a library's tests, which only it can start.
  const gathering = declaring.length === 0 ? filesOfClass(gatherer, suite, read) : [];
  if (gathering.length > 0) return { files: gathering, groups: [gatherer, className], name };
  return { files: own.length > 0 ? own : declaring, groups: [className], name };
};

/** Gives a result the file of its class, where that is one file. */
export function classLocator({ suite, read }: Run): (test: TestCase) => TestCase {
  return (test) => {
    const [file, ...others] = classAddress(test, suite, read).files;
    return file && others.length === 0 ? { ...test, file } : test;
  };
}

/** A display name, or the label of a row of data, cannot be told to the runner, so it takes the whole class. */
function selectorOf({ groups: [className = ''], name, files }: Address, read: Read): Selector {
  const method = /^([\p{L}_][\p{L}\d_]*)(?: ?[([{]|$)/u.exec(name)?.[1];
  const declares = new RegExp(`\\b(void|fun|def|Task|Sub)\\s+${literally(method ?? '')}\\s*[(<]`, 'u');
  return { className, method: method && files.some((file) => declares.test(read(file) ?? '')) ? method : undefined };
}

/** What the run is narrowed to. Undefined for everything. */
export function selectorsOf({ tests, chosenFiles, read }: Run): Selector[] | undefined {
  const selectors = tests?.map((test) => selectorOf(test, read));
  if (selectors?.every(({ className }) => CLASS_NAME.test(className))) return selectors;
  return chosenFiles?.flatMap((file) => {
    const text = read(file) ?? '';
    return classesIn(text).map((name) => ({ className: [namespaceIn(text), name].filter(Boolean).join('.') }));
  });
}
