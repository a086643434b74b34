import type { Tool as Listed } from '@modelcontextprotocol/sdk/types.js';
import { shorten, TewipError } from '@tewip/core';
import { inputMeant } from '@tewip/verbs/agents';
import * as z from 'zod';
import { pagingFields } from './pages.ts';
import type { Tool } from './tool.ts';

const MOST_INPUT_CHARS = 1024 * 1024;

const everyTool = {
  cwd: z.string().optional().describe('the project’s folder, if it is not the workspace’s first'),
  cursor: z.string().optional().describe('from an earlier answer’s `more`, to read on in it'),
};

const inputOf = (tool: Tool): z.ZodObject => z.strictObject({ ...tool.input.shape, ...everyTool });

function jsonSchemaOf(shape: z.ZodObject): Listed['inputSchema'] {
  // With no `$schema`, it is read alike by clients that assume draft 7 and 2020-12.
  const { $schema: _, ...schema } = z.toJSONSchema(shape, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return schema as Listed['inputSchema'];
}

export function listed(tool: Tool, readOnly: boolean): Listed {
  const { name, title, description } = tool;
  const isRefusing = readOnly && tool.runs;
  const onlyReads = readOnly || !tool.runs;
  return {
    name,
    title,
    description: isRefusing ? `${description} This server is read-only, and refuses to run anything.` : description,
    inputSchema: jsonSchemaOf(inputOf(tool)),
    outputSchema: jsonSchemaOf(tool.output.extend(pagingFields)),
    annotations: {
      title,
      readOnlyHint: onlyReads,
      destructiveHint: false,
      idempotentHint: onlyReads,
      openWorldHint: tool.network && !isRefusing,
    },
  };
}

type Input = z.output<z.ZodObject<typeof everyTool>> & Record<string, unknown>;

export function checkedInput(tool: Tool, given: Record<string, unknown>): Input {
  const refusal = (cause: string): TewipError =>
    new TewipError(
      'BAD_INPUT',
      `${tool.name} cannot use this input: ${cause}.`,
      `It takes ${Object.keys(inputOf(tool).shape).join(', ')}.`,
    );
  if (JSON.stringify(given).length > MOST_INPUT_CHARS) throw refusal('it is over 1 MiB');
  // A cursor needs nothing else.
  const wanted = given.cursor ? z.object(everyTool) : inputOf(tool);
  const { data, error } = wanted.safeParse(inputMeant(tool.input, given), {
    error: ({ input }) => (input === undefined ? 'it is missing' : undefined),
  });
  if (!error) return data;
  const causes = error.issues.slice(0, 5).map(({ path, message }) => [path[0], message].filter(Boolean).join(': '));
  throw refusal(shorten(causes.join('; '), 600));
}
