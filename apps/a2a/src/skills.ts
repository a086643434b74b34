import type { Field, Verb } from '@tewip/verbs';
import { fieldsForAgents, verbNamed } from '@tewip/verbs/agents';

export type Skill = { id: string; question: string; verb: Verb; fields: Field[]; example: string };

/** `without` leaves out of the offer what would run or write. It is the call's effect that has it refused. */
function skill(
  id: string,
  question: string,
  example: string,
  { verb: name = id, without }: { verb?: string; without?: string[] } = {},
): Skill {
  const verb = verbNamed(name);
  return { id, question, verb, fields: fieldsForAgents(verb, without), example: `${id} ${example}` };
}

export const skills: readonly Skill[] = [
  skill('triage', 'Why did the tests fail?', 'junit.xml', { verb: 'explain', without: ['rerun', 'budget', 'record'] }),
  skill('vouch', 'Can these tests fail?', 'test/price.test.ts'),
  skill('pick', 'Which tests could notice this change?', '--diff main...HEAD'),
  skill('schema', 'What will this migration do?', 'migrations --engine postgresql', { without: ['rehearse'] }),
  skill('access', 'Can everyone use this?', '--diff main...HEAD'),
  skill('perf', 'Did it get slower?', 'summary.json', { without: ['record'] }),
  skill('standards', 'Does this keep the project’s own rules?', '--diff main...HEAD'),
  skill('done', 'Is this work done?', '--report junit.xml --coverage lcov.info', {
    without: ['run', 'pick', 'prove', 'budget', 'timeoutMs'],
  }),
];

export function inputOffered({ fields }: Skill): string {
  return fields.map(({ name, type, description }) => `\`${name}\` (${type}): ${description}.`).join(' ');
}
