import { type Report, TewipError } from '@tewip/core';
import { callApart, holdInput, type Roots, type Shown, verbNamed } from '@tewip/verbs/agents';

/** Calls a verb for one call of a tool. */
export type CallVerb = <Given extends Report>(name: string, input: Record<string, unknown>) => Promise<Shown<Given>>;

type Call = {
  roots: Roots;
  cwd: string;
  /** Why the project's code may not be run, if it may not. */
  noRuns: TewipError | undefined;
  signal: AbortSignal;
  onProgress(step: string): void;
};

/** The latest run in each folder. Two suites at once would fight over ports, databases and reports. */
const runs = new Map<string, Promise<unknown>>();

async function inTurn<Done>({ cwd, onProgress }: Call, work: () => Promise<Done>): Promise<Done> {
  const earlier = runs.get(cwd);
  if (earlier) onProgress('Waiting for an earlier run in this folder');
  const own = earlier ? earlier.then(work, work) : work();
  runs.set(cwd, own);
  try {
    return await own;
  } finally {
    if (runs.get(cwd) === own) runs.delete(cwd);
  }
}

/** Every verb is called through here, and none that would write or send. */
export function gateFor(call: Call): CallVerb {
  return async <Given extends Report>(name: string, input: Record<string, unknown>) => {
    const verb = verbNamed(name);
    const effect = verb.effect(input);
    // A plan goes only to the user's own model, and into .tewip/.
    if ((effect === 'write' || effect === 'send') && name !== 'plan')
      throw new TewipError('NOT_OFFERED', `This call would ${effect}.`, `A person can run \`tewip ${name}\` for that.`);
    if (effect !== 'read' && call.noRuns) throw call.noRuns;
    await holdInput(verb, input, call);
    const work = (): Promise<Shown> => callApart({ verb: name, input, cwd: call.cwd }, call.signal, call.onProgress);
    return (await (effect === 'run' ? inTurn(call, work) : work())) as Shown<Given>;
  };
}
