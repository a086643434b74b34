import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { blocksIn, ROOT } from '../docs/pages.ts';
import { drifted, hubOf, SCENES, served } from '../docs/scenes.ts';
import { typed } from '../docs/shell.ts';
import { shop } from '../docs/shop.ts';
import { localModel } from '../kit/src/hosts/index.ts';
import { commit, write } from '../kit/src/index.ts';
import { installAlone, manifestIn, PUBLISHED } from './install.ts';
import { answersOfServer, EXAMPLE_ANSWERS } from './verdict.ts';

/** What an example takes for granted, as in the manual's scenes. `says` is part of what it must print. */
const EXAMPLES = {
  a2a: { says: /No test that cannot fail/ },
  access: { says: /^app\/views\/cart.html.erb 1 / },
  attest: { says: /^pass Signed/, scene: ({ root }) => typed(root, 'tewip vouch --json --out vouch.json') },
  author: { says: /^isFree .*^pays proved/ms, scene: drifted },
  connect: { says: /^$/, scene: async ({ root }) => ({ env: await hubOf(root) }) },
  core: { says: /The change touches 5 files/ },
  design: { says: /^The page says what the design says/, scene: served },
  done: { says: /^not-ready/ },
  history: { says: /^3 runs, in which 2 tests/, scene: SCENES.flaky },
  importers: { says: /^pays by card AssertionError/m },
  model: { says: /^postgres/, scene: () => localModel({ service: 'postgres' }) },
  perf: { says: /^Within its thresholds/ },
  pick: { says: /^test\/price.test.ts: /m },
  prove: { says: /^2 net \+ 5 net - 5 caught/ },
  replay: {
    says: /^1 scenario matches/,
    scene: ({ root }) => typed(root, 'tewip replay --scenarios scenarios --baselines baselines --out out --update'),
  },
  rules: { says: /^pays by card REAL_BUG/ },
  runner: { says: /^vitest run finished 4 tests/ },
  schema: { says: /^migrations\/002_note.sql .*destroys-data/ms },
  secure: {
    says: /^src\/key.js 1 /,
    scene: ({ root }) =>
      commit(root, {
        'src/key.js': `export const key = ${JSON.stringify(readFileSync(join(root, 'private.pem'), 'utf8'))};\n`,
      }),
  },
  source: { says: /^source\nmigration/ },
  standards: {
    says: /^e2e\/pay.js 1 /m,
    scene: ({ root }) => commit(root, { 'e2e/pay.js': 'sleep(1);' }),
  },
  trace: { says: /^SHOP-12 S1 / },
  triage: { says: /pays by card/ },
  verbs: { says: /^run\nNot ready/ },
  vouch: {
    says: /^test\/empty.test.js:1 works/,
    scene: ({ root }) => write(root, { 'test/empty.test.js': "test('works', () => expect(1).toBe(1));\n" }),
  },
};

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

/** The packages that code imports, and those that it names in any string, as it does to `require` or resolve one. */
function packagesIn(text) {
  const [imported, named] = [[], []];
  function visit(node) {
    const { parent } = node;
    if ((ts.isStringLiteral(node) || ts.isTemplateHead(node)) && /^[@\w]/.test(node.text) && !isBuiltin(node.text)) {
      named.push(packageOf(node.text));
      const isDynamic = parent.expression?.kind === ts.SyntaxKind.ImportKeyword || ts.isImportTypeNode(parent.parent);
      if (parent.moduleSpecifier === node || isDynamic) imported.push(packageOf(node.text));
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('code.ts', text, ts.ScriptTarget.Latest, true));
  return { imported, named };
}

/** Of the example, and of the declarations that Tewip ships. */
function typeErrorsIn(file) {
  const options = { strict: true, noEmit: true, allowJs: true, module: 'nodenext', target: 'es2023', types: ['node'] };
  const { options: parsed } = ts.convertCompilerOptionsFromJson(
    { ...options, typeRoots: ['node_modules/@types'] },
    ROOT,
  );
  const program = ts.createProgram([file], parsed);
  return program
    .getSourceFiles()
    .filter(({ fileName }) => fileName === file || fileName.includes('/@tewip/'))
    .flatMap((source) => program.getSemanticDiagnostics(source))
    .map(({ file: { fileName }, messageText }) => `${fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
}

const LIBRARIES = PUBLISHED.filter(({ name }) => name !== '@tewip/cli');

test.for(LIBRARIES)(
  '$name, installed alone, needs all that it brings, and runs its example',
  async (library, context) => {
    const project = await installAlone(library.name);
    const installed = join(project, 'node_modules', library.name);
    const { dependencies, optionalDependencies } = manifestIn(installed);
    const declared = Object.keys({ ...dependencies, ...optionalDependencies });
    const shipped = readdirSync(join(installed, 'dist'), { recursive: true }).filter((file) => /\.[jt]s$/.test(file));
    const code = shipped.map((file) => packagesIn(readFileSync(join(installed, 'dist', file), 'utf8')));
    expect.soft(code.flatMap(({ imported }) => imported).filter((name) => !declared.includes(name))).toEqual([]);
    expect.soft(declared.filter((name) => !code.some(({ named }) => named.includes(name)))).toEqual([]);
    expect(['LICENSE', 'README.md'].filter((file) => !existsSync(join(installed, file)))).toEqual([]);

    const page = `${library.path}/README.md`;
    const [isTyped, [example]] = [blocksIn(page, 'ts').length > 0, [...blocksIn(page, 'ts'), ...blocksIn(page, 'js')]];
    expect([library.name, ...declared]).toEqual(expect.arrayContaining(packagesIn(example).imported));
    const source = join(project, isTyped ? 'typed.ts' : 'plain.js');
    write(project, { [isTyped ? 'typed.ts' : 'plain.js']: example });
    expect.soft(typeErrorsIn(source)).toEqual([]);

    const script = join(project, 'example.js');
    const save = (text) => write(project, { 'example.js': ts.transpile(text, { module: 'esnext', target: 'es2023' }) });
    if (library.name === '@tewip/mcp') {
      save(example);
      expect(await answersOfServer(process.execPath, script)).toEqual(EXAMPLE_ANSWERS);
      expect(await answersOfServer(join(project, 'node_modules/.bin/tewip-mcp'))).toEqual(EXAMPLE_ANSWERS);
      return;
    }
    const [root, { says, scene }] = [shop(), EXAMPLES[library.name.replace('@tewip/', '')]];
    const { line = example, env } = (await scene?.({ root, example, context })) ?? {};
    save(line);
    const { status, stdout, stderr } = await typed(root, `node "${script}"`, env);
    expect([status, stdout], stderr).toEqual([0, expect.stringMatching(says)]);
  },
);
