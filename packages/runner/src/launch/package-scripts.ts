import { posix } from 'node:path';
import { globMatcher, type Tree } from '@tewip/core';
import { readSettings, settingAt } from '@tewip/source';
import { inFolder } from '../folders.ts';
import type { Word } from '../suite.ts';
import { stepsOf, textsOf } from './shell.ts';
import { programName, type Unwrapped, unwrap } from './wrappers.ts';

/** A command of a script, after the scripts that it calls have been put in their place. */
export type Command = Unwrapped & {
  line: string;
  dir: string;
  /** The innermost script that holds it. */
  script: string;
  /** What `env` holds that `line` does not set itself. */
  inherited: Record<string, Word>;
  onlyAfterFailure: boolean;
};

type Scope = { dir: string; env: Record<string, Word>; callers: string[]; underNyc: boolean; requires: string[] };

const manifests = new WeakMap<Tree, Map<string, unknown>>();

export function manifestAt(tree: Tree, dir: string): unknown {
  const known = manifests.get(tree) ?? new Map<string, unknown>();
  manifests.set(tree, known);
  if (!known.has(dir)) known.set(dir, readSettings(tree, inFolder(dir, 'package.json')));
  return known.get(dir);
}

export function scriptAt(tree: Tree, dir: string, name: string): string | undefined {
  const script = settingAt(manifestAt(tree, dir), 'scripts', name);
  return typeof script === 'string' ? script : undefined;
}

/** The scripts of the same package that a command runs, and the arguments that it hands them. */
function scriptsCalled(tree: Tree, dir: string, words: readonly Word[]): { names: string[]; args: Word[] } | undefined {
  const [first, ...rest] = textsOf(words);
  const program = programName(first);
  const all = Object.keys(settingAt(manifestAt(tree, dir), 'scripts') ?? {});
  const matching = (glob: string): string[] => {
    const matches = globMatcher([glob.replaceAll(':', '/')]);
    const depth = (name: string): number => name.split(':').length;
    return all.filter(
      (name) => matches(name.replaceAll(':', '/')) && (glob.includes('**') || depth(name) === depth(glob)),
    );
  };
  if (/^(run-[sp]|npm-run-all2?)$/.test(program)) {
    return { names: rest.filter((word) => !word.startsWith('-')).flatMap(matching), args: [] };
  }
  if (program === 'concurrently') {
    const names = rest.flatMap((word) => /^(?:npm|pnpm|yarn)(?::| run | )(\S+)$/.exec(word)?.[1] ?? []);
    return names.length > 0 ? { names: names.flatMap(matching), args: [] } : undefined;
  }
  const isManager = /^(npm|pnpm|yarn)$/.test(program) || /^(bun run|node --run)$/.test(`${program} ${rest[0]}`);
  const isFiller = (word: string): boolean => /^(run|run-script|--run|-s|--silent|--if-present)$/.test(word);
  const at = rest.findIndex((word) => !isFiller(word));
  const name = rest[at] === 't' ? 'test' : (rest[at] ?? '');
  const elsewhere = rest.some((word) => /^(-ws?|--workspaces?|--prefix|-r|--recursive|--filter)(=|$)/.test(word));
  if (!isManager || !all.includes(name) || (elsewhere && !rest.includes('--'))) return undefined;
  const args = words.slice(at + 2).filter((word) => word.text !== '--' && !isFiller(word.text));
  return { names: [name], args };
}

function commandsIn(tree: Tree, line: string, args: readonly Word[], outer: Scope): Command[] {
  const scope = { ...outer };
  const steps = stepsOf(line);
  return steps.flatMap((step, index): Command[] => {
    const added = index === steps.length - 1 ? args : [];
    const own = unwrap([...step.words, ...added]);
    const env = { ...scope.env, ...own.env };
    const [program, target] = textsOf(own.words);
    if (step.words.length > 0 && own.words.length === 0) scope.env = env;
    else if (program === 'cd' && target) scope.dir = inFolder(scope.dir, target);
    else {
      const wrapping = {
        env,
        underNyc: scope.underNyc || own.underNyc,
        requires: [...scope.requires, ...own.requires],
      };
      const called = step.onlyAfterFailure ? undefined : scriptsCalled(tree, scope.dir, own.words);
      if (called) return called.names.flatMap((name) => commandsOf(tree, name, called.args, { ...scope, ...wrapping }));
      const written = [step.line, ...added.map((word) => word.raw ?? JSON.stringify(word.text))].join(' ');
      // `yarn jest` finds a program, as npx does.
      const words = /^(yarn|pnpm)$/.test(program ?? '') ? own.words.slice(target === 'run' ? 2 : 1) : own.words;
      const script = posix.basename(scope.callers.at(-1) ?? '');
      return [{ ...step, ...wrapping, line: written, words, dir: scope.dir, script, inherited: scope.env }];
    }
    return [];
  });
}

function commandsOf(tree: Tree, name: string, args: readonly Word[], scope: Scope): Command[] {
  return [`pre${name}`, name, `post${name}`].flatMap((each) => {
    const [script, caller] = [scriptAt(tree, scope.dir, each), `${scope.dir}/${each}`];
    if (script === undefined || scope.callers.includes(caller)) return [];
    return commandsIn(tree, script, each === name ? args : [], { ...scope, callers: [...scope.callers, caller] });
  });
}

/** What a line would run in `dir`, in order. */
export function commandsOfLine(tree: Tree, dir: string, line: string): Command[] {
  return commandsIn(tree, line, [], { dir, env: {}, callers: [], underNyc: false, requires: [] });
}
