import type { Command } from 'commander';
import { UserError } from '#core/errors.ts';
import { labeller } from '../../list.ts';
import { KINDS, knownWord } from '../../names.ts';
import { commaList, define, print, table, withProject } from '../../support.ts';

export function register(program: Command): void {
  define(
    program,
    'code <project> <concept> [groups...]',
    'Show how a concept’s words fall into cognate sets, or record it. Each group is a list of words with commas.',
    'code romance.kinword head it:testa,fr:tête es:cabeza,ro:cap',
  )
    .option('--accept', 'record the grouping that is shown, for the words that no group names')
    .option('--offer', 'show the detector’s grouping, even if the concept is coded')
    .action((project: string, name: string, lists: string[], { accept, offer }: { accept?: true; offer?: true }) =>
      withProject(project, accept || lists.length ? 'write' : 'read', async (call) => {
        const id = await KINDS.concept.find(call, name);
        let coding = await call('concept.coding', { id, offer });
        if (accept || lists.length) {
          const shown = coding.groups.map(({ words }) => words.map((word) => word.id));
          const wordOfConcept = async (text: string) => {
            const word = await knownWord(call, text, shown.flat());
            if (!shown.flat().includes(word)) throw new UserError(`${text} is not a word for "${name}".`);
            return word;
          };
          const named = await Promise.all(lists.map((list) => Promise.all(commaList(list).map(wordOfConcept))));
          const others = shown.map((words) => words.filter((word) => !named.flat().includes(word)));
          const missing = coding.groups.flatMap(({ words }) => words.filter((word) => others.flat().includes(word.id)));
          if (missing.length && !accept)
            throw new UserError(
              `No group has ${missing.map(({ form }) => form).join(', ')}. Name every word, or add --accept to keep the rest as they are shown.`,
            );
          await call('sets.code', { groups: [...named, ...others].filter((words) => words.length) });
          coding = await call('concept.coding', { id });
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
          words.map(({ language, form, alignment }) => [
            i + 1,
            set?.label ?? '',
            `${language}:${form}`,
            alignment.join(' '),
          ]),
        );
        const caution = coding.offered ? '\nThis grouping is offered by the detector. --accept records it.' : '';
        print(
          { offered: coding.offered, groups },
          () => table([['group', 'set', 'word', 'alignment'], ...rows]) + caution,
        );
      }),
    );
}
