<!-- @component A word's relatives. Choosing one, or J, brings up the verdicts on that pair. -->
<script lang="ts">
  import type { PairRow } from '#core/contract/curation/queries.ts';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import VerdictBadges from '../../components/VerdictBadges.svelte';
  import WordLabel from '../../components/WordLabel.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';

  let { relatives }: { relatives: PairRow[] } = $props();

  const FEW = 8;
  let judging = $state('');
  let all = $state(false);
  const index = $derived(relatives.findIndex(({ b }) => b.id === judging));

  useActions(() => [
    {
      label: 'Judge the next relative',
      key: 'j',
      enabled: relatives.length > 0,
      run: () => (judging = relatives[index + 1]?.b.id ?? ''),
    },
  ]);
</script>

{#if relatives.length}
  <section aria-label="Relatives">
    <h3>Relatives <kbd title="Judge the next relative">J</kbd></h3>
    {#each all || index >= FEW ? relatives : relatives.slice(0, FEW) as { a, b, verdict, doubt, borrowed } (b.id)}
      <button class="quiet" aria-expanded={b.id === judging} onclick={() => (judging = b.id === judging ? '' : b.id)}>
        <span class="clipped spacer"><WordLabel word={b} /></span>
        <LinkBadges doubt={doubt && !verdict?.relation} {borrowed} />
        <VerdictBadges pair={verdict} />
      </button>
      {#if b.id === judging}
        <div class="stack" {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
          <PairVerdict a={a.id} b={b.id} />
          <button class="link" onclick={() => go('divergence', { a: a.id, b: b.id })}>Compare their meanings</button>
        </div>
      {/if}
    {/each}
    {#if !all && index < FEW && relatives.length > FEW}<button class="link" onclick={() => (all = true)}>
        Show all {relatives.length}
      </button>{/if}
  </section>
{/if}

<style>
  button.quiet {
    display: flex;
    gap: 3px;
    width: 100%;
    padding-inline: 2px;
    text-align: left;
  }
  button[aria-expanded='true'] {
    background: var(--selected);
  }
  .stack {
    margin: 6px 0 10px;
  }
</style>
