// The comparative method. Data: for prediction, the training sets of the ten SIGTYP 2022 datasets (List et al. 2022) and
// nine tenths of the Purus, Lalo and Romance sets of List, Forkel & Hill (2022); for proto-sounds, those three families
// and Polynesian (Walworth 2018); for irregular words, four coded lists with words moved at random; for loans, Spanish
// and four of its borrowers (Miller & List 2023).
import { choicesIn, fitAncestors, protoFamilies } from './comparison/ancestors.js';
import { fitIrregular } from './comparison/irregular.js';
import { PROTO_LANGUAGES, reconstructionTask, reflexTasks } from './comparison/lists.js';
import { spanishLoans } from './comparison/loan-lists.js';
import { fitLoans, shortLists, spanishBorrowers } from './comparison/loans.js';
import { examplesFrom, fitPrediction } from './comparison/prediction.js';

export default async () => ({
  'core/comparison/weights.json': {
    prediction: fitPrediction(
      [...reflexTasks(), ...Object.keys(PROTO_LANGUAGES).map((name) => reconstructionTask(name, 0))].flatMap(
        examplesFrom,
      ),
    ),
    ancestors: fitAncestors(protoFamilies().flatMap(choicesIn)),
    irregular: fitIrregular(),
    loans: fitLoans([
      spanishBorrowers(spanishLoans()),
      ...shortLists(spanishLoans()).map(({ borrowers }) => borrowers),
    ]),
  },
});
