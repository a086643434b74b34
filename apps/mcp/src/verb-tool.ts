import { fieldsForAgents, verbNamed } from '@tewip/verbs/agents';
import * as z from 'zod';
import { reportResult, reportShape } from './report-result.ts';
import type { Tool } from './tool.ts';

type Definition = Pick<Tool, 'name' | 'title' | 'description'> &
  Partial<Pick<Tool, 'runs' | 'network'>> & {
    verb: string;
    /** Input that makes the verb this tool. */
    fixed?: Record<string, unknown>;
    /** Fields of the verb that it does not offer. */
    without?: string[];
    /** What the report's `data` holds at least. */
    data?: z.ZodRawShape;
    /** The view's tables are the answer, so they go into the structured content, which is all that some models see. */
    tables?: boolean;
  };

export function verbTool(definition: Definition): Tool {
  const { verb: name, fixed = {}, without = [], data = {}, tables = false, ...tool } = definition;
  const verb = verbNamed(name);
  const offered = fieldsForAgents(verb, [...without, ...Object.keys(fixed)]);
  const shape: Record<string, z.ZodType> = verb.input.shape;
  return {
    runs: false,
    network: false,
    ...tool,
    input: z.object(
      Object.fromEntries(offered.map((field) => [field.name, shape[field.name]?.describe(field.description)])),
    ),
    output: reportShape(data, tables),
    call: async (input, callVerb) => reportResult(await callVerb(name, { ...input, ...fixed }), tables),
  };
}
