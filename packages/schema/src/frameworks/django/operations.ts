import type { Engine, Operation } from '../../operation.ts';
import { argument, type Link, lastLink, mapOf, maybeText, textOf } from '../../script/value.ts';
import { ModelChange, type State } from './models.ts';

const NO_SQL =
  /^(\w*Extension|(Create|Remove)Collation|AlterModel(Managers|TableComment)|RenameIndex|AlterConstraint)$/;

function workOf(link: Link, change: ModelChange, app: string): Operation[] | undefined {
  const { table, model } = change;
  const name = textOf(argument(link, 1, 'name', 'old_name'));
  const made = lastLink(argument(link, link.name.endsWith('Field') ? 2 : 1, 'field', 'index', 'constraint'));
  const concurrently = link.name.endsWith('Concurrently');
  switch (link.name.replace(/Concurrently$|NotValid$/, '')) {
    case 'CreateModel':
      return change.create(link);
    case 'DeleteModel':
      change.state.delete(change.key);
      return [{ kind: 'drop-table', table, model: model.name }];
    case 'RenameModel': {
      const newName = textOf(argument(link, 1, 'new_name'));
      return change.moveTo(`${app}.${newName}`.toLowerCase(), { name: newName });
    }
    case 'AlterModelTable':
      return change.moveTo(change.key, { dbTable: maybeText(argument(link, 1, 'table')) });
    case 'AlterModelOptions':
      if (mapOf(argument(link, 1, 'options')).get('managed') === false) change.update({ isVirtual: true });
      return [];
    case 'AlterUniqueTogether':
      return change.alterTogether('unique_together', argument(link, 1, 'unique_together'));
    case 'AlterIndexTogether':
      return change.alterTogether('index_together', argument(link, 1, 'index_together'));
    case 'AlterOrderWithRespectTo': {
      if (argument(link, 1, 'order_with_respect_to') === null) return change.removeField('_order');
      const field = { ...link, name: 'IntegerField', named: new Map([['default', 0]]) };
      return model.fields.has('_order') ? [] : change.addField('_order', field);
    }
    case 'AddField':
      return made && change.addField(name, made);
    case 'AlterField':
      return made && change.alterField(name, made);
    case 'RemoveField':
      return change.removeField(name);
    case 'RenameField':
      return change.renameField(name, textOf(argument(link, 2, 'new_name')));
    case 'AddIndex':
      return [
        {
          kind: 'create-index',
          table,
          name: maybeText(made?.named.get('name')),
          columns: change.columns(made?.named.get('fields')),
          concurrently,
        },
      ];
    case 'RemoveIndex':
      return [{ kind: 'drop-index', table, name, concurrently }];
    case 'AddConstraint':
      return made && change.addConstraint(made, link.name.endsWith('NotValid'));
    case 'RemoveConstraint':
      return [{ kind: 'drop-constraint', table, name }];
    case 'ValidateConstraint':
      return [{ kind: 'validate-constraint', table, name }];
    default:
      return undefined;
  }
}

/** Applies one of Django's operations to the state, and gives what it does to the database; undefined for another. */
export function applyToModels(link: Link, app: string, state: State, engine: Engine): Operation[] | undefined {
  if (NO_SQL.test(link.name)) return [];
  const change = new ModelChange(
    app,
    textOf(argument(link, 0, 'model_name', ...(link.name.includes('Field') ? [] : ['old_name', 'name']))),
    state,
    engine,
  );
  const operations = workOf(link, change, app);
  return operations && change.model.isVirtual && link.name !== 'CreateModel' ? [] : operations;
}
