import type { Handlers } from '../runtime/context.ts';
import { catalogues } from './catalogues.ts';
import { edits } from './edits.ts';
import { queries } from './queries.ts';

export const handlers: Handlers<'curation'> = { ...queries, ...edits, ...catalogues };
