// The alignment of two words. Data: the experts' alignments of seven families in the Benchmark Database for Phonetic
// Alignments (List & Prokić 2014).
import { alignedFamilies } from './alignment/families.js';
import { fitAlignment } from './alignment/train.js';

export default async () => ({ 'core/phonology/alignment/weights.json': fitAlignment(alignedFamilies()) });
