import type { Progress } from '#core/contract/events.ts';
import type { FeatureName } from '#core/contract/index.ts';
import type { Outcome } from '#core/errors.ts';
import type { StagedRecord } from '#db/staging.ts';
import type { BulkChange } from './job.ts';

export interface JobRequest {
  feature: FeatureName;
  name: string;
  input: unknown;
}

/** What the engine can ask of a job process. */
export interface CallsToJob {
  run(request: JobRequest, setting: { home: string; interactive: boolean; avoid: string[] }): Promise<Outcome<unknown>>;
}

/** What a running job can ask of the engine. */
export interface CallsFromJob {
  progress(progress: Progress): void;
  using(provider: string): void;
  renewProcesses(): void;
  snapshot(): Promise<Outcome<string>>;
  /** Runs another job. Its progress is dropped if `quiet`. */
  job(request: JobRequest, quiet: boolean): Promise<Outcome<unknown>>;
  begin(label: string, annotator: string | undefined, backUp: string | undefined): Promise<Outcome<void>>;
  stage(batch: StagedRecord[]): Promise<Outcome<void>>;
  reveal(rest: Omit<BulkChange, 'label' | 'annotator' | 'added'>): Promise<Outcome<void>>;
}

export interface Channel {
  post(message: unknown): void;
  on(listener: (message: unknown) => void): void;
}
