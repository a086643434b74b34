import { verbs } from '../index.ts';
import type { Verb } from '../verb.ts';

export function verbNamed(name: string): Verb {
  const verb = verbs.find((each) => each.name === name);
  if (!verb) throw new Error(`There is no verb ${name}.`);
  return verb;
}
