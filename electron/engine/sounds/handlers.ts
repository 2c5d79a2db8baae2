import { UserError } from '#core/errors.ts';
import { replaceSegments } from '#core/phonology/faults.ts';
import { count } from '#core/text/normalise.ts';
import { changeWord } from '#db/gestures/morphemes.ts';
import type { Handlers } from '../runtime/context.ts';
import { transcriptions } from './transcriptions.ts';

export const handlers: Handlers<'sounds'> = {
  'sounds.correspondences': (input, { job }) => job('sounds', 'correspondences', input),
  'sounds.inventories': (input, { job }) => job('sounds', 'inventories', input),
  'sounds.faults': (input, { job }) => job('sounds', 'faults', input),
  'sounds.replace'({ replacements, languages }, { edit }) {
    const table = new Map(replacements.map(([from, to]) => [from.normalize('NFC'), to.normalize('NFC')]));
    const what = table.size === 1 ? `the segment ${replacements[0]![0]}` : count(table.size, 'segment');
    return edit(`Replace ${what}`, (writer) => {
      let words = 0;
      for (const word of transcriptions(writer.store, languages)) {
        const replaced = replaceSegments(word, table);
        if (replaced.ipa === word.ipa && replaced.segments === word.segments) continue;
        changeWord(writer, word.id, replaced);
        words++;
      }
      if (!words) throw new UserError(`Replacing ${what} would change no word.`);
      return { words };
    });
  },
};
