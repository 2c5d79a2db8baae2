// What other features may use of this one.
export { comprehensionOf } from './report.ts';
