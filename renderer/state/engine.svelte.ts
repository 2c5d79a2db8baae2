import { untrack } from 'svelte';
import { NEEDS_NAME, type EngineEvent, type Progress, type Topic } from '#core/contract/events.ts';
import type { CommandName, Input, Output } from '#core/contract/index.ts';
import { CANCELLED, messageOf, unwrap } from '#core/errors.ts';
import { bridge } from './bridge.ts';
import { notify, report } from './messages.svelte.ts';
import { askName } from './preferences.svelte.ts';

/** The calls that have reported progress and are still running, by ID. The status bar shows them. */
export const tasks = $state<Record<string, Progress>>({});

/** A table that gained or lost records, as against one that changed in any way. */
export type Watched = Topic | `${Topic} count`;

const versions = $state<Partial<Record<Watched, number>>>({});
const running: Record<string, (progress: Progress) => void> = {};

export function receive(event: EngineEvent): void {
  if (event.type === 'warning') notify(event.message, true);
  else if (event.type === 'progress') running[event.call]?.(event);
  else
    for (const topic of [...event.tables, ...event.resized.map((table) => `${table} count` as const)])
      versions[topic] = (versions[topic] ?? 0) + 1;
}

/** Inside an effect, makes it run again when one of these changes or another project is opened. */
export const watch = (topics: readonly Watched[]): string =>
  [...topics, 'project' as const].map((topic) => versions[topic]).join();

export interface CallOptions {
  signal?: AbortSignal;
  onprogress?: (progress: Progress) => void;
}

/** Runs a command, asking first for the annotator's name if it needs one. It throws the command's error. */
export async function call<N extends CommandName>(
  name: N,
  input: Input<N>,
  options: CallOptions = {},
): Promise<Output<N>> {
  const id = crypto.randomUUID();
  const plain = $state.snapshot(input as object);
  running[id] = (progress) => {
    tasks[id] = progress;
    options.onprogress?.(progress);
  };
  options.signal?.addEventListener('abort', () => id in running && bridge.cancel(id));
  document.body.dataset['waiting'] = '';
  try {
    let outcome = await bridge.call(name, plain, id);
    if ('error' in outcome && outcome.error === NEEDS_NAME)
      outcome = (await askName()) ? await bridge.call(name, plain, id) : { error: CANCELLED };
    return unwrap(outcome) as Output<N>;
  } finally {
    delete running[id];
    delete tasks[id];
    if (!Object.keys(running).length) delete document.body.dataset['waiting'];
  }
}

/** Runs a command for a gesture. It gives `{ value }` or, having shown the failure to the user, undefined. */
export const act = <N extends CommandName>(
  name: N,
  input: Input<N>,
  options?: CallOptions,
): Promise<{ value: Output<N> } | undefined> =>
  call(name, input, options).then(
    (value) => ({ value }),
    (error: unknown) => void report(error),
  );

export interface Query<T> {
  /** The latest answer. It stays while the next is awaited. */
  readonly value: T | undefined;
  readonly error: string;
  readonly loading: boolean;
  refresh(): void;
}

/**
 * Keeps a command's result up to date while a component lives: it asks again when the input or a topic changes.
 * With an input of null, nothing is asked.
 */
export function query<N extends CommandName>(
  name: N,
  input: () => Input<N> | null,
  topics: readonly Watched[] = [],
): Query<Output<N>> {
  let value = $state.raw<Output<N>>();
  let error = $state('');
  let loading = $state(true);
  let refreshes = $state(0);
  const asked = $derived(JSON.stringify(input()));
  $effect(() => {
    void [asked, refreshes, watch(topics)];
    const given = untrack(input);
    loading = given !== null;
    if (given === null) return void ([value, error] = [undefined, '']);
    const controller = new AbortController();
    const { signal } = controller;
    untrack(() => call(name, given, { signal })).then(
      (result) => signal.aborted || ([value, error, loading] = [result, '', false]),
      (failure: unknown) => signal.aborted || ([value, error, loading] = [undefined, messageOf(failure), false]),
    );
    return () => controller.abort();
  });
  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    refresh: () => void refreshes++,
  };
}
