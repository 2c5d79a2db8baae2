// What other features may use of this one.
export { openLanguageModel } from './open.ts';
