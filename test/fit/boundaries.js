// Morpheme boundaries. Data: the lists of five families with marked boundaries that detection/morphemes.js names.
import { boundaryLists, fitBoundaries } from './detection/morphemes.js';

export default async () => ({ 'core/proposals/morphemes/boundary-weights.json': fitBoundaries(boundaryLists()) });
