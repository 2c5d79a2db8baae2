<script lang="ts">
  import type { ResourceInfo } from '#core/contract/data.ts';
  import { languageLabel } from '#core/text/languages.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { query } from '../../state/engine.svelte.ts';

  let { corpus, line, onclose }: { corpus: ResourceInfo; line: number; onclose: () => void } = $props();

  const labels = $derived(corpus.languages.map(languageLabel));
  const PAGE = 25;
  let typed = $derived<number | null>(line);
  const from = $derived(Math.max(1, Math.min(corpus.size, Math.floor(typed ?? 1))));
  const lines = query('corpus.lines', () => ({ corpus: corpus.name, from, count: PAGE }));
  const isSuspect = (number: number, side: number) =>
    corpus.summary?.misaligned.some(
      (stretch) => stretch.language === labels[side] && stretch.from <= number && number <= stretch.to,
    );
</script>

<Dialog title={corpus.name} width={1200} {onclose}>
  <div class="row">
    <label>From line <input type="number" min="1" max={corpus.size} bind:value={typed} /></label>
    <button type="button" disabled={from === 1} onclick={() => (typed = from - PAGE)}>Earlier</button>
    <button type="button" disabled={from + PAGE > corpus.size} onclick={() => (typed = from + PAGE)}>Later</button>
  </div>
  <table>
    <thead>
      <tr>
        <th>Line</th>{#each labels as language (language)}<th>{language}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines.value ?? [] as cells, i (i)}
        <tr>
          <td class="muted">{from + i}</td>
          {#each cells as cell, side (side)}
            <td
              class={['form', { suspect: isSuspect(from + i, side) }]}
              title={isSuspect(from + i, side) ? 'Looks misaligned' : undefined}
            >
              {cell}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  td {
    vertical-align: top;
  }
  td.form {
    min-width: 180px;
  }
  .suspect {
    background: var(--warning-soft);
  }
</style>
