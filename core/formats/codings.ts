import { UserError } from '../errors.ts';
import { slug } from '../text/normalise.ts';

/** One of several ways in which a file groups the same words into cognate sets. Only one can be imported as sets. */
export interface Coding {
  name: string;
  /** A program made it. */
  automatic: boolean;
  chosen: boolean;
}

export function chooseCoding(names: string[], wanted: string | undefined, usual: string): string {
  const chosen = wanted ? names.find((name) => slug(name) === slug(wanted)) : usual;
  if (chosen === undefined)
    throw new UserError(`There is no coding "${wanted}" in this file, only: ${names.join(', ')}.`);
  return chosen;
}
