<!-- @component Which way each kind of evidence pulls, and how hard. -->
<script lang="ts">
  import { kindOf, type Case } from '#core/divergence/cases.ts';
  import { EVIDENCE_NAMES } from '#core/divergence/evidence.ts';
  import { decimal, percent } from '#core/text/numbers.ts';

  let { pair }: { pair: Case } = $props();

  const FULL_BAR = 4;
</script>

{#if pair.basis === 'override'}
  <p class="muted">Your meaning score replaces the computed {decimal(pair.computed.meaning)}.</p>
{/if}
{#if pair.evidence.length}
  <div class="reasons" role="list" aria-label="The evidence">
    {#each pair.evidence as { source, weight } (source)}
      <div role="listitem" title="It adds {decimal(weight)} to the log-odds of a false friend.">
        <span class="name clipped">{EVIDENCE_NAMES[source]}</span>
        <span class="track">
          <span
            class={['bar', weight > 0 ? 'apart' : 'alike']}
            style:width="{Math.min(1, Math.abs(weight) / FULL_BAR) * 50}%"
          ></span>
        </span>
        <span class="muted">{Math.abs(weight) < 0.3 ? 'undecided' : weight > 0 ? 'different' : 'the same'}</span>
      </div>
    {/each}
  </div>
  {#if pair.basis !== 'override' && pair.prevalence < 0.5}
    <p class="muted">
      About {percent(pair.prevalence)} of this list’s {kindOf(pair)} seem to be false friends, which makes the probability
      for this pair {decimal(pair.probability)}.
    </p>
  {/if}
{:else}
  <p class="muted">
    Whether these are false friends is unknown: no corpus, dictionary or encoder at hand can read both words.
  </p>
{/if}

<style>
  [role='listitem'] {
    display: grid;
    grid-template-columns: 130px 1fr 66px;
    gap: 8px;
    align-items: center;
  }
  .name::first-letter {
    text-transform: uppercase;
  }
  .track {
    position: relative;
    height: 10px;
    background: linear-gradient(var(--outline), var(--outline)) center / 1px 100% no-repeat;
  }
  .bar {
    position: absolute;
    inset-block: 1px;
  }
  .apart {
    left: 50%;
    background: var(--bad);
  }
  .alike {
    right: 50%;
    background: var(--good);
  }
</style>
