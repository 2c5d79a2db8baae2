import type { EngineEvent } from '#core/contract/events.ts';
import type { Channel } from './job-protocol.ts';

export interface JobProcess extends Channel {
  exited: Promise<void>;
  kill(): void;
}

/** What the engine needs from the window or the command line. */
export interface Host {
  /** Whether someone may be editing by hand, so that long writes must leave gaps. */
  interactive: boolean;
  emit(event: EngineEvent): void;
  startJobProcess(): Promise<JobProcess>;
  /** Prints a self-contained HTML file as PDF or, if the name ends in .png, saves its one image so. */
  printPdf(html: string, pdf: string, signal: AbortSignal): Promise<void>;
}
