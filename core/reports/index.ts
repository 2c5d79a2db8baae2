// What other features may use of this one.
export { pagesOfAnchors } from './render/pdf-pages.ts';
export type { Comprehension } from './sections/comprehension.ts';
