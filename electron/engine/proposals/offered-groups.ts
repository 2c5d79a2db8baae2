import { detectCognates } from '#core/proposals/wordlist/detect.ts';
import { entriesOf } from '#core/proposals/wordlist/entries.ts';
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

/** The detector's group for each word of a concept and of its neighbours, whatever sets they are in. */
export function offeredGroups(project: Project, concept: string): Map<string, number> {
  const { store } = project;
  const block =
    project
      .remember('neighbourhoods', ['word', 'concept'], () => neighbourhoods(project))
      .find((ids) => ids.includes(concept)) ?? [];
  return project.remember(`offer ${block[0]}`, ['word', 'concept', 'language'], () => {
    const { entries } = entriesOf({ language: store.all('language'), word: store.where('word', 'concept', block) });
    return new Map(
      detectCognates(entries).flatMap((group, n) => group.entries.map((entry) => [entries[entry]!.word.id, n])),
    );
  });
}
