import type { Tree } from '@tewip/core';
import { type TestLanguage, testLanguageOf } from '../language.ts';
import { UnreadableSource, unlessTooDeep } from '../syntax/unreadable.ts';
import type { Adapter, TestCase } from './model.ts';
import { Module, type Project } from './module.ts';

const ADAPTERS: Record<TestLanguage, () => Promise<Adapter>> = {
  javascript: async () => (await import('./javascript/adapter.ts')).javascript,
  python: async () => (await import('./python/adapter.ts')).python,
  go: async () => (await import('./go/adapter.ts')).go,
  java: async () => (await import('./java/adapter.ts')).java,
  kotlin: async () => (await import('./kotlin/adapter.ts')).kotlin,
  scala: async () => (await import('./scala/adapter.ts')).scala,
  csharp: async () => (await import('./csharp/adapter.ts')).csharp,
  ruby: async () => (await import('./ruby/adapter.ts')).ruby,
  php: async () => (await import('./php/adapter.ts')).php,
  rust: async () => (await import('./rust/adapter.ts')).rust,
};

async function openProject(tree: Tree, language: TestLanguage): Promise<(file: string) => TestCase[]> {
  const adapter = await ADAPTERS[language]();
  const parse = await adapter.loadParser();
  // Only files that others ask for are kept, so memory does not grow with the number of test files.
  const shared = new Map<string, Module | undefined>();
  const project: Project = { tree, language, adapter, open };

  function read(file: string): Module {
    const text = tree.read(file);
    if (text === undefined) throw new UnreadableSource(tree.has(file) ? 'it is over 4 MiB' : 'there is no such file');
    return unlessTooDeep(() => new Module(project, file, text, parse(file, text)));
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

  return (file) => adapter.findTests((adapter.siblings ? open(file) : shared.get(file)) ?? read(file));
}

/** Gives a function that finds the tests of a file, in source order, or rejects with UnreadableSource. */
export function testReader(tree: Tree): (file: string) => Promise<TestCase[]> {
  const projects = new Map<TestLanguage, ReturnType<typeof openProject>>();
  return async (file) => {
    const language = testLanguageOf(file);
    if (!language) throw new UnreadableSource('Tewip does not parse this language');
    const project = projects.get(language) ?? openProject(tree, language);
    projects.set(language, project);
    return (await project)(file);
  };
}
