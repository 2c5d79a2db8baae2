import { untrack } from 'svelte';
import { NEEDS_NAME, type EngineEvent, type Progress, type Topic } from '#core/contract/events.ts';
import type { CommandName, Input, Output } from '#core/contract/index.ts';
import { SWITCHES_PROJECT } from '#core/contract/project.ts';
import { CANCELLED, explain, unwrap } from '#core/errors.ts';
import { bridge } from './bridge.ts';
import { finishEdits } from './drafts.svelte.ts';
import { setOutdated } from './freshness.svelte.ts';
import { dismissErrors, messages, report, showError } from './messages.svelte.ts';
import { askName } from './preferences.svelte.ts';

/** The calls that have reported progress and are still running, by ID. The status bar shows them. */
export const tasks = $state<Record<string, Progress>>({});

/** A table that gained or lost records, as against one that changed in any way. */
export type Watched = Topic | `${Topic} count`;

const versions = $state<Partial<Record<Watched, number>>>({});
const running: Record<string, (progress: Progress) => void> = {};

const commandsRunning = $state<Record<string, CommandName>>({});

/** Whether a command is running, even if the screen that started it has been left since. */
export const isRunning = (name: CommandName): boolean => Object.values(commandsRunning).includes(name);

export function receive(event: EngineEvent): void {
  if (event.type === 'warning') showError(event.message, true);
  else if (event.type === 'progress') running[event.call]?.(event);
  else
    for (const topic of [...event.tables, ...event.resized.map((table) => `${table} count` as const)])
      versions[topic] = (versions[topic] ?? 0) + 1;
}

/** Inside an effect, makes it run again when one of these changes or another project is opened. */
export const watch = (topics: readonly Watched[]): string =>
  [...topics, 'project' as const].map((topic) => versions[topic]).join();

/** Nothing that was typed, said or offered in one project may carry over into the next. */
async function leaveProject(): Promise<void> {
  await finishEdits();
  dismissErrors();
  messages.notice = null;
}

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
    tasks[id] = { ...progress, detail: undefined };
    options.onprogress?.(progress);
  };
  options.signal?.addEventListener('abort', () => id in running && bridge.cancel(id));
  document.body.dataset['waiting'] = '';
  untrack(() => (commandsRunning[id] = name));
  try {
    if (SWITCHES_PROJECT.includes(name)) await leaveProject();
    let outcome = await bridge.call(name, plain, id);
    if ('error' in outcome && outcome.error === NEEDS_NAME)
      outcome = (await askName()) ? await bridge.call(name, plain, id) : { error: CANCELLED };
    return unwrap(outcome) as Output<N>;
  } finally {
    delete running[id];
    delete tasks[id];
    delete commandsRunning[id];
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
  /** The same, unless it answers an earlier input, such as the record that was chosen before. */
  readonly current: T | undefined;
  readonly error: string;
  readonly loading: boolean;
  /** While an answer is awaited, the last detail of its progress, such as the results so far. */
  readonly detail: unknown;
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
  let detail = $state.raw<unknown>();
  let error = $state('');
  let loading = $state(true);
  let refreshes = $state(0);
  const asked = $derived(JSON.stringify(input()));
  let answered = $state('');
  const self = Symbol(name);
  let versionsSeen: string | undefined;
  $effect(() => {
    const [question, versionsNow] = [asked, watch(topics), refreshes];
    function finish(result: Output<N> | undefined, failure = '') {
      [value, error, loading, answered, versionsSeen] = [result, failure, false, question, versionsNow];
      detail = undefined;
      setOutdated(self, false);
    }
    const given = untrack(input);
    if (given === null) return finish(undefined);
    [loading, detail] = [true, undefined];
    setOutdated(self, versionsSeen !== undefined && versionsSeen !== versionsNow);
    const controller = new AbortController();
    const { signal } = controller;
    const onprogress = (progress: Progress) => {
      if (progress.detail !== undefined && !signal.aborted) detail = progress.detail;
    };
    untrack(() => call(name, given, { signal, onprogress })).then(
      (result) => signal.aborted || finish(result),
      (failure: unknown) => signal.aborted || finish(undefined, explain(failure)),
    );
    return () => controller.abort();
  });
  $effect(() => () => setOutdated(self, false));
  return {
    get value() {
      return value;
    },
    get current() {
      return answered === asked ? value : undefined;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    get detail() {
      return detail;
    },
    refresh: () => void refreshes++,
  };
}
