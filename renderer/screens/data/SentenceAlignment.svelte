<!-- @component The lines of an aligned corpus around one doubtful place after another, for correcting them. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { AlignedRow, Correction } from '#core/contract/corpora.ts';
  import { corrected, doubtfulStarts } from '#core/corpus/sentence-alignment/corrections.ts';
  import { explain } from '#core/errors.ts';
  import { identifyLanguage } from '#core/text/languages.ts';
  import { count } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { Draft } from '../../state/drafts.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';

  let { corpus: given, onclose }: { corpus: string; onclose: () => void } = $props();

  // The corrections are saved as the dialog closes, when no corpus is chosen any more.
  const corpus = untrack(() => given);

  /** Saving stores the whole corpus again, so corrections are gathered until there are this many, or the dialog closes. */
  const BATCH = 25;
  const AROUND = 8;

  let languages = $state.raw<string[]>([]);
  let rows = $state.raw<AlignedRow[]>([]);
  let unsaved = $state.raw<{ correction: Correction; before: AlignedRow[] }[]>([]);
  let line = $state(1);
  let column = $state(0);
  let problem = $state('');
  let grid = $state<HTMLElement>();
  let hash = '';
  let saving: Promise<unknown> = Promise.resolve();

  const places = $derived(doubtfulStarts(rows));
  const first = $derived(Math.max(1, line - AROUND));

  const draft = new Draft('Sentence alignment', '', () => {
    const corrections = unsaved.map(({ correction }) => correction);
    unsaved = [];
    const save = async () => {
      const done = await act('corpus.correct', { corpus, hash, corrections });
      hash = done?.value.hash ?? hash;
      return done;
    };
    return (saving = saving.then(save)) as ReturnType<typeof save>;
  });

  onMount(async () => {
    const opened = await act('corpus.alignment', { corpus });
    if (!opened) return;
    ({ hash, languages, rows } = opened.value);
    line = places[0] ?? 1;
    grid?.focus();
  });

  const goTo = (target: number) => (line = Math.max(1, Math.min(rows.length, Math.floor(target) || 1)));
  const next = () => goTo(rows.findIndex(({ doubtful }, i) => doubtful && i >= line) + 1 || (places[0] ?? line));
  const previous = () => goTo(places.findLast((start) => start < line) ?? places.at(-1) ?? line);

  function note() {
    draft.type(unsaved.map(({ correction }) => `${correction.action} ${correction.line}`).join(', '));
    goTo(line);
  }

  function correct(action: Correction['action']) {
    const correction: Correction =
      action === 'up' || action === 'down' || action === 'detach' ? { action, line, column } : { action, line };
    try {
      const after = corrected(rows, correction);
      if (unsaved.length >= BATCH) void draft.save();
      [unsaved, rows] = [[...unsaved, { correction, before: rows }], after];
      note();
    } catch (error) {
      problem = explain(error);
    }
  }

  function confirm() {
    if (rows[line - 1]?.doubtful) correct('confirm');
    next();
  }

  function takeBack() {
    const last = unsaved.at(-1);
    if (!last) return void (problem = 'Earlier corrections are saved. To take them back, close this and use Undo.');
    [rows, line, unsaved] = [last.before, last.correction.line, unsaved.slice(0, -1)];
    note();
  }

  const ACTIONS: [key: string, shown: string, label: string, run: () => unknown][] = [
    ['Enter', 'Enter', 'It is right', confirm],
    ['u', 'U', 'First sentence up', () => correct('up')],
    ['d', 'D', 'Last sentence down', () => correct('down')],
    ['a', 'A', 'Last sentence alone', () => correct('detach')],
    ['j', 'J', 'Join with next line', () => correct('join')],
    ['s', 'S', 'Split line', () => correct('split')],
    ['Backspace', '⌫', 'Take back', takeBack],
  ];
  const KEYS = new Map<string, () => unknown>([
    ...ACTIONS.map(([key, , , run]) => [key, run] as const),
    ['n', next],
    ['p', previous],
    ['ArrowUp', () => goTo(line - 1)],
    ['ArrowDown', () => goTo(line + 1)],
    ['ArrowLeft', () => (column = Math.max(0, column - 1))],
    ['ArrowRight', () => (column = Math.min(languages.length - 1, column + 1))],
  ]);

  function perform(run: () => unknown) {
    problem = '';
    run();
    grid?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    const run = KEYS.get(event.key.length === 1 ? event.key.toLowerCase() : event.key);
    if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    perform(run);
  }

  function close() {
    void draft.save();
    onclose();
  }
