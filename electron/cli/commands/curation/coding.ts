import type { Command } from 'commander';
import type { CodedWord, Coding } from '#core/contract/curation/queries.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { labeller } from '../../list.ts';
import { KINDS, knownPart, partName } from '../../names.ts';
import { commaList, define, print, table, withProject } from '../../support.ts';

interface Options {
  accept?: true;
  offer?: true;
  morphemes?: true;
  words?: true;
}

/** Records the groups that are listed and, with `accept`, the rest as they are shown. */
async function record(call: Call, { groups, byMorpheme }: Coding, concept: string, lists: string[], accept = false) {
  const all = groups.flatMap(({ words }) => words);
  const ids = all.map(({ id }) => id);
  async function find(text: string): Promise<CodedWord> {
    const part = await knownPart(call, text, ids);
    const own = all.filter(({ id }) => id === (typeof part === 'string' ? part : part.word));
    if (!own.length) throw new UserError(`${text} is not a word for "${concept}".`);
    const found = typeof part === 'string' ? own : own.filter(({ morpheme }) => morpheme === part.morpheme);
    if (found.length === 1) return found[0]!;
    throw new UserError(
      byMorpheme
        ? `${text} does not name one morpheme. The word has ${own.length}, from [1] on.`
        : `${text} is a morpheme, but whole words are being coded.`,
    );
  }
  const named = await Promise.all(lists.map((list) => Promise.all(commaList(list).map(find))));
  const others = groups.map(({ words }) => words.filter((word) => !named.flat().includes(word)));
  const missing = others.flat().map(({ form, morpheme }) => partName(form, morpheme));
  if (missing.length && !accept)
    throw new UserError(
      `No group has ${missing.join(', ')}. Name every ${byMorpheme ? 'morpheme' : 'word'}, or add --accept to keep the rest as they are shown.`,
    );
  const recorded = [...named, ...others].filter((words) => words.length);
  // What is left of a group stays in a set that reaches other concepts.
  const setOf = (words: CodedWord[]) => groups[others.indexOf(words)]?.set;
  await call('sets.code', {
    groups: recorded.map((words) => words.map(({ id, morpheme }) => ({ word: id, morpheme }))),
    sets: recorded.map(setOf).map((set) => (set?.elsewhere.length ? set.id : null)),
  });
}

export function register(program: Command): void {
  define(
    program,
    'code <project> <concept> [groups...]',
    'Show how a concept’s words or morphemes fall into cognate sets, or record it. Each group is a list with commas.',
    'code romance.kinword head it:testa,fr:tête es:cabeza,ro:cap',
  )
    .option('--accept', 'record the grouping that is shown, for the words that no group names')
    .option('--offer', 'show the detector’s grouping, even if the concept is coded')
    .option('--morphemes', 'group morphemes, named as it:mezzanotte[2] (default: as the concept was coded)')
    .option('--words', 'group whole words')
    .action((project: string, name: string, lists: string[], { accept, offer, morphemes, words }: Options) =>
      withProject(project, accept || lists.length ? 'write' : 'read', async (call) => {
        const id = await KINDS.concept.find(call, name);
        const byMorpheme = words ? false : morphemes || lists.some((list) => /\[\d+\]/.test(list)) || undefined;
        let coding = await call('concept.coding', { id, offer, byMorpheme });
        if (accept || lists.length) {
          await record(call, coding, name, lists, accept);
          coding = await call('concept.coding', { id, byMorpheme: coding.byMorpheme });
        }
        const label = labeller((await call('project.info', {}))?.languages ?? []);
        const groups = coding.groups.map(({ set, words, alignment }) => ({
          set,
          words: words.map(({ place: _place, ...word }, i) => ({
            ...word,
            language: label(word.language),
            alignment: alignment[i] ?? [],
          })),
        }));
        const rows = groups.flatMap(({ set, words }, i) =>
          words.map(({ language, form, morpheme, morphemes, subset, alignment }) => [
            i + 1,
            (set?.label ?? '') + (subset && ` (${subset})`),
            partName(`${language}:${form}`, morpheme),
            ...(coding.byMorpheme ? [morphemes[morpheme - 1]?.gloss ?? ''] : []),
            alignment.join(' '),
          ]),
        );
        const header = ['group', 'set', ...(coding.byMorpheme ? ['morpheme', 'gloss'] : ['word']), 'alignment'];
        const caution = coding.offered ? '\nThis grouping is offered by the detector. --accept records it.' : '';
        print(
          { offered: coding.offered, byMorpheme: coding.byMorpheme, groups },
          () => table([header, ...rows]) + caution,
        );
      }),
    );
}
