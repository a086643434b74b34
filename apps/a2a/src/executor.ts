import { randomUUID } from 'node:crypto';
import { Role, Task, TaskArtifactUpdateEvent, TaskState, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import { AgentEvent, type AgentExecutor, type ExecutionEventBus, type RequestContext } from '@a2a-js/sdk/server';
import { TewipError } from '@tewip/core';
import { callApart, holdInput, type Roots, type Shown } from '@tewip/verbs/agents';
import { type Answer, cancelled, choices, refused, reported } from './answers.ts';
import { type Asked, askedIn } from './request.ts';

const MOST_AT_ONCE = 8;
const LONGEST_MINUTES = 5;

const EFFECTS = { run: 'run code', write: 'write', send: 'send something out' };

/** Each verb is called through here, and none that does more than read. */
export class Executor implements AgentExecutor {
  readonly #working = new Map<string, AbortController>();
  readonly #project: { roots: Roots; cwd: string };

  constructor(project: { roots: Roots; cwd: string }) {
    this.#project = project;
  }

  isWorkingOn(taskId: string): boolean {
    return this.#working.has(taskId);
  }

  async cancelTask(taskId: string): Promise<void> {
    this.#working.get(taskId)?.abort();
  }

  cancelAll(): void {
    for (const work of this.#working.values()) work.abort();
  }

  async execute({ taskId, contextId, userMessage, task }: RequestContext, bus: ExecutionEventBus): Promise<void> {
    const asked = askedIn(userMessage, task?.metadata?.skill);
    const working = { state: TaskState.TASK_STATE_WORKING, timestamp: new Date().toISOString() };
    const metadata = { skill: asked?.skill.id, code: undefined };
    bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status: working, metadata })));

    const { state, parts, report, facts } = asked
      ? await this.#answer(taskId, asked)
      : choices('It is not clear which check you want.');
    if (report) {
      const artifact = { artifactId: 'report', name: 'report', parts: report };
      bus.publish(
        AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ taskId, contextId, artifact, lastChunk: true })),
      );
    }
    const message = { messageId: randomUUID(), taskId, contextId, role: Role.ROLE_AGENT, parts };
    const status = { state, message, timestamp: new Date().toISOString() };
    bus.publish(
      AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status, metadata: facts })),
    );
  }

  async #answer(taskId: string, asked: Asked): Promise<Answer> {
    if (this.#working.size >= MOST_AT_ONCE)
      return refused(
        new TewipError('BUSY', `${MOST_AT_ONCE} tasks are being worked on.`, 'Ask again when one has ended.'),
        asked.skill,
      );
    const work = new AbortController();
    const late = new TewipError(
      'TIMED_OUT',
      `It took over ${LONGEST_MINUTES} minutes, so nothing was judged.`,
      'Ask about fewer files.',
    );
    const timer = setTimeout(() => work.abort(late), LONGEST_MINUTES * 60_000);
    this.#working.set(taskId, work);
    try {
      return reported(await this.#read(asked, work.signal));
    } catch (error) {
      return work.signal.aborted && error !== late ? cancelled : refused(error, asked.skill);
    } finally {
      clearTimeout(timer);
      this.#working.delete(taskId);
    }
  }

  async #read(asked: Asked, signal: AbortSignal): Promise<Shown> {
    const [{ verb }, input] = [asked.skill, asked.input()];
    const effect = verb.effect(input);
    if (effect !== 'read')
      throw new TewipError(
        'NOT_OFFERED',
        `This call would ${EFFECTS[effect]}, and this agent only reads.`,
        `Run the tests yourself and name their reports, or have a person run \`tewip ${verb.name}\`.`,
      );
    await holdInput(verb, input, { ...this.#project, signal });
    return callApart({ verb: verb.name, input, cwd: this.#project.cwd }, signal, () => {});
  }
}
