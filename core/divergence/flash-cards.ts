// Flash cards as a text file with headers, which Anki imports: https://docs.ankiweb.net/importing/text-files.html
import Papa from 'papaparse';
import type { Both } from '../meaning/both.ts';

export interface CardWord {
  language: string;
  form: string;
  meaning: string;
  /** The other language's word for that meaning. */
  instead: string;
  examples: string[];
}

export interface CardPair {
  words: Both<CardWord>;
  partial: boolean;
  /** Whether a machine gave any of it. */
  unchecked: boolean;
}

const escaped = (text: string) =>
  text.replace(/[&<>"\n]/g, (mark) => (mark === '\n' ? '<br>' : `&#${mark.charCodeAt(0)};`));

const named = ({ language, form }: CardWord) => `${escaped(language)} <b>${escaped(form)}</b>`;

function back(word: CardWord, other: CardWord, { partial, unchecked }: CardPair): string {
  return [
    `‘${escaped(word.meaning)}’${word.instead && ` = ${named({ ...other, form: word.instead })}`}`,
    `${partial ? 'Not always' : 'Not'} ${named(other)} ‘${escaped(other.meaning)}’`,
    ...word.examples.map((example) => `<i>${escaped(example)}</i>`),
    ...(unchecked ? ['<small>Suggested by a machine: not checked by a linguist.</small>'] : []),
  ].join('<br>');
}

/** A card for each word. Anki knows a card again by its first column, so importing a later export updates it. */
export function ankiDeck(deck: string, pairs: CardPair[]): string {
  const rows = pairs.flatMap((pair) =>
    [pair.words, pair.words.toReversed()].map(([word, other]) => [
      ['kinword', word!.language, word!.form, other!.language, other!.form].join(':'),
      named(word!),
      back(word!, other!, pair),
      [pair.partial ? 'partial-false-friend' : 'false-friend', ...(pair.unchecked ? ['unchecked'] : [])].join(' '),
    ]),
  );
  const headers = ['separator:tab', 'html:true', 'notetype:Basic', `deck:${deck}`, 'guid column:1', 'tags column:4'];
  return `${headers.map((header) => `#${header}\n`).join('')}${Papa.unparse(rows, { delimiter: '\t', newline: '\n' })}\n`;
}
