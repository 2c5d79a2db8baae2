import { chunks } from '#core/collections.ts';
import { CANCELLED, UserError } from '#core/errors.ts';
import type { Project } from '#db/project.ts';
import { purgeStaged, Staging, type StagedRecord } from '#db/staging.ts';
import type { Context } from './context.ts';
import type { BulkChange } from './job.ts';

/** In the window, a batch is short enough for a hand edit not to be felt waiting behind it. */
const BATCH = { interactive: 250, alone: Infinity };

/** A project stages one bulk write at a time. */
const turns = new WeakMap<Project, Promise<void>>();

/** The engine's side of a job's bulk change: hidden batches, then one change that shows them. */
export class BulkWrite {
  readonly #context: Context;
  #open: { project: Project; staging: Staging } | undefined;
  #done: (() => void) | undefined;
  #abandoned = false;

  constructor(context: Context) {
    this.#context = context;
  }

  async begin(label: string, annotator = this.#context.requireAnnotator(), backUp?: string): Promise<void> {
    const { project } = this.#context;
    const { promise, resolve } = Promise.withResolvers<void>();
    const earlier = turns.get(project);
    turns.set(project, promise);
    await earlier;
    this.#done = resolve;
    if (backUp) await this.#context.session.backUp(backUp);
    if (this.#abandoned) return resolve();
    await project.quietly((store) => (this.#open = { project, staging: new Staging(store, { label, annotator }) }));
  }

  #require() {
    if (!this.#open || this.#abandoned || this.#context.signal.aborted) throw new UserError(CANCELLED);
    return this.#open;
  }

  async add(records: StagedRecord[]): Promise<void> {
    const size = this.#context.host.interactive ? BATCH.interactive : BATCH.alone;
    for (const batch of chunks(records, size)) {
      await this.#require().project.quietly(() => this.#require().staging.add(batch));
      if (this.#context.host.interactive) await this.#context.lull();
    }
  }

  async reveal({ revived = [], updates = [], removed = [] }: Omit<BulkChange, 'label' | 'added'>): Promise<void> {
    const { applyUpdate } = await import('#db/gestures/corrections.ts');
    await this.#require().project.write((store) =>
      this.#require().staging.reveal((writer) => {
        for (const { table, id, values } of revived) if (!store.get(table, id)) writer.create(table, id, values);
        // Someone may have deleted a record while the job ran.
        for (const update of updates) if (store.get(update.table, update.id)) applyUpdate(writer, update);
        for (const { table, id } of removed) if (store.get(table, id)) writer.remove(table, id);
      }),
    );
    this.#open = undefined;
    this.#done?.();
  }

  /** Removes what was staged and never revealed. If that fails too, opening the project will do it. */
  async abandon(): Promise<void> {
    this.#abandoned = true;
    if (this.#done) await this.#open?.project.quietly(purgeStaged).catch(() => undefined);
    this.#done?.();
  }
}
