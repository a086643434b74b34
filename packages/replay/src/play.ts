import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { listSome, messageOf, TewipError, withoutCredentials } from '@tewip/core';
import { type App, describeEnd, readinessOf, refuseIfTaken, startApp, untilReady } from './app.ts';
import type { Checkpoint, Host, Stage } from './host.ts';
import type { Setting } from './normalise/normalise.ts';
import type { Scenario } from './scenario.ts';
import { expander, freePort } from './variables.ts';
import { fillWork } from './work.ts';

export type Player = {
  project: string;
  /** The folder of scenarios. */
  here: string;
  hosts: Record<string, Host>;
  launch: boolean;
  signal: AbortSignal | undefined;
};

/** What a scenario produced, up to its error if it had one. No text in it holds a secret. */
export type Played = {
  checkpoints: Checkpoint[];
  setting: Setting;
  error?: string | undefined;
  appLog?: string | undefined;
  page?: Parameters<Stage['keepPage']>[0] | undefined;
};

function hostOf({ host }: Scenario, { hosts }: Player): Host {
  const found = Object.entries(hosts).find(([name]) => name.toLowerCase() === host.toLowerCase())?.[1];
  if (found) return found;
  throw new TewipError('BAD_SCENARIO', `There is no host "${host}".`, `There are ${listSome(Object.keys(hosts), 9)}.`);
}

async function portFor({ launch }: Scenario, player: Player): Promise<string | undefined> {
  if (launch?.port) return String(launch.port);
  return launch && player.launch ? String(await freePort()) : process.env.PORT || undefined;
}

/** A secret may come back as it was given, or as JSON or an address would write it. */
function hider(secrets: ReadonlyMap<string, string>): (text: string) => string {
  const forms = [...secrets].flatMap(([name, value]) => {
    const asInAForm = new URLSearchParams({ '': value }).toString().slice(1);
    const written = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), asInAForm];
    return written.map((form) => ({ form, name }));
  });
  forms.sort((a, b) => b.form.length - a.form.length);
  return (text) =>
    withoutCredentials(forms.reduce((rest, { form, name }) => rest.replaceAll(form, `<secret:${name}>`), text));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.entries(value).flat().flatMap(stringsIn) : [];
}

export async function play(scenario: Scenario, player: Player): Promise<Played> {
  const { project, here, signal } = player;
  const start = hostOf(scenario, player).read(scenario.script);
  const port = await portFor(scenario, player);
  const work = realpathSync(mkdtempSync(join(tmpdir(), 'tewip-replay-')));
  const secrets = new Map<string, string>();
  const expand = expander({ project, here, work, port, url: scenario.url }, secrets);
  const [checkpoints, given]: [Checkpoint[], string[]] = [[], stringsIn([scenario.script, scenario.files])];
  const startedAt = Date.now();
  const pages: NonNullable<Played['page']>[] = [];
  let [app, error, url]: [App?, string?, string?] = [];
  let wasReady = false;
  const stage: Stage = {
    project,
    work,
    timeoutMs: scenario.timeoutSeconds * 1000,
    signal,
    expand,
    keepPage: (page) => pages.push(page),
  };
  try {
    // An app that is already running may echo a secret that only its launch would have used.
    for (const text of stringsIn([scenario.launch, scenario.script]))
      for (const [variable, name = ''] of text.matchAll(/(?<!\$)\$\{secret\.(\w+)\}/g))
        if (process.env[name]) expand(variable);
    url = scenario.url && expand('${url}');
    given.push(fillWork(work, here, scenario, expand).join('\n'));
    if (scenario.launch) {
      const ready = readinessOf(scenario.launch, url !== undefined, stage);
      if (player.launch) {
        await refuseIfTaken(ready, scenario.launch);
        app = startApp(scenario.launch, stage);
      }
      await untilReady(ready, scenario.launch, stage, app);
      wasReady = true;
    }
    for await (const checkpoint of start(stage)) checkpoints.push(checkpoint);
    if (checkpoints.length === 0) error = 'The scenario reached no checkpoint, so there is nothing to compare.';
  } catch (thrown) {
    error = messageOf(thrown);
  } finally {
    const ending = app?.ending();
    if (wasReady && ending && ending.exitCode !== 0)
      error = `The app ${describeEnd(ending)} while the scenario ran. Its output is in app.log. ${error ?? ''}`.trim();
    await app?.stop();
    // A folder that a program made read-only may be left, which is no reason to lose the result.
    await rm(work, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
  signal?.throwIfAborted();
  const [hide, page] = [hider(secrets), pages.at(-1)];
  const origin = URL.parse(url ?? '')?.origin;
  return {
    checkpoints: checkpoints.map(({ name, parts }) => ({
      name: hide(name),
      parts: Object.fromEntries(Object.entries(parts).map(([part, text]) => [hide(part), hide(text)])),
    })),
    setting: {
      startedAt,
      endedAt: Date.now(),
      places: { app: origin, work, project, here, home: homedir() },
      port,
      given: given.join('\n'),
    },
    error: error && hide(error),
    appLog: app && hide(app.log()),
    // A secret cannot be taken out of a picture.
    page: page && { text: hide(page.text), png: secrets.size === 0 ? page.png : undefined },
  };
}
