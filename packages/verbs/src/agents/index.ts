// What the apps that stay running share. It is apart from the list of verbs, so that a command does not load it.
export { callApart, type Shown } from '../apart/call-apart.ts';
export { fieldsForAgents, holdInput, inputMeant } from './input.ts';
export { refusalOf } from './refusal.ts';
export { Roots } from './roots.ts';
export { say, serveCommand } from './serve-command.ts';
export { verbNamed } from './verb-named.ts';
