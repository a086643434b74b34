import type { Tree } from '@tewip/core';
import { type Language, languageOf } from '../language.ts';
import { UnreadableSource } from '../syntax/unreadable.ts';
import { go } from './go/adapter.ts';
import { javascript } from './javascript/adapter.ts';
import type { Adapter, TestCase } from './model.ts';
import { Module, type Project } from './module.ts';
import { python } from './python/adapter.ts';

const ADAPTERS: Record<Language, Adapter> = { javascript, python, go };

async function openProject(tree: Tree, adapter: Adapter): Promise<(file: string) => Module> {
  const parse = await adapter.loadParser();
  // Only files that others ask for are kept, so memory does not grow with the number of test files.
  const shared = new Map<string, Module | undefined>();
  const project: Project = { tree, adapter, open };

  function read(file: string): Module {
    const text = tree.read(file);
    if (text === undefined) throw new UnreadableSource(tree.has(file) ? 'it is over 4 MiB' : 'there is no such file');
    try {
      return new Module(project, file, text, parse(file, text));
    } catch (error) {
      throw error instanceof RangeError ? new UnreadableSource('it is nested too deeply') : error;
    }
  }

  function open(file: string): Module | undefined {
    if (!shared.has(file)) {
      try {
        shared.set(file, read(file));
      } catch (error) {
        if (!(error instanceof UnreadableSource)) throw error;
        shared.set(file, undefined);
      }
    }
    return shared.get(file);
  }

  return (file) => (adapter.siblings ? open(file) : shared.get(file)) ?? read(file);
}

/** Gives a function that finds the tests of a file, in source order, or rejects with UnreadableSource. */
export function testReader(tree: Tree): (file: string) => Promise<TestCase[]> {
  const projects = new Map<Adapter, ReturnType<typeof openProject>>();
  return async (file) => {
    const language = languageOf(file);
    const adapter = language && ADAPTERS[language];
    if (!adapter) throw new UnreadableSource('Tewip does not parse this language');
    const project = projects.get(adapter) ?? openProject(tree, adapter);
    projects.set(adapter, project);
    return adapter.findTests((await project)(file));
  };
}
