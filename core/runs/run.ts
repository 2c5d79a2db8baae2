import { z } from 'zod';

/** Something that an analysis read: a corpus, a model, a file, or some of the project's records. */
const input = z.object({
  /** A noun, such as 'corpus', 'encoder' or 'words'. */
  kind: z.string(),
  /** With `kind`, it tells one input of a run from the others. */
  name: z.string(),
  hash: z.string(),
  /** What a reader should know of it, such as its size and licence. Methods sections print inputs that have this. */
  about: z.string().optional(),
  /** The analysis should have read it, but it was not on the computer. */
  missing: z.boolean().optional(),
});
export type RunInput = z.output<typeof input>;

/** How a result was reached, written when it was. `references` are the full entries of the works cited in `text`. */
const method = z.object({ text: z.array(z.string()), references: z.array(z.string()) });
export type RunMethod = z.output<typeof method>;

/** What every run has, whatever its analysis. */
export const runHeader = z.object({
  id: z.string(),
  kind: z.string(),
  time: z.number(),
  /** Given by the user, or ''. */
  name: z.string(),
  /** Says in words what was analysed and how, so that runs which differ have different titles. */
  title: z.string(),
  /** The version of its kind, and of Kinword, that made it. */
  version: z.int(),
  program: z.string(),
  used: z.array(input),
  method,
});
export type RunHeader = z.output<typeof runHeader>;

/** A run's options and figures. They stand beside the header's fields, so they must not have their names. */
export interface RunBody {
  options: object;
}

/** A saved result. */
export type Run<Body extends RunBody> = RunHeader & Body;

export interface RunKind<Body extends RunBody = RunBody> {
  kind: string;
  /** Raise it when the same inputs would give other figures: earlier runs are then stale. */
  version: number;
  /** It must go on accepting the runs of earlier versions. */
  schema: z.ZodType<Body>;
}

export interface RunState {
  stale: boolean;
  /** Why it is stale, as sentences. */
  changes: string[];
}

export type Listed<Body extends RunBody> = Run<Body> & RunState;

/** A run of any kind. One that fails its kind's schema is listed all the same, as not `readable`. */
export type RunSummary = RunHeader & RunState & { readable: boolean };

export const runLabel = ({ name, title }: Pick<RunHeader, 'name' | 'title'>): string => name || title;
