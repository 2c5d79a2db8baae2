import { soundChanges, type Descendant } from '#core/comparison/reconstruction/changes.ts';
import { reconstructionOf } from '#core/comparison/reconstruction/reconstruct.ts';
import { SOUNDS } from '#core/comparison/sounds.ts';
import { each, type Work } from '#core/comparison/work.ts';
import type { ChangeRow, Descent } from '#core/contract/comparison.ts';
import { UserError } from '#core/errors.ts';
import type { Current } from './current.ts';
import { languageIn, protoLanguageIn } from './predictions.ts';

/** The changes to some of a proto-language's daughters, or to all, by their IDs. */
export function* changesFrom(current: Current, language: string, wanted?: string[]): Work<Map<string, ChangeRow[]>> {
  const { comparison, lexicon, cite } = current;
  const proto = protoLanguageIn(current, language);
  const { patterns } = yield* comparison.analysed();
  const { daughters, sites } = yield* reconstructionOf(comparison, proto);
  const stranger = wanted?.find((id) => !daughters.includes(id));
  if (stranger) throw new UserError(`${languageIn(current, stranger).name} is not a daughter of ${proto.name}.`);
  const [columns, explanations] = [sites(), Map.groupBy(lexicon.exceptions, ({ word }) => word)];
  const descent = ({ site: { set, column }, reflex, sound }: Descendant, to: string): Descent => {
    const form = set.witnesses.get(language);
    const explanation = explanations
      .get(reflex.word)
      ?.find((own) => own.sound === SOUNDS[sound] && own.expected === to);
    return {
      word: cite.reflex(set, reflex),
      set: cite.set(set.id),
      column: column - 1,
      sound: SOUNDS[sound]!,
      protoForm: form ? cite.reflex(set, form).form : '',
      explanation: explanation?.note ?? null,
    };
  };
  return new Map(
    yield* each(
      wanted ?? daughters,
      (daughter) =>
        [
          daughter,
          soundChanges(patterns, columns, daughter).map(({ examples, exceptions, ...change }) => ({
            ...change,
            isComputed: examples.filter(({ site }) => site.isComputed).length * 2 > examples.length,
            examples: examples.map((own) => descent(own, change.to)),
            exceptions: exceptions.map((own) => descent(own, change.to)),
          })),
        ] as const,
    ),
  );
}
