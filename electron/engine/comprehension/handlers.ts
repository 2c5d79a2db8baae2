import type { Handlers } from '../runtime/context.ts';
import { experimentHandlers } from './experiment-handlers.ts';
import { statisticsHandlers } from './statistics-handlers.ts';
import { stimulusHandlers } from './stimulus-handlers.ts';

export const handlers: Handlers<'comprehension'> = {
  ...stimulusHandlers,
  ...statisticsHandlers,
  ...experimentHandlers,
};
