import type { RunHeader, RunInput } from './run.ts';

const keyOf = ({ kind, name }: RunInput) => `${kind}\n${name}`;

/** "the corpus “news”" */
export const nameInput = ({ kind, name }: RunInput): string => (name ? `the ${kind} “${name}”` : `the ${kind}`);

/** More inputs than this are counted in a sentence, not named. */
const MOST_NAMED = 3;

function sentence(opening: string, inputs: RunInput[]): string[] {
  const names = inputs.slice(0, MOST_NAMED).map(nameInput);
  if (inputs.length > MOST_NAMED) names.push(`${inputs.length - MOST_NAMED} more`);
  return inputs.length ? [`${opening} ${new Intl.ListFormat('en-GB').format(names)}.`] : [];
}

/**
 * The one rule for going stale: the method has a new version, or the analysis would now read something else.
 * An input that this computer lacks has not changed, but one that the run lacked and that is here now has.
 */
export function changesSince(run: RunHeader, version: number, now: readonly RunInput[]): string[] {
  if (run.version !== version) return [`It was made with the method of Kinword ${run.program}, which has changed.`];
  const [before, after] = [run.used, now].map((inputs) => new Map(inputs.map((input) => [keyOf(input), input])));
  const changed = now.filter((input) => (before!.get(keyOf(input))?.hash ?? input.hash) !== input.hash);
  const gone = run.used.filter((input) => !after!.has(keyOf(input)));
  const added = now.filter((input) => {
    const earlier = before!.get(keyOf(input));
    return !earlier || (earlier.missing && !input.missing);
  });
  return [
    ...sentence('There have been changes to', changed),
    ...sentence('The analysis would no longer read', gone),
    ...sentence('The analysis would now also read', added),
  ];
}

/** What must stand beside every result of a run that lacked an input; '' for one that lacked none. */
export function describeMissing({ used }: Pick<RunHeader, 'used'>): string {
  const names = used.filter(({ missing }) => missing).map(nameInput);
  if (!names.length) return '';
  const list = new Intl.ListFormat('en-GB').format(names);
  return `These results were computed without ${list}, which ${names.length > 1 ? 'were' : 'was'} not on the computer.`;
}
