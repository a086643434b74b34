import type { Tree } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { firstFile, inFolder } from '../folders.ts';
import type { Framework } from '../frameworks/framework.ts';
import { FRAMEWORKS } from '../frameworks/list.ts';
import type { Launch, Word } from '../suite.ts';
import { type Command, commandsOfLine, manifestAt } from './package-scripts.ts';
import { inShell, textsOf } from './shell.ts';
import { programName } from './wrappers.ts';

/** With no `framework`, the launch is a line for the shell. */
export type Found = { framework?: Framework; dir: string; launch: Launch };

const LINTER =
  /^(eslint|eslint_d|prettier|biome|oxlint|oxfmt|xo|standard|semistandard|ts-standard|jshint|jscs|tslint|stylelint|dprint|knip|publint|attw|tsd|tstyche|dtslint|flow|depcheck|madge|markdownlint(-cli2)?|remark|cspell|size-limit|audit|commitlint|svelte-check|ls-engines|installed-check|ruff|mypy|flake8|black|golangci-lint)$/;
const LINT_SCRIPT =
  /(^|[:_-])(pre|post)?((es)?lint|format|fmt|prettier|style|spell(check)?|type-?check|check-?types|types)($|[:_-])/;
/** These start the command that follows them. */
const PASSES_ON =
  /^(node|tsx|ts-node|babel-node|dotenv|dotenvx|env-cmd|xvfb-run|xvfb-maybe|uv|poetry|pdm|pipenv|hatch)$/;
const DELEGATES = /^(turbo|nx|lerna|wireit|workspaces?|-r|--recursive|--filter|-F|-ws?|--workspaces?)(=|$)/;

function isLinter({ words, script }: Command): boolean {
  const [first, ...args] = textsOf(words);
  const program = programName(first);
  const checksTypes = /^(vue-)?tsc$|^tsgo$/.test(program) && args.some((arg) => /^--noEmit$/i.test(arg));
  const isNamedSo = (name: string): boolean => LINT_SCRIPT.test(name) && !/build|gen/.test(name);
  return LINTER.test(program) || checksTypes || isNamedSo(script) || (first === 'go' && args[0] === 'vet');
}

/** Modules that nyc loads first, such as ts-node/register, are still needed without it. */
function preloadsOf(tree: Tree, command: Command): string[] {
  if (!command.underNyc) return [];
  const file = firstFile(tree, command.dir, ['.nycrc', '.nycrc.json', '.nycrc.yml', '.nycrc.yaml', 'nyc.config.js']);
  const settings = file ? readSettings(tree, file) : settingAt(manifestAt(tree, command.dir), 'nyc');
  return [...command.requires, ...stringsIn(settingAt(settings, 'require'))];
}

function runnerIn(tree: Tree, command: Command): { framework: Framework; program: Word[]; args: Word[] } | undefined {
  const words = textsOf(command.words);
  const starts = PASSES_ON.test(programName(words[0])) ? words.keys() : [0];
  for (const start of command.onlyAfterFailure ? [] : starts) {
    for (const framework of FRAMEWORKS) {
      const length = framework.recognise(words.slice(start), (path) => tree.read(inFolder(command.dir, path)));
      if (length === undefined) continue;
      const preloads =
        framework.name === 'mocha' ? preloadsOf(tree, command).map((name) => ({ text: `--require=${name}` })) : [];
      const [program, args] = [command.words.slice(0, start + length), command.words.slice(start + length)];
      return { framework, program, args: [...preloads, ...args] };
    }
  }
  return undefined;
}

function beforeOf(commands: readonly Command[]): Launch['before'] {
  return commands.map(({ line, dir, inherited }) => ({ line, dir, env: inherited }));
}

export function shellLaunch(line: string, from: string): Launch {
  return { before: [], env: {}, program: inShell(line).map((text) => ({ text })), args: [], from, stepsLeftOut: [] };
}

/** Whether a line only has the packages of a workspace run their own scripts. */
export function onlyDelegates(tree: Tree, dir: string, line: string): boolean {
  return commandsOfLine(tree, dir, line).some(({ words }) => textsOf(words).some((word) => DELEGATES.test(word)));
}

/**
 * One launch for each runner that a line starts, with the build steps since the runner before it.
 * If it starts none that is known, its last step that is no linter is taken for the runner.
 */
export function launchesOf(tree: Tree, dir: string, line: string, from?: string): Found[] {
  const commands = commandsOfLine(tree, dir, line).map((command) => ({ ...command, runner: runnerIn(tree, command) }));
  const needed = commands.filter((command) => command.runner || !(command.onlyAfterFailure || isLinter(command)));
  const isMain = (command: Command): boolean => !command.script.startsWith('post');
  const last = needed.findLast((command) => command.runner) ?? needed.findLast(isMain);
  const kept = last ? needed.slice(0, needed.indexOf(last) + 1) : [];
  const stepsLeftOut = commands.filter((command) => !kept.includes(command)).map((command) => command.line);
  const found: Found[] = [];
  let steps: Command[] = [];
  for (const command of kept) {
    const { runner } = command;
    const shared = { before: beforeOf(steps), stepsLeftOut, ...(from && { from }) };
    if (runner) {
      const launch = { ...shared, env: command.env, program: runner.program, args: runner.args };
      found.push({ framework: runner.framework, dir: command.dir, launch });
    } else if (command === last) {
      found.push({
        dir: command.dir,
        launch: { ...shellLaunch(command.line, from ?? ''), ...shared, env: command.inherited },
      });
    }
    steps = runner ? [] : [...steps, command];
  }
  return found;
}
