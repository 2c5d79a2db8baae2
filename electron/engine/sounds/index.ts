// What other features may use of this one.
export { pronounced } from './pronounced.ts';
