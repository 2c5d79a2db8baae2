import type { Topic } from '#core/contract/events.ts';
import type { Call, Checked, CommandName, CommandsOf, FeatureName, Output } from '#core/contract/index.ts';
import type { StepKind } from '#core/lexicon/log.ts';
import type { Cache } from '#db/cache.ts';
import type { Project } from '#db/project.ts';
import type { Store } from '#db/store.ts';
import type { Writer } from '#db/writer.ts';
import type { Report, RunJob } from './job.ts';
import type { Host } from './host.ts';
import type { Session } from './session.ts';

/** What one call of a command can use. */
export interface Context {
  readonly home: string;
  readonly cache: Cache;
  readonly host: Host;
  readonly session: Session;
  /** The open project and its records. Reading either fails if none is open. */
  readonly project: Project;
  readonly store: Store;
  /** Fails, and makes the window ask, if no name has been given. Call it before long work that ends in an edit. */
  requireAnnotator(): string;
  readonly signal: AbortSignal;
  /** Runs one gesture as one undo step. When the promise resolves, the change is on disk. */
  edit<T>(label: string, work: (writer: Writer) => T, kind?: StepKind): Promise<T>;
  /** Saves or deletes runs, outside the undo history. It does nothing where the project is read-only. */
  keep(work: (store: Store) => void): Promise<void>;
  /** Resolves when the user has asked nothing for a moment, so that background work gives way to theirs. */
  lull(): Promise<void>;
  announce(topic: Topic): void;
  progress: Report;
  job: RunJob;
  /** Starts a job that outlives the call and shows no progress. A failure becomes a warning. */
  later: (feature: FeatureName, name: string, input: unknown) => void;
  call: Call;
}

/** A handler for each command of a table. */
export type HandlersOf<Commands> = {
  [N in keyof Commands & CommandName]: (input: Checked<N>, context: Context) => Output<N> | Promise<Output<N>>;
};

export type Handlers<F extends FeatureName> = HandlersOf<CommandsOf<F>>;

export interface Feature {
  handlers(): Promise<{ handlers: object }>;
  jobs(): Promise<object>;
}

export type Features = Record<FeatureName, Feature>;
