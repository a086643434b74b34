import { type Field, fieldsOf, type Verb } from '@tewip/verbs';
import { type Command, InvalidArgumentError, Option } from 'commander';

function wholeNumber(typed: string): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('It must be a whole number.');
}

function optionFor({ name, type, description, placeholder = 'VALUE' }: Field): Option {
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (type === 'flag') return new Option(flag, description);
  // A list takes several values, as the shell expands a glob before Tewip sees it.
  const option = new Option(`${flag} <${placeholder}${type === 'list' ? '...' : ''}>`, description);
  return type === 'number' ? option.argParser(wholeNumber) : option;
}

export function addFields(verb: Verb, command: Command): void {
  for (const field of fieldsOf(verb)) {
    if (!field.positional) command.addOption(optionFor(field));
    else
      command.argument(`[${field.placeholder ?? field.name}${field.type === 'list' ? '...' : ''}]`, field.description);
  }
}

/** Commander reads `--no-launch` as `launch`, which is true unless it is typed. */
function givenFor(field: Field, command: Command): unknown {
  const option = optionFor(field);
  const value = command.getOptionValue(option.attributeName());
  return option.negate ? value === false || undefined : value;
}

export function inputOf(verb: Verb, command: Command): Record<string, unknown> {
  const positional: unknown[] = [...command.processedArgs];
  return Object.fromEntries(
    fieldsOf(verb).map((field) => [field.name, field.positional ? positional.shift() : givenFor(field, command)]),
  );
}

/** A flag that takes a list also takes the paths typed after it, and a refusal that names one of them would puzzle. */
export function hintAboutOrder(verb: Verb, input: Record<string, unknown>, refusal: string): string | undefined {
  const fields = fieldsOf(verb);
  const valuesOf = ({ name }: Field): unknown[] => [input[name] ?? []].flat();
  if (!fields.some((field) => field.positional && valuesOf(field).length === 0)) return undefined;
  const greedy = fields.find(
    (field) =>
      !field.positional &&
      valuesOf(field)
        .slice(1)
        .some((value) => refusal.includes(String(value))),
  );
  return greedy && `${optionFor(greedy).long} takes every word after it, so put the other arguments first.`;
}
