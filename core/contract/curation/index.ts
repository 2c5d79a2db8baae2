import { curationCatalogues } from './catalogues.ts';
import { curationEdits } from './edits.ts';
import { curationQueries } from './queries.ts';

export const curationCommands = { ...curationQueries, ...curationEdits, ...curationCatalogues };
