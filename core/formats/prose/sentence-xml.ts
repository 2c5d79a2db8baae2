import { tidy } from '../../text/normalise.ts';
import { childrenNamed, descendantsNamed, textOf, XmlReader, type XmlElement } from '../xml.ts';
import { joinWrapped, type Passages } from './passages.ts';

export interface XmlSentence {
  id: string;
  text: string;
  lemmas: NonNullable<Passages['lemmas']>;
}

const CLOSES = /^([.,;:!?…%)\]»”]+|['’](s|t|d|m|ll|re|ve)|n['’]t)$/;
const OPENS = /^[([«„¿¡]$|\p{L}['’]$/u;

function joinTokens(tokens: string[]): string {
  return tokens.reduce(
    (text, token, i) =>
      CLOSES.test(token) || OPENS.test(tokens[i - 1] ?? '') ? text + token : joinWrapped(text, token),
    '',
  );
}

/** Reads the sentences of OPUS XML, tokenised or raw, and the sentences, verses or paragraphs of a CES document. */
export function sentenceReader(file: string, root: string, found: (sentence: XmlSentence) => void): XmlReader {
  const read = (unit: XmlElement): void => {
    if (['cesheader', 'meta', 'note'].includes(unit.name)) return;
    const inner = ['s', 'seg'].flatMap((name) => descendantsNamed(unit, name));
    if (inner.length && unit.name !== 's') return inner.forEach(read);
    const tokens = descendantsNamed(unit, 'w').map(
      (token) => ({ form: tidy(textOf(token)), ...token.attributes }) as Record<string, string> & { form: string },
    );
    found({
      id: unit.attributes['id'] ?? '',
      text: tokens.length ? joinTokens(tokens.map(({ form }) => form)) : tidy(textOf(unit, ['note'])),
      lemmas: tokens.flatMap(({ form, lem, lemma = lem }) =>
        lemma && !/^[<@_]/.test(lemma) ? [[form, lemma] as [string, string]] : [],
      ),
    });
  };
  return new XmlReader(file, root, ['s', 'seg', 'p', 'cesheader', 'meta', 'note'], read);
}

/** The language that a CES header declares. */
export const declaredLanguage = (head: string): string => /<language\s[^>]*\biso639="(\w+)"/.exec(head)?.[1] ?? '';

/** Which sentences of two documents translate each other, by their IDs. */
export interface LinkGroup {
  documents: [string, string];
  links: [string[], string[]][];
}

/** Reads a CES alignment, as OPUS publishes beside its documents. */
export function linkReader(file: string, found: (group: LinkGroup) => void): XmlReader {
  const ids = (list = '') => list.split(' ').filter(Boolean);
  return new XmlReader(file, 'cesalign', ['linkgrp'], (group) =>
    found({
      documents: [group.attributes['fromdoc'] ?? '', group.attributes['todoc'] ?? ''],
      links: childrenNamed(group, 'link').map(({ attributes }) => {
        const [first, second] = (attributes['xtargets'] ?? '').split(';');
        return [ids(first), ids(second)];
      }),
    }),
  );
}
