// Proto-forms where few or none are known, with each family left out of the fit, beside the commonest reflex at each site.
import { commonest } from '#core/collections.ts';
import { Predictor } from '#core/comparison/prediction/predictor.ts';
import { isSound, SOUNDS } from '#core/comparison/sounds.ts';
import fitted from '#core/comparison/weights.json' with { type: 'json' };
import { withoutBoundaries } from '#core/phonology/segments.ts';
import { mean } from '#core/stats/basic.ts';
import { evenSample } from '#core/stats/sample.ts';
import { levenshtein } from '#core/text/levenshtein.ts';
import { choicesIn, fitAncestors, protoFamilies, protoFormIn, reconstructor } from '../../fit/comparison/ancestors.js';
import { alignList } from '../../fit/comparison/lists.js';

export function ancestors({ report, full }) {
  const families = protoFamilies();
  const choices = families.map(choicesIn);
  families.forEach((family, n) => {
    const { name, proto, list } = family;
    const weights = fitAncestors(choices.toSpliced(n, 1).flat());
    const answered = list.filter(
      (set) => protoFormIn(set, proto).length && new Set(set.words.map(({ language }) => language)).size > 2,
    );
    for (const known of full ? [0, 5, 10, 20, 40] : [0]) {
      const given = new Set(known ? evenSample(answered, known) : []);
      const { sets } = alignList(
        list.map((set) => ({
          ...set,
          words: set.words.filter(({ language }) => language !== proto || given.has(set)),
        })),
      );
      const [{ byPatterns }, predictor] = [reconstructor(family, sets, weights), new Predictor(sets, proto)];
      const asked = evenSample(
        answered.filter((set) => !given.has(set)),
        400,
      ).map((set) => ({ set: sets[list.indexOf(set)], answer: protoFormIn(set, proto) }));
      const distance = (propose) =>
        mean(asked.map(({ set, answer }) => levenshtein(withoutBoundaries(propose(set) ?? []), answer)));
      report(`Proto-forms of ${name}, with ${known} known`, {
        byPatterns: distance((set) => byPatterns.reconstruct(set)?.sounds),
        ...(known
          ? { byPrediction: distance((set) => predictor.predict(set, fitted.prediction)?.sounds) }
          : {
              byMajority: distance((set) =>
                byPatterns
                  .rootOf(set)
                  .map(({ sounds }) => commonest(sounds))
                  .filter(isSound)
                  .map((sound) => SOUNDS[sound]),
              ),
              confidence: mean(asked.map(({ set }) => byPatterns.reconstruct(set)?.confidence ?? 0)),
              right: mean(
                asked.map(({ set, answer }) => Number(!levenshtein(byPatterns.reconstruct(set)?.sounds ?? [], answer))),
              ),
            }),
      });
    }
  });
}
