import { CONSTANT, type Column, type Default, type Engine } from '../../operation.ts';
import { argument, type Link, lastLink, maybeText, type Value } from '../../script/value.ts';
import { sqlType } from '../types.ts';

/** A field, as the call that makes it. */
export type Field = Link;

/** By the end of the class's name, so that a project's `SafeJSONField` is a `JSONField`. The first that fits counts. */
const TYPES: [ending: RegExp, type: string, length?: number][] = [
  [/^CI(Char|Email|Text)Field$/, 'citext'],
  [/Big(Integer|Auto)Field$/, 'bigint'],
  [/Small(Integer|Auto)Field$/, 'smallint'],
  [/(Integer|Auto)Field$/, 'integer'],
  [/EmailField$/, 'varchar', 254],
  [/SlugField$/, 'varchar', 50],
  [/URLField$/, 'varchar', 200],
  [/(File|Image|FilePath)Field$/, 'varchar', 100],
  [/CharField$/, 'varchar'],
  [/TextField$/, 'text'],
  [/BooleanField$/, 'boolean'],
  [/DateTimeField$/, 'datetimetz'],
  [/DateField$/, 'date'],
  [/TimeField$/, 'time'],
  [/DurationField$/, 'interval'],
  [/FloatField$/, 'double'],
  [/JSONField$/, 'jsonb'],
  [/UUIDField$/, 'uuid'],
  [/BinaryField$/, 'binary'],
  [/IPAddressField$/, 'inet'],
];

const DATABASE_FUNCTIONS: Record<string, string> = {
  RandomUUID: 'gen_random_uuid',
  Random: 'random',
  UUID4: 'gen_random_uuid',
  UUID7: 'uuidv7',
  Now: 'now',
};

const isSet = (field: Field, option: string): boolean => field.named.get(option) === true;

const isKey = ({ name }: Field): boolean => /ForeignKey$|OneToOneField$/.test(name);
export const isManyToMany = ({ name }: Field): boolean => /ManyToManyField$|^TaggableManager$/.test(name);
export const isUnique = (field: Field): boolean =>
  isSet(field, 'unique') || isSet(field, 'primary_key') || field.name.endsWith('OneToOneField');

export function isIndexed(field: Field): boolean {
  return !isUnique(field) && (field.named.get('db_index') ?? (isKey(field) || field.name === 'SlugField')) === true;
}

/** The model that a key refers to, as `app.model`, if the database checks it. */
export function targetOf(field: Field): string | undefined {
  if (!isKey(field) || field.named.get('db_constraint') === false) return undefined;
  return maybeText(argument(field, 0, 'to'))?.toLowerCase() ?? '';
}

export function columnName(name: string, field: Field | undefined): string {
  return maybeText(field?.named.get('db_column')) ?? (field && isKey(field) ? `${name}_id` : name);
}

function typeOf(field: Field, engine: Engine): string | undefined {
  const { name, named } = field;
  if (isKey(field)) return undefined;
  const inner = lastLink(
    named.get('output_field') ?? (name.endsWith('ArrayField') ? argument(field, 0, 'base_field') : undefined),
  );
  if (inner) return `${typeOf(inner, engine)}${named.has('output_field') ? '' : '[]'}`;
  if (named.has('max_digits')) return sqlType('numeric', engine, named.get('max_digits'), named.get('decimal_places'));
  const [, type = named.has('max_length') ? 'varchar' : `?${name}`, length] =
    TYPES.find(([ending]) => ending.test(name)) ?? [];
  if (type === 'varchar') return sqlType(type, engine, named.get('max_length') ?? length);
  if (type.startsWith('?')) return type;
  return sqlType(type, engine) + (engine === 'mysql' && name.startsWith('Positive') ? ' unsigned' : '');
}

function databaseDefault(given: Value): Default | undefined {
  if (given === undefined || given === null) return undefined;
  const call = lastLink(given);
  const name = maybeText(call?.named.get('function'))?.toLowerCase() ?? DATABASE_FUNCTIONS[call?.name ?? ''];
  return name ? { calls: [name] } : CONSTANT;
}

/** Django gives old rows a value from Python, and keeps no default in the database. */
export function fillsOldRows(field: Field): boolean {
  const isBlankText = isSet(field, 'blank') && !isSet(field, 'null') && !isKey(field);
  return (
    (field.named.get('default') ?? null) !== null ||
    isBlankText ||
    isSet(field, 'auto_now') ||
    isSet(field, 'auto_now_add')
  );
}

export function columnOf(name: string, field: Field, engine: Engine): Column {
  const computed = isSet(field, 'db_persist') ? 'stored' : 'virtual';
  return {
    name: columnName(name, field),
    type: typeOf(field, engine),
    notNull: !isSet(field, 'null') && field.name !== 'NullBooleanField',
    default: databaseDefault(field.named.get('db_default')),
    generated: field.name === 'GeneratedField' ? computed : field.name.endsWith('AutoField') ? 'counter' : undefined,
  };
}
