import { unique } from '#core/collections.ts';
import { ask } from '../state/messages.svelte.ts';

/** Asks for a subset's name, offering those that the set's `members` have. Gives null if the user declines. */
export const askSubset = (value: string | undefined, members: { subset: string }[]): Promise<string | null> =>
  ask({
    title: 'Put in a subset',
    text: 'A subset holds one formation from the set’s root. Its words stay cognate with the rest of the set.',
    field: 'Name of the subset, or nothing for none',
    value,
    optional: true,
    options: unique(members.flatMap(({ subset }) => subset || [])),
  });
