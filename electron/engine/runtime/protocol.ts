import type { EngineEvent } from '#core/contract/events.ts';
import type { Outcome } from '#core/errors.ts';

export interface Caller {
  annotator: string;
  /** Names the call in progress events and for cancelling. */
  id: string;
}

/** What the main process can ask of the engine's process. */
export interface EngineCalls {
  call(name: string, input: unknown, caller: Caller): Promise<Outcome<unknown>>;
  cancel(id?: string): void;
  close(): Promise<void>;
}

/** What the engine's process can ask of the main process. */
export interface MainCalls {
  emit(event: EngineEvent): void;
  /** Starts a job process, sends a port to it in a message holding this number, and resolves when it ends. */
  runJobProcess(number: number): Promise<void>;
  killJobProcess(number: number): void;
  printPdf(html: string, pdf: string): Promise<Outcome<void>>;
  stopPrinting(html: string): void;
}
