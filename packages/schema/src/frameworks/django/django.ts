import { posix } from 'node:path';
import { addTo, type Tree } from '@tewip/core';
import { UnreadableSource } from '@tewip/source';
import { type Migration, unreadMigration } from '../../operation.ts';
import { keepCall, type Script, scriptReader } from '../../script/script.ts';
import { argument, is, type Link, lastLink, listOf, rootOf, textOf, textsOf, type Value } from '../../script/value.ts';
import { inOrder, type Reader } from '../reading.ts';
import { type State, tableOfModel } from './models.ts';
import { applyToModels } from './operations.ts';

type Declared = {
  script: Script;
  operations: Value;
  atomic: boolean;
  dependencies: string[];
  replaces: string[];
  runBefore: string[];
};

function appOf(tree: Tree, file: string): string {
  const folder = posix.dirname(posix.dirname(file));
  const label = /^\s+label\s*=\s*["'](\w+)/m.exec(tree.read(posix.join(folder, 'apps.py')) ?? '')?.[1];
  return label ?? posix.basename(folder === '.' ? tree.root : folder);
}

function declaredIn(script: Script): Declared {
  script.start();
  const migration = script.top.own('Migration');
  if (!is('class', migration)) throw new UnreadableSource('it has no class Migration');
  const attribute = (name: string): Value => migration.scope.own(name);
  const keys = (name: string): string[] => listOf(attribute(name)).map((each) => textsOf(each).join('.'));
  const inherited = migration.bases.find((base) => is('class', base))?.scope;
  return {
    script,
    operations: attribute('operations') ?? inherited?.own('operations'),
    atomic: (attribute('atomic') ?? inherited?.own('atomic')) !== false,
    dependencies: keys('dependencies'),
    replaces: keys('replaces'),
    runBefore: keys('run_before'),
  };
}

/** What the function of a RunPython does with SQL, the schema editor, or all the rows of a model. */
function onPythonCall(links: Link[], last: Link, script: Script, state: State): Value {
  if (last.name === 'execute' || last.name === 'executemany') return script.sql(last, argument(last, 0, 'sql'));
  if (last.name === 'alter_db_table')
    return script.add(last, { kind: 'rename-table', table: textOf(last.args[1]), to: textOf(last.args[2]) });
  if (links.length === 2 && links[0]?.name === 'schema_editor' && !last.name.startsWith('quote_'))
    return script.unknown(last);
  if (last.name === 'quote_name') return last.args[0];
  const [, model, manager, ...steps] = links;
  if (model?.name !== 'get_model' || manager?.name !== 'objects' || !/^(update|delete|bulk_update)$/.test(last.name))
    return undefined;
  const table = tableOfModel(textsOf([...model.args, ...model.named.values()]).join('.'), state);
  if (steps.some(({ name }) => /^(get|first|last|create|get_or_create)$/.test(name))) return undefined;
  const isWhole =
    last.name !== 'bulk_update' && steps.slice(0, -1).every(({ name }) => name === 'all' || name === 'using');
  const reads = [...last.named.values()].flatMap((value) =>
    lastLink(value)?.name === 'F' ? textsOf(lastLink(value)?.args) : [],
  );
  const sets = last.name === 'update' ? [...last.named.keys()] : [];
  return script.add(last, {
    kind: 'write-rows',
    verb: last.name === 'delete' ? 'delete' : 'update',
    table,
    reach: isWhole ? 'all' : 'some',
    sets,
    reads,
  });
}

function perform(operations: Value, script: Script, app: string, state: State): void {
  const inStateOnly = (listed: Value): void => {
    const { length } = script.steps;
    perform(listed, script, app, state);
    script.steps.length = length;
  };
  for (const operation of listOf(operations)) {
    const link = lastLink(operation);
    if (!link?.called)
      script.add(link ?? { statement: { line: 1, quote: '' } }, {
        kind: 'unread',
        why: 'its operations are known only when it runs',
      });
    else if (link.name === 'SeparateDatabaseAndState') {
      script.add(link);
      perform(argument(link, 0, 'database_operations'), script, app, new Map(state));
      inStateOnly(argument(link, 1, 'state_operations'));
    } else if (link.name === 'RunSQL') {
      const statements = listOf(argument(link, 0, 'sql')).filter((each) => lastLink(each)?.name !== 'noop');
      for (const each of statements) script.sql(link, Array.isArray(each) ? each[0] : each);
      inStateOnly(argument(link, 2, 'state_operations'));
    } else if (link.name === 'RunPython') {
      const code = argument(link, 0, 'code');
      script.onCall = (links, last) => onPythonCall(links, last, script, state);
      if (is('function', code)) script.machine.invokeAt(link, code, [rootOf('apps'), rootOf('schema_editor')]);
      script.onCall = keepCall;
      script.add(link, { kind: lastLink(code)?.name === 'noop' ? 'other' : 'code' });
    } else {
      const work = applyToModels(link, app, state, script.engine);
      if (work) script.add(link, ...work);
      else script.unknown(link);
    }
  }
}

export const readDjango: Reader = async (files, reading) => {
  const follow = await scriptReader('python', reading);
  const nodes = files.map((file) => {
    const [app, result] = [appOf(reading.tree, file), follow(file, declaredIn)];
    const key = `${app}.${posix.basename(file, '.py')}`;
    return 'why' in result ? { file, app, key, why: result.why } : { file, app, key, declared: result };
  });
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const before = new Map<string, string[]>();
  for (const node of nodes) {
    for (const key of node.declared?.runBefore ?? []) addTo(before, key, node.key);
    for (const key of node.declared?.replaces ?? []) if (!byKey.has(key)) byKey.set(key, node);
  }
  const ordered = inOrder(nodes, ({ key, declared }) =>
    [declared?.dependencies ?? [], declared?.replaces ?? [], before.get(key) ?? []]
      .flat()
      .flatMap((other) => byKey.get(other) ?? []),
  );
  const state: State = new Map();
  return ordered.map(({ file, app, declared, why = '' }): Migration => {
    if (!declared) return unreadMigration(file, 'django', why);
    const { script, replaces, atomic: transaction } = declared;
    const isDuplicate = replaces.length > 0 && replaces.every((key) => byKey.get(key)?.file !== file);
    const result = script.attempt(() => perform(isDuplicate ? [] : declared.operations, script, app, state));
    if (result) return unreadMigration(file, 'django', result.why);
    return { file, framework: 'django', steps: script.steps, transaction, squashed: replaces.length > 0 };
  });
};
