// What other features may use of this one.
export { doubtfulPlaces } from './corpora/stored-alignment.ts';
