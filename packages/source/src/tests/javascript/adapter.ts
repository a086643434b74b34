import { type Code, lastName } from '../code.ts';
import type { Adapter, Callbacks } from '../model.ts';
import { outside } from '../resolve.ts';
import { assertionsOf } from './assertions.ts';
import { findTests } from './find.ts';
import { locate } from './locate.ts';
import { lowerJavaScript } from './lower.ts';

const RUNNER_WITH_CONTEXT = /['"](ava|tape?|node:test)['"]/;
const KNOWN_GLOBAL =
  /^([A-Z]\w*|(set|clear)(Timeout|Interval|Immediate)|(request|cancel)(AnimationFrame|IdleCallback)|queueMicrotask|structuredClone|parse(Int|Float)|is(NaN|Finite)|(en|de)codeURI(Component)?|(un)?escape|fetch|require|eval|atob|btoa|getComputedStyle|matchMedia|alert|(add|remove)EventListener|dispatchEvent|spyOn\w*|(before|after)(Each|All)?|\$\$?|jQuery|gc)$/;
const CYPRESS_COMMAND =
  /^(visit|log|viewport|intercept|request|reload|go|fixture|task|exec|window|document|wrap|wait|clock|tick|stub|spy|screenshot|mount|session|on|once|then|url|title|location|(set|get|clear)\w*(Cookies?|Storage))$/;

function callbacksOf({ callee, args }: Code<'call'>): Callbacks | undefined {
  const name = lastName(callee);
  if (callee.kind === 'member') {
    const handler = name === 'catch' ? args[0] : name === 'then' ? args[1] : undefined;
    if (handler) return { inline: true, rescue: { handler, guarded: callee.of } };
    if (/^(forEach|map|flatMap)$/.test(name)) return { inline: true, over: callee.of };
  }
  return /^(then|finally|act|waitFor|step|test|Promise)$/.test(name) ? { inline: true } : undefined;
}

export const javascript: Adapter = {
  hasGetters: true,
  overloadsEquality: false,
  loadParser: async () => lowerJavaScript,
  locate,
  findTests,
  assertionsOf,
  callbacksOf,
  valueOfParameter: ({ name, position }, { module }) =>
    position === 0 && /^(t\d?|st|tt)$/.test(name) && module.mentions(RUNNER_WITH_CONTEXT)
      ? outside('context', name)
      : undefined,
  catches: () => true,
  // A set-up file can define globals and Cypress commands.
  mayCheck: ({ origin, path: [name = '', command, ...rest] }) =>
    origin === 'global' &&
    (command ? name === 'cy' && rest.length === 0 && !CYPRESS_COMMAND.test(command) : !KNOWN_GLOBAL.test(name)),
};
