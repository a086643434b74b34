import type { AgentCard, Message, SendMessageRequest, Task } from '@a2a-js/sdk';
import {
  A2A_ERROR_CODE,
  ContentTypeNotSupportedError,
  PushNotificationNotSupportedError,
  toJsonRpcError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import { DefaultRequestHandler, JsonRpcTransportHandler, ServerCallContext, validateVersion } from '@a2a-js/sdk/server';
import type { Executor } from './executor.ts';
import { isRecord } from './request.ts';
import { LatestTasks } from './tasks.ts';

export type Reply = { jsonrpc: string; id: unknown; result?: unknown; error?: unknown };

/** Answers the body of one JSON-RPC request, and says which method it named. */
export type Rpc = (body: string, version: string | undefined) => Promise<{ method?: string; reply: Reply }>;

/** Refuses what the SDK would pass over in silence, or leave half done. */
class Handler extends DefaultRequestHandler {
  readonly #executor: Executor;

  constructor(card: AgentCard, executor: Executor) {
    const tasks = new LatestTasks((id) => executor.isWorkingOn(id));
    // A task that waits for input has no work going on, and may never be answered.
    super(card, tasks, executor, undefined, undefined, undefined, undefined, undefined, { keepBusAliveStates: [] });
    this.#executor = executor;
  }

  override async sendMessage(request: SendMessageRequest, context: ServerCallContext): Promise<Message | Task> {
    const { message, configuration } = request;
    if (configuration?.taskPushNotificationConfig) throw new PushNotificationNotSupportedError();
    if (message?.parts.some(({ content }) => content?.$case === 'raw' || content?.$case === 'url'))
      throw new ContentTypeNotSupportedError('Tewip takes no file and fetches none. Name a file in its project.');
    if (message && this.#executor.isWorkingOn(message.taskId))
      throw new UnsupportedOperationError('This task is being worked on. Wait for it, or start another.');
    // No answer rests on another task, and the SDK would print each id that it does not know.
    return super.sendMessage({ ...request, message: message && { ...message, referenceTaskIds: [] } }, context);
  }
}

const failure = (id: unknown, error: unknown): Reply => ({ jsonrpc: '2.0', id: id ?? null, error });

export function rpcFor(card: AgentCard, executor: Executor): Rpc {
  const transport = new JsonRpcTransportHandler(new Handler(card, executor));

  async function replyTo(call: Record<string, unknown>, requestedVersion: string | undefined): Promise<Reply> {
    try {
      const context = new ServerCallContext({ requestedVersion });
      validateVersion(context.requestedVersion, card, 'JSONRPC');
      const reply = await transport.handle(call, context);
      if ('jsonrpc' in reply) return reply;
      // As the card declares no streaming, this throws the protocol's error.
      await reply.next();
      throw new UnsupportedOperationError();
    } catch (error) {
      return failure(call.id, toJsonRpcError(error));
    }
  }

  return async (body, version) => {
    const malformed = (code: number, message: string) => ({
      reply: failure(null, { code, message }),
    });
    let call: unknown;
    try {
      call = JSON.parse(body);
    } catch {
      return malformed(A2A_ERROR_CODE.PARSE_ERROR, 'The body is not JSON.');
    }
    // The SDK would blame the parameters.
    if (!isRecord(call) || call.jsonrpc !== '2.0' || typeof call.method !== 'string')
      return malformed(A2A_ERROR_CODE.INVALID_REQUEST, 'The body must be one JSON-RPC 2.0 request.');
    return { method: call.method, reply: await replyTo(call, version) };
  };
}
