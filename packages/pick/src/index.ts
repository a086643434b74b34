export { commandFor } from './command.ts';
export { type PickData, type PickOptions, pick, pickIn } from './pick.ts';
export { type Chain, type Reach, reachIn } from './reach.ts';
export { scopeOfChange } from './scope.ts';
