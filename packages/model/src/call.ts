import { messageOf, scrubOutput, shorten } from '@tewip/core';
import { APICallError, generateText, type JSONValue, RetryError } from 'ai';
import { PROVIDERS } from './providers.ts';
import type { Settings } from './settings.ts';

export type Message = { system: string; prompt: string; shape: JSONValue; mostTokens: number };

export type Called =
  | { text: string; isCut: boolean; tokens: [input: number | undefined, output: number | undefined] }
  | {
      failure: string;
      /** The next call would fail too. */
      isLasting: boolean;
    };

const TIMEOUT_MS = 600_000;

function failureOf(thrown: unknown, { address, secrets, key }: Settings): Called {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  const said = shorten(scrubOutput(messageOf(error), key ? [key, ...secrets] : secrets), 200);
  const cause = status === 429 ? 'is at its rate limit' : status ? `answered ${status}` : 'did not answer';
  // These are about one request, such as its size.
  return { failure: `${address.host} ${cause}: ${said}`, isLasting: ![200, 400, 413, 422].includes(status ?? 0) };
}

export async function call(settings: Settings, message: Message, signal: AbortSignal | undefined): Promise<Called> {
  const { address, key, model, reasoning } = settings;
  const provider = PROVIDERS[settings.provider];
  const providerOptions = reasoning ? provider.reasoning(reasoning) : {};
  // Local servers can hold a small model to a schema. Many hosted ones that are compatible refuse the field.
  if (!provider.needsKey && /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname)) {
    const format = { type: 'json_schema', json_schema: { name: 'reply', schema: message.shape } };
    providerOptions.compatible = { ...providerOptions.compatible, response_format: format };
  }
  // The library would print its warnings into a report on stdout.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  // A redirect would carry the key's header to another server.
  const direct: typeof fetch = (input, init) => fetch(input, { ...init, redirect: 'manual' });
  try {
    const { text, usage, finishReason } = await generateText({
      model: await provider.load({ apiKey: key, baseURL: address.href, fetch: direct }, model),
      system: message.system,
      prompt: message.prompt,
      maxOutputTokens: message.mostTokens,
      providerOptions,
      timeout: TIMEOUT_MS,
      ...(signal && { abortSignal: signal }),
    });
    return { text, isCut: finishReason === 'length', tokens: [usage.inputTokens, usage.outputTokens] };
  } catch (error) {
    signal?.throwIfAborted();
    return failureOf(error, settings);
  }
}