</script>

<Dialog title="Check the alignment of {corpus}" width={1200} onclose={close}>
  <div class="row">
    <span class="spacer" role="status">
      {#if rows.length}{places.length ? `${count(places.length, 'doubtful place')} left.` : 'No line is doubtful.'}{/if}
    </span>
    <label>
      Line
      <input
        type="number"
        min="1"
        max={rows.length}
        value={line}
        onchange={(event) => goTo(event.currentTarget.valueAsNumber)}
        onkeydown={(event) => event.key === 'Enter' && (event.preventDefault(), grid?.focus())}
      />
    </label>
    <button type="button" disabled={!places.length} onclick={() => perform(previous)}>
      Previous doubt <kbd aria-hidden="true">P</kbd>
    </button>
    <button type="button" disabled={!places.length} onclick={() => perform(next)}>
      Next doubt <kbd aria-hidden="true">N</kbd>
    </button>
  </div>
  <div
    class="lines"
    role="grid"
    tabindex="0"
    aria-label="Aligned lines"
    aria-activedescendant={rows.length ? 'chosen-sentences' : undefined}
    bind:this={grid}
    {onkeydown}
  >
    <div class="head" role="row">
      <div role="columnheader">Line</div>
      {#each languages as language (language)}<div role="columnheader">{identifyLanguage(language).name}</div>{/each}
    </div>
    {#each rows.slice(first - 1, line + AROUND) as { cells, doubtful }, i (first + i)}
      <div
        role="row"
        class={{ doubtful }}
        {@attach (row) => void (first + i === line && row.scrollIntoView({ block: 'center' }))}
      >
        <div role="rowheader" class="muted">
          {first + i}{#if doubtful}<br />doubtful{/if}
        </div>
        {#each cells as sentences, k (k)}
          {const isChosen = $derived(first + i === line && k === column)}
          <div
            role="gridcell"
            tabindex="-1"
            id={isChosen ? 'chosen-sentences' : undefined}
            aria-selected={isChosen}
            onmouseup={() => perform(() => ([line, column] = [first + i, k]))}
          >
            {#each sentences as sentence, n (n)}<p class="form" dir="auto">{sentence}</p>{:else}<p class="muted">
                No translation
              </p>{/each}
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <div class="row">
    {#each ACTIONS as [key, shown, label, run] (key)}
      <button type="button" disabled={!rows.length} onclick={() => perform(run)}>
        {label} <kbd aria-hidden="true">{shown}</kbd>
      </button>
    {/each}
  </div>
  <p class={problem ? 'error' : 'muted'} aria-live="polite">
    {problem || 'Choose a line and a language with the arrow keys. Your corrections are saved when you close this.'}
  </p>
</Dialog>

<style>
  .lines {
    height: calc(100vh - 310px);
    min-height: 160px;
    overflow: auto;
    border: 1px solid var(--border);
  }
  [role='row'] {
    display: grid;
    grid: auto / 70px;
    grid-auto-columns: minmax(220px, 1fr);
    grid-auto-flow: column;
    border-bottom: 1px solid var(--border);
  }
  [role='row'] > div {
    padding: 4px 8px;
  }
  .head {
    position: sticky;
    top: 0;
    background: var(--panel);
    font-weight: 600;
  }
  .doubtful {
    background: var(--warning-soft);
  }
  [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  [role='gridcell'] p + p {
    border-top: 1px dotted var(--outline);
  }
</style>
