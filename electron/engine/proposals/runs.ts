import { UserError } from '#core/errors.ts';
import { corpusOf, PROPOSALS_RUN, type Search } from '#core/proposals/run.ts';
import { resourceInput, type RunInput } from '#core/runs/index.ts';
import { derivedId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import type { Analysis } from '../resources/saved-runs.ts';

/** What a search of this scope reads. Words that it adds itself do not make a corpus's search stale. */
export function inputsOf(store: Store, scope: string): RunInput[] {
  const name = corpusOf(scope);
  if (name !== undefined) {
    const corpus = store.where('resource', 'name', [name]).find(({ kind }) => kind === 'corpus');
    if (!corpus) throw new UserError(`The project has no corpus “${name}”.`);
    return [resourceInput(corpus)];
  }
  const which = scope.startsWith('wordlist') ? "concept <> ''" : 'true';
  const words = `SELECT group_concat(language || concept || form || ipa || segments, ' ' ORDER BY id) FROM word WHERE ${which}`;
  const spellings = store
    .all('language')
    .flatMap(({ id, orthography, affixes }) =>
      orthography.length || affixes.length ? JSON.stringify([id, orthography, affixes]) : [],
    );
  return [{ kind: 'words', name: '', hash: derivedId(store.value<string>(words) ?? '', ...spellings.sort()) }];
}

export const analysis: Analysis<Search> = {
  ...PROPOSALS_RUN,
  usedNow: ({ scope }, { store }) => inputsOf(store, scope),
};
