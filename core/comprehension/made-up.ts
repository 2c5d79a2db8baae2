// The sample's answers are made up. Whatever shows them, or a figure that rests on them, says so in these words.

export const MADE_UP = 'Made-up answers: nobody gave them, and the figures that rest on them are not findings.';

/** It counts each stimulus's made-up answers. An import keeps it, so that exported scores stay marked. */
export const MADE_UP_COLUMN = 'made-up answers';

/** A table's or figure's caption, marked if the notes on its data say that they are made up. */
export const markedCaption = (caption: string, notes: readonly string[]): string =>
  notes.includes(MADE_UP) ? `${caption} The answers are made up.` : caption;
