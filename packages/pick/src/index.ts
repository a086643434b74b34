export { commandFor } from './command.ts';
export { narrow } from './narrow.ts';
export { type PickData, type PickOptions, pick } from './pick.ts';
export { type Chain, type Reach, reachIn } from './reach.ts';
export { scopeOfChange } from './scope.ts';
