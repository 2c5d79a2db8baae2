// What other features may use of this one.
export { widthOf } from './render/drawing.ts';
export { pagesOfAnchors } from './render/pdf-pages.ts';
export type { Draft } from './draft.ts';
export type { Section } from './recipe.ts';
