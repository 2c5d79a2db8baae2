import { detectCognates } from '#core/proposals/wordlist/detect.ts';
import { decisionsOf, entriesOf, UNCODED } from '#core/proposals/wordlist/entries.ts';
import { derivedId } from '#db/ids.ts';
import type { Project } from '#db/project.ts';
import { listConcepts } from '#db/queries/concepts.ts';

/** The detector learns sound correspondences from the concepts around one, as many as it can read without a wait. */
const PAIRS_AT_ONCE = 15_000;

function neighbourhoods({ store }: Project): string[][] {
  const blocks: string[][] = [[]];
  let pairs = 0;
  for (const { id, words } of listConcepts(store)) {
    if (pairs > PAIRS_AT_ONCE) {
      blocks.push([]);
      pairs = 0;
    }
    blocks.at(-1)!.push(id);
    pairs += (words * words) / 2;
  }
  return blocks;
}

/**
 * The detector's group for each word or morpheme of a concept and of its neighbours, whatever sets they are in. A key
 * is a word's ID and a morpheme's number, which is 0 for the whole word.
 */
export function offeredGroups(project: Project, concept: string, byMorpheme: boolean): Map<string, number> {
  const { store } = project;
  const block =
    project
      .remember('neighbourhoods', ['word', 'concept'], () => neighbourhoods(project))
      .find((ids) => ids.includes(concept)) ?? [];
  // A gloss or a note changes a word, but not what the detector reads.
  const sounds = `SELECT group_concat(id || language || concept || form || ipa || segments) FROM word
    WHERE concept IN (SELECT value FROM json_each(?))`;
  const read = derivedId(store.value<string | null>(sounds, JSON.stringify(block)) ?? '');
  return project.remember(`offer ${read} ${byMorpheme}`, ['language'], () => {
    const lexicon = { language: store.all('language'), word: store.where('word', 'concept', block) };
    const { entries } = entriesOf(lexicon, byMorpheme);
    const keyOf = (entry: number) => `${entries[entry]!.word.id} ${entries[entry]!.morpheme}`;
    return new Map(
      detectCognates(entries, decisionsOf(UNCODED, entries)).flatMap((group, n) =>
        group.entries.map((entry) => [keyOf(entry), n]),
      ),
    );
  });
}
