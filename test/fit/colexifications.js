// Meanings that languages join. Data: the openly licensed lists of five families that detection/roots.js names.
import { colexificationsIn, wordsByFamily } from './detection/roots.js';

export default async () => ({ 'core/proposals/morphemes/colexifications.json': colexificationsIn(wordsByFamily()) });
