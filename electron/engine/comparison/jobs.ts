export { summarise } from './runs.ts';
export { pronounce } from './sounds.ts';
export { network, tree } from './trees.ts';
