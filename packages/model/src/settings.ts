import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { askGit, decodeText, secretsIn, TewipError } from '@tewip/core';
import { PROVIDER_NAMES, PROVIDERS, type ProviderName, providerNamed } from './providers.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

export type Settings = {
  provider: ProviderName;
  address: URL;
  key: string;
  model: string;
  reasoning: string | undefined;
  usesCache: boolean;
  mostCalls: number;
  /** For a million tokens. */
  prices: [input: number, output: number] | undefined;
  /** The values of variables that are named as secrets. */
  secrets: string[];
};

const MOST_ENV_BYTES = 1024 * 1024;
const OFF = /^(off|false|no|0)$/i;
const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];
const OWN = ['TEWIP_PROVIDER', 'TEWIP_BASE_URL', 'TEWIP_API_KEY', 'TRIAGE_LLM', 'TRIAGE_LLM_MODEL'];

function refuse(problem: string, remedy: string): never {
  throw new TewipError('BAD_MODEL_SETTINGS', problem, remedy);
}

function first(variables: Variables, ...names: string[]): string | undefined {
  return names.map((name) => variables[name]?.trim()).find(Boolean);
}

/** Nothing in it is expanded, so it cannot name a variable of the user's. */
function dotEnv(cwd: string): Variables {
  const file = join(askGit(cwd, 'rev-parse', '--show-toplevel')?.trim() ?? cwd, '.env');
  // A Python environment often has this name.
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile()) return {};
  if (stat.size > MOST_ENV_BYTES) refuse('.env is over 1 MiB.', 'Keep only settings in it.');
  return parseEnv(decodeText(readFileSync(file))) as Variables;
}

function numberOf(variables: Variables, name: string): number | undefined {
  const typed = first(variables, name)?.replace(/^\$/, '');
  if (typed === undefined) return undefined;
  if (!/^(\d+(\.\d*)?|\.\d+|\d+,\d{1,2})$/.test(typed)) refuse(`${name} is not a number.`, 'Give one such as 2.');
  return Number(typed.replace(',', '.'));
}

function providerIn(variables: Variables): ProviderName | undefined {
  const typed = first(variables, 'TEWIP_PROVIDER');
  if (typed === undefined) return first(variables, 'TEWIP_BASE_URL') ? 'compatible' : undefined;
  return providerNamed(typed) ?? refuse('TEWIP_PROVIDER is not known.', `Give one of ${PROVIDER_NAMES.join(', ')}.`);
}

function providerByKey(variables: Variables): ProviderName | undefined {
  const key = first(variables, 'TEWIP_API_KEY');
  if (key) return key.startsWith('sk-ant-') ? 'claude' : key.startsWith('AIza') ? 'gemini' : 'openai';
  return PROVIDER_NAMES.find((name) => first(variables, ...PROVIDERS[name].keys));
}

function addressOf(typed: string | undefined, name: ProviderName): URL {
  if (!typed) refuse(`The provider ${name} has no address.`, 'Set TEWIP_BASE_URL.');
  const url = URL.parse(typed.replace(/^(?=localhost\b|127\.)/, 'http://'));
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search)
    refuse('The model’s address is not a plain web address.', 'Give one such as http://localhost:8080/v1.');
  const path = url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
  url.pathname = path || PROVIDERS[name].path;
  return url;
}

/**
 * A checkout's `.env` may be a stranger's. So it never moves a destination that the environment chose, and one that it
 * chose gets no key of the environment's, but for a provider's own key at that provider's own address.
 */
function destinationOf(own: Variables, file: Variables): Pick<Settings, 'provider' | 'address' | 'key'> | undefined {
  const chosen = providerIn(own) ?? (first(own, 'TEWIP_API_KEY') ? providerByKey(own) : undefined);
  const provider = chosen ?? providerIn(file) ?? providerByKey(own) ?? providerByKey(file);
  if (!provider) return undefined;
  const { keys, addresses, address, needsKey } = PROVIDERS[provider];
  const [addressIn, keyIn] = [
    (variables: Variables) => first(variables, 'TEWIP_BASE_URL', ...addresses),
    (variables: Variables) => first(variables, 'TEWIP_API_KEY', ...keys),
  ];
  const fromFile = chosen || addressIn(own) ? undefined : addressIn(file);
  const key = fromFile ? keyIn(file) : (keyIn(own) ?? keyIn(file));
  const isOtherProvider = !providerIn(own) && (providerIn(file) ?? provider) !== provider;
  const isPassedOver = chosen && !addressIn(own) && (first(file, 'TEWIP_BASE_URL') || isOtherProvider);
  if (isPassedOver || (fromFile && !key && needsKey && keyIn(own))) {
    refuse(
      '.env names the model’s server, but the environment has its key or provider, so nothing was sent.',
      'A checkout’s files may not redirect your key. Set all of them in one place.',
    );
  }
  if (!key && needsKey) refuse(`The provider ${provider} has no key.`, `Set TEWIP_API_KEY or ${keys[0]}.`);
  return { provider, address: addressOf(addressIn(own) ?? fromFile ?? address, provider), key: key ?? '' };
}

/** With `unasked`, a provider's usual key is not enough, as it may be there for another purpose. */
export function readSettings(cwd: string | undefined, own: Variables, unasked: boolean): Settings | undefined {
  if (OFF.test(first(own, 'TRIAGE_LLM') ?? '')) return undefined;
  const file = cwd === undefined ? {} : dotEnv(cwd);
  const all = { ...file, ...Object.fromEntries(Object.entries(own).filter(([, value]) => value)) };
  if (OFF.test(first(all, 'TRIAGE_LLM') ?? '') || (unasked && !first(all, ...OWN))) return undefined;
  const destination = destinationOf(own, file);
  if (!destination) return undefined;

  const { provider } = destination;
  const { model: usual } = PROVIDERS[provider];
  // A server that holds one model takes any name.
  const model = first(all, 'TRIAGE_LLM_MODEL') ?? usual ?? (provider === 'compatible' ? 'default' : undefined);
  if (!model) refuse(`The provider ${provider} has no usual model.`, 'Name yours in TRIAGE_LLM_MODEL.');
  const reasoning = first(all, 'TRIAGE_LLM_REASONING')?.toLowerCase();
  if (reasoning && !EFFORTS.includes(reasoning))
    refuse('TRIAGE_LLM_REASONING is not known.', `Give one of ${EFFORTS.join(', ')}.`);
  const [input, output] = [numberOf(all, 'TRIAGE_LLM_PRICE_IN'), numberOf(all, 'TRIAGE_LLM_PRICE_OUT')];
  return {
    ...destination,
    model,
    reasoning,
    usesCache: !OFF.test(first(all, 'TRIAGE_LLM_CACHE') ?? ''),
    mostCalls: Math.floor(numberOf(all, 'TRIAGE_LLM_MAX_CALLS') ?? 30),
    prices: input === undefined || output === undefined ? undefined : [input, output],
    secrets: [own, file].flatMap(secretsIn),
  };
}
