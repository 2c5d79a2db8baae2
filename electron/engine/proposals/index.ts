// What other features may use of this one.
export { offeredGroups } from './offered-groups.ts';
export { analysis } from './runs.ts';
