import { JOINS } from '../contract/corpora.ts';
import type { Output } from '../contract/index.ts';
import { count } from '../text/normalise.ts';

export function describeImport({ sentences, languages, join, unpaired }: Output<'corpus.import'>): string {
  const imported = `Imported ${count(sentences, 'line')} in ${languages.join(', ')}`;
  if (join === 'line') return `${imported}.`;
  return `${imported}, joined ${JOINS[join]}.${unpaired ? ` ${count(unpaired, 'line lacks', 'lines lack')} a translation.` : ''}`;
}
