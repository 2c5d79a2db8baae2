/** Milliseconds between two showings of finished words, and between two savings of the vectors that still wait. */
export const INTERVALS = { show: 2000, save: 30_000 };
