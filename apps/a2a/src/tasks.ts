import type { ListTasksRequest, ListTasksResponse, Task } from '@a2a-js/sdk';
import { InMemoryTaskStore, type ServerCallContext, type TaskStore } from '@a2a-js/sdk/server';

const MOST_TASKS = 100;
const MOST_MESSAGES = 10;

/** The SDK's own store forgets nothing, and this server may run for weeks. */
export class LatestTasks implements TaskStore {
  readonly #tasks = new Map<string, Task>();
  readonly #isInUse: (id: string) => boolean;

  constructor(isInUse: (id: string) => boolean) {
    this.#isInUse = isInUse;
  }

  async load(id: string): Promise<Task | undefined> {
    return structuredClone(this.#tasks.get(id));
  }

  async save(task: Task): Promise<void> {
    this.#tasks.delete(task.id);
    this.#tasks.set(task.id, structuredClone({ ...task, history: task.history.slice(-MOST_MESSAGES) }));
    for (const id of [...this.#tasks.keys()].slice(0, -MOST_TASKS)) if (!this.#isInUse(id)) this.#tasks.delete(id);
  }

  async list(request: ListTasksRequest, context: ServerCallContext): Promise<ListTasksResponse> {
    const store = new InMemoryTaskStore();
    for (const task of [...this.#tasks.values()])
      await store.save(request.includeArtifacts ? task : { ...task, artifacts: [] }, context);
    return store.list(request, context);
  }
}
