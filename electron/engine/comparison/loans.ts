// Searches for loans, whose finds become proposals, and the loans that are recorded.
import { familiesOf } from '#core/comparison/families.ts';
import { searchForLoans, type LoanSearch } from '#core/comparison/loans/search.ts';
import type { ListedWord, Loan } from '#core/comparison/loans/words.ts';
import { codedWords } from '#core/comparison/trees/shared.ts';
import { finish } from '#core/comparison/work.ts';
import type { Output } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import type { Language, Mention } from '#core/lexicon/records.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { loadGlottolog } from '#core/text/glottolog.ts';
import { requireLanguage } from '#core/text/languages.ts';
import type { Store } from '#db/store.ts';
import type { Job } from '../runtime/job.ts';
import { Citer } from './cite.ts';
import type { Lexicon } from './lexicon.ts';
import { compareAfresh } from './runs.ts';

async function familiesIn(store: Store, lexicon: Lexicon): Promise<Map<string, string>> {
  // A table with a row for each word states a language's family in those rows.
  const languages = lexicon.languages.map((language) => {
    const word = store.value<string>('SELECT id FROM word WHERE language = ? LIMIT 1', language.id);
    return { ...language, extra: { ...store.get('word', word ?? '')?.extra, ...language.extra } };
  });
  return familiesOf(languages, await loadGlottolog(), codedWords(lexicon));
}

export async function recordedLoans(store: Store, lexicon: Lexicon): Promise<Output<'comparison.loans'>> {
  const { word: cite } = new Citer(lexicon);
  return {
    loans: store.all('borrowing').map(({ id, word, donorWord, donorLanguage, doubt, basis, note }) => ({
      id,
      word: cite(word),
      donorLanguage: donorLanguage || cite(donorWord).language,
      source: donorWord ? cite(donorWord) : null,
      doubt,
      basis,
      note,
    })),
    families: Object.fromEntries(await familiesIn(store, lexicon)),
  };
}

interface Wanted {
  donors?: string[] | undefined;
  languages?: string[] | undefined;
  ignoreExisting: boolean;
  threshold: number;
}

/** `rejected` are the words of the proposals that someone has rejected. Those say nothing of a donor that is newly named. */
export async function findLoans(
  job: Job,
  { donors = [], languages, ignoreExisting, threshold }: Wanted,
  rejected: readonly Mention[][],
): Promise<{ loans: Loan[]; languages: Language[]; formOf: (id: string) => string }> {
  const { comparison, lexicon } = await compareAfresh(job, false, ignoreExisting);
  const named = (labels: string[]) =>
    labels.map(
      (label) => lexicon.languages.find(({ id }) => id === label) ?? requireLanguage(lexicon.languages, label),
    );
  const searched = [
    ...new Set([...named(donors), ...(languages ? named(languages) : lexicon.languages.filter(({ proto }) => !proto))]),
  ];
  if (searched.length < 2) throw new UserError('Looking for loans needs the words of two or more languages.');
  const [families, orthographyOf] = [await familiesIn(await job.project(), lexicon), orthographies(lexicon.languages)];
  const setOf = new Map(
    codedWords(lexicon).map(({ id, sets, isPartial }) => [id, isPartial ? sets.toSorted().join() : sets[0]]),
  );
  const donorIds = named(donors).map(({ id }) => id);
  const known = new Set(searched.map(({ id }) => families.get(id)));
  const spansFamilies = donors.length ? known.has('') || known.size > 1 : known.size - Number(known.has('')) > 1;
  if (!spansFamilies && !lexicon.members.length)
    throw new UserError(
      known.has('')
        ? 'The languages’ families are not known. Name a donor, set the families, or code some cognate sets first.'
        : 'These languages are of one family, so loans show only in their sound correspondences. Code some cognate sets first.',
    );
  const denied = new Set(
    rejected
      .filter((own) => !donors.length || own.some(({ isDonor, language }) => isDonor && donorIds.includes(language)))
      .flatMap((own) => own.filter(({ isDonor }) => !isDonor).map(({ id }) => id)),
  );
  const isSearched = new Set(searched.map(({ id }) => id));
  const words = [...lexicon.words.values()]
    .filter(({ language }) => isSearched.has(language))
    .map((word): ListedWord => ({
      id: word.id,
      language: word.language,
      family: families.get(word.language)!,
      concept: word.concept,
      sounds: orthographyOf(word.language).rootSounds(word),
      set: setOf.get(word.id),
      verdict: lexicon.borrowed.has(word.id)
        ? 'borrowed'
        : !ignoreExisting && denied.has(word.id)
          ? 'rejected'
          : undefined,
    }));
  const search: LoanSearch = {
    words,
    concepts: [...lexicon.concepts.keys()],
    donors: donorIds,
    threshold,
  };
  const loans = finish(searchForLoans(comparison, search), (fraction) => job.progress(fraction, 'Looking for loans'));
  return { loans, languages: searched, formOf: (id) => lexicon.words.get(id)!.form };
}
