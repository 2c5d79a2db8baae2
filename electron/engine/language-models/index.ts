// What other features may use of this one.
export { identifyModel, installedModel, isReplaced } from './identity.ts';
export { letterMapOf } from './letter-maps.ts';
export { openLanguageModel } from './open.ts';
