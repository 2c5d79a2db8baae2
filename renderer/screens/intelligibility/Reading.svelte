<!-- @component Any text, with each word shaded by how well a listener understands it. -->
<script lang="ts">
  import type { Piece } from '#core/intelligibility/reading.ts';
  import { nameIn, LONGEST_READING, type IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { count } from '#core/text/normalise.ts';
  import { decimal, whole } from '#core/text/numbers.ts';
  import Empty from '../../components/Empty.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import { settled } from '../../state/settled.svelte.ts';
  import DirectionChoice from './DirectionChoice.svelte';
  import { HELP, type Direction } from './explanations.ts';

  let { run, direction = $bindable() }: { run: IntelligibilityRun; direction: Direction } = $props();

  const PAGE = 200;
  const kept = remembered('study reading', { text: '' });
  const typed = settled(() => kept.text, 300);
  const tooLong = $derived(typed.value.length > LONGEST_READING);
  const reading = query('intelligibility.read', () =>
    typed.value.trim() && !tooLong ? { run: run.id, ...direction, text: typed.value } : null,
  );
  let shown = $derived((void typed.value, PAGE));

  async function open() {
    const files = handlesOf(await pickFiles('Open a text'));
    const opened = files.length ? await act('intelligibility.openText', { files }) : undefined;
    if (opened) kept.text = opened.value;
  }

  /** Different words may share a stem, so a relative that was found by one is a guess. */
  function gloss({ text, relative }: Piece): string {
    if (!relative) return '';
    const isGuess = relative.tier === 'stem' && relative.formA.toLowerCase() !== text.toLowerCase();
    return relative.formB + (isGuess ? '?' : '');
  }

  function explain({ relative, falseFriends = [] }: Piece): string {
    const { formA, formB, value, form, meaning, basis } = relative ?? {};
    const figures = `${decimal(value)} (form ${decimal(form)}, meaning ${decimal(meaning)}${basis === 'median' ? ', the median' : ''})`;
    return [
      relative ? `${formA} – ${formB}: ${figures}` : 'No relative',
      ...falseFriends.map((friend) => `False friend of ${friend}`),
    ].join('\n');
  }

  const rows = () => [
    ['sentence', 'score', 'words counted'],
    ...(reading.value?.sentences ?? []).map((own) => [
      own.pieces.map(({ text }) => text).join(''),
      own.score,
      own.contentTokens,
    ]),
  ];
</script>

{#snippet word(piece: Piece)}
  {const trap = $derived(piece.falseFriends?.[0])}
  {#if piece.content || trap}<ruby class={{ trap, unknown: !piece.relative }} title={explain(piece)}>
      <span style:--depth={piece.relative?.value ?? 0}>{piece.text}</span><rt>
        {trap ? `≠ ${trap}` : gloss(piece)}
      </rt>
    </ruby>{:else}<span class="muted">{piece.text}</span>{/if}
{/snippet}

<div class="toolbar">
  <DirectionChoice {run} bind:value={direction} />
  <button onclick={open}>Open a text…</button>
  <span class="spacer"></span>
  {#if reading.value}
    <span class="explained" title={HELP[run.options.index]} role="status">
      Score <b>{decimal(reading.value.score, 3)}</b> over {count(reading.value.contentTokens, 'counted word')}
    </span>
    <TableExport label="Sentence scores" {rows} />
  {/if}
</div>
<div class="split">
  <div class="panel" style:--width="280px">
    <textarea
      class="form"
      aria-label="Text to read"
      placeholder="Paste a text in {nameIn(run, direction.speaker)}"
      spellcheck="false"
      bind:value={kept.text}></textarea>
    <p class="muted">
      The deeper the shade, the better a word is understood; its relative stands above it, with ? if only the stem
      matches. A dotted word has no relative, and ≠ marks a false friend. Grey words do not count.
    </p>
  </div>
  {#if tooLong}
    <Empty
      title="The text is too long"
      text="Read up to {whole(LONGEST_READING)} characters here, or import it as a corpus."
    />
  {:else if reading.error}
    <Empty title="The text cannot be scored" text={reading.error} />
  {:else if reading.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="scroll padded" aria-label="The text as the listener meets it" tabindex="0">
      {#each reading.value.sentences.slice(0, shown) as { score, pieces }, i (i)}
        <div class="sentence">
          <span class="number muted" title="The mean over this sentence’s counted words">{decimal(score)}</span>
          <p class="form" dir="auto">
            {#each pieces as piece, k (k)}{@render word(piece)}{/each}
          </p>
        </div>
      {/each}
      {#if reading.value.sentences.length > shown}<button onclick={() => (shown += PAGE)}>Show more</button>{/if}
    </section>
  {:else}
    <Empty title={typed.value.trim() ? 'Reading…' : 'Paste or open a text'} />
  {/if}
</div>

<style>
  textarea {
    flex: 1;
    max-height: none;
    field-sizing: fixed;
    resize: none;
  }
  .sentence {
    display: grid;
    grid-template-columns: 32px 1fr;
    gap: 12px;
    align-items: baseline;
    padding: 4px 0;
    border-bottom: 1px solid var(--border);
  }
  p.form {
    font-size: 17px;
    line-height: 2.3;
    /* The direction comes from `dir`. Without it, a sentence in which every word is a ruby would run left to right. */
    unicode-bidi: isolate;
  }
  ruby {
    ruby-align: center;
  }
  ruby span {
    padding: 0 1px;
    border-radius: 3px;
    background: color-mix(in srgb, light-dark(#62a6de, #2c69a6) calc(var(--depth) * 100%), transparent);
  }
  rt {
    color: var(--muted);
    font-size: 11px;
  }
  .unknown span {
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 4px;
  }
  .trap span {
    outline: 1px solid var(--bad);
  }
  .trap rt {
    color: var(--bad);
  }
</style>
