import { type Context, type ModelUse, plural, TewipError } from '@tewip/core';
import { slotFor } from './cache.ts';
import type { Message } from './call.ts';
import { messageFor, type Question } from './message.ts';
import { type Answer, readReply } from './reply.ts';
import { readSettings, type Settings, type Variables } from './settings.ts';

export type Model = {
  /** The provider's name and the model's, as in `ollama/qwen3`. */
  name: string;
  /** It throws only when it is stopped: a failed call, a reached cap and a bad reply are answers. */
  ask<Value>(question: Question<Value>): Promise<Answer<Value>>;
  /** So far. Undefined until something was asked. */
  use(): ModelUse | undefined;
};

export type ModelOptions = Context & {
  /** In place of the process's own. */
  env?: Variables;
  /** True unless given. */
  readsDotEnv?: boolean;
};

const MOST_PROMPT_CHARACTERS = 400_000;

function modelOf(settings: Settings, { env = process.env, signal, onProgress }: ModelOptions): Model {
  const { provider, address, model, reasoning, prices, mostCalls } = settings;
  const name = `${provider}/${model}`;
  const tally = { calls: 0, cacheHits: 0, inputTokens: 0, outputTokens: 0, ms: 0 };
  let isCounted = true;
  let lastingFailure: string | undefined;

  function whyNotCall({ prompt }: Message): string | undefined {
    if (prompt.length > MOST_PROMPT_CHARACTERS) return 'the request is over 400,000 characters, and was not sent';
    if (tally.calls < mostCalls) return lastingFailure;
    return `the cap of ${plural(mostCalls, 'call')} in TRIAGE_LLM_MAX_CALLS is reached`;
  }

  async function ask<Value>(question: Question<Value>): Promise<Answer<Value>> {
    const message = messageFor(question, settings.secrets);
    const slot = settings.usesCache ? slotFor([provider, address, model, reasoning, message], env) : undefined;
    const cached = readReply((await slot?.read()) ?? '', question.reply);
    if (cached.ok) {
      tally.cacheHits++;
      return cached;
    }
    const refusal = whyNotCall(message);
    if (refusal) return { ok: false, why: refusal, isReply: false };

    tally.calls++;
    onProgress?.(`Asking ${name}`);
    const { call } = await import('./call.ts');
    const start = performance.now();
    const called = await call(settings, message, signal);
    tally.ms += Math.round(performance.now() - start);
    if ('failure' in called) {
      if (called.isLasting) lastingFailure = called.failure;
      return { ok: false, why: called.failure, isReply: false };
    }
    tally.inputTokens += called.tokens[0] ?? 0;
    tally.outputTokens += called.tokens[1] ?? 0;
    isCounted &&= !called.tokens.includes(undefined);
    const answer = readReply(called.text, question.reply);
    if (answer.ok) await slot?.write(called.text);
    return answer.ok || !called.isCut ? answer : { ...answer, why: 'the model’s reply was cut short by its length' };
  }

  function use(): ModelUse | undefined {
    if (tally.calls + tally.cacheHits === 0) return undefined;
    const cost = prices && isCounted ? (tally.inputTokens * prices[0] + tally.outputTokens * prices[1]) / 1e6 : null;
    return { name, ...tally, cost: tally.calls === 0 ? 0 : cost };
  }
  return { name, ask, use };
}

function settingsFor(
  { cwd = process.cwd(), env = process.env, readsDotEnv = true }: ModelOptions,
  unasked: boolean,
): Settings | undefined {
  return readSettings(readsDotEnv ? cwd : undefined, env, unasked);
}

/** For work that is done without a model too. There is one only if the user set it up for Tewip. */
export function optionalModel(options: ModelOptions = {}): Model | undefined {
  const settings = settingsFor(options, true);
  return settings && modelOf(settings, options);
}

/** For work that needs a model, where a provider's usual key is enough. */
export function requiredModel(options: ModelOptions = {}): Model {
  const settings = settingsFor(options, false);
  if (settings) return modelOf(settings, options);
  throw new TewipError(
    'NO_MODEL',
    'This needs a model, and none is set up or TRIAGE_LLM is off.',
    'Set a provider’s key, such as OPENAI_API_KEY, or TEWIP_PROVIDER=ollama and TRIAGE_LLM_MODEL for a local one.',
  );
}
