import { type Blind, type Link, lineAt, linked, READS_FILES, type Reader, STARTS_PROGRAM } from '../links.ts';
import { cached, folderOf, mentionsIn, nameOf, type Project, pathFrom, upFrom } from '../project.ts';
import { requestsIn } from './requests.ts';
import { resolverOf } from './resolve.ts';
import { usesOnlyTypesOf } from './type-use.ts';

const modules = (list: string): RegExp => new RegExp(`^(node:)?(${list.trim().split(/\s+/).join('|')})(/|$)`);

const REACHING: [RegExp, string][] = [
  [
    modules(`child_process cluster worker_threads execa cross-spawn nano-spawn tinyexec shelljs zx node-pty spawn-command
      @npmcli/promise-spawn @actions/exec simple-git piscina tinypool workerpool jest-worker testcontainers nixt
      cli-testing-library`),
    STARTS_PROGRAM,
  ],
  [
    modules(`playwright playwright-core @playwright puppeteer puppeteer-core selenium-webdriver webdriverio cypress
      @vitest/browser vitest/browser @nuxt/test-utils`),
    'drives a browser',
  ],
  [
    modules(`fs fs-extra graceful-fs fs-jetpack mz glob globby fast-glob tinyglobby tiny-glob fdir readdirp klaw
      klaw-sync walk-sync chokidar find-up read-pkg read-pkg-up load-json-file dotenv config cosmiconfig lilconfig c12
      @graphql-tools/load-files ejs pug nunjucks sass less`),
    READS_FILES,
  ],
  [
    modules(`vm jiti tsx ts-node import-fresh import-from import-cwd require-dir require-all require-directory
      @fastify/autoload esbuild vite vitest/node rollup rolldown webpack @rspack/core typescript ts-morph tsd eslint madge
      dependency-cruiser knex typeorm umzug @mikro-orm awilix @adonisjs egg-mock sails wrangler miniflare`),
    'can load or compile any file',
  ],
];

const BY_KIND = { value: 'use', types: 'types', maybe: 'mention' } as const;

export function javascript(project: Project): Reader {
  const resolve = resolverOf(project);
  const reachOf = cached((specifier) => REACHING.find(([pattern]) => pattern.test(specifier))?.[1]);
  return {
    read(file, text) {
      const { requests, blind: seen, rest } = requestsIn(file, text);
      const links: Link[] = [];
      const folder = folderOf(file);
      let blind: Blind | undefined = seen;
      for (const { specifier, kind } of requests) {
        const files = resolve(folder, specifier);
        for (const to of files ?? []) links.push({ to, by: BY_KIND[kind] });
        if (kind !== 'value' || blind) continue;
        const does = files
          ? specifier[0] !== '.' && reachOf(specifier)
          : 'imports what Tewip cannot find among the files';
        if (does && !usesOnlyTypesOf(file, text, specifier))
          blind = { why: `${does} (${specifier})`, line: lineOf(text, specifier), reaches: 'anything' };
      }
      return { links: links.concat(mentionsIn(project, file, rest)), blind };
    },
    loadedFor(test) {
      const snapshots = [
        pathFrom(folderOf(test), `__snapshots__/${nameOf(test)}.snap`),
        `${test}.snapshot`,
        `${test}.snap`,
      ];
      const environment = /@(?:jest|vitest)-environment +(\S+)/.exec(project.tree.read(test) ?? '')?.[1];
      const folders = environment ? upFrom(folderOf(test)) : [];
      const own = folders.flatMap((folder) => resolve(folder, environment?.replace('<rootDir>', '.') ?? '') ?? []);
      return linked('use', [...snapshots.filter(project.tree.has), ...own]);
    },
  };
}

function lineOf(text: string, specifier: string): number {
  return lineAt(text, Math.max(...["'", '"'].map((quote) => text.indexOf(quote + specifier + quote))));
}
