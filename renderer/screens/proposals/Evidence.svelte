<!-- @component One proposal with its reasons and the buttons that decide it. -->
<script lang="ts">
  import { unique } from '#core/collections.ts';
  import type { RankedProposal } from '#core/contract/proposals.ts';
  import { joinsSets } from '#core/proposals/ranking.ts';
  import { count } from '#core/text/normalise.ts';
  import { percent } from '#core/text/numbers.ts';
  import Alignment from '../../components/Alignment.svelte';
  import MarkedText from '../../components/MarkedText.svelte';
  import WordLabel from '../../components/WordLabel.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { languageTag } from '../../state/project.svelte.ts';
  import { CONFIDENCE_HELP, SORT_NAMES } from './labels.ts';

  interface Props {
    proposal: RankedProposal;
    /** The IDs of the words to leave out of a set. */
    without: string[];
    onjudge: (accept: boolean) => unknown;
  }

  let { proposal, without = $bindable(), onjudge }: Props = $props();

  const DECIDED = { accepted: 'Accepted one by one', bulk: 'Accepted in bulk', rejected: 'Rejected' };
  const found = query('proposals.reasons', () => ({ id: proposal.id }), ['word', 'member']);
  const reasons = $derived(found.value?.id === proposal.id ? found.value : undefined);
  const joins = $derived(joinsSets(proposal));
  const sets = $derived(unique(reasons?.rows.flatMap(({ set }) => set || []) ?? []));
  const canTrim = $derived(!proposal.status && proposal.words.length > 2);

  /** A set is merged whole or not at all, so its words are ticked together. */
  function toggle(row: number) {
    const set = joins && reasons?.rows[row]?.set;
    const ids = proposal.words.flatMap(({ id = '' }, i) => (i === row || reasons?.rows[i]?.set === set ? id : []));
    const rest = without.filter((id) => !ids.includes(id));
    without = without.includes(proposal.words[row]!.id ?? '') ? rest : [...rest, ...ids];
  }
</script>

<aside class="panel" style:--width="470px" aria-label="The proposal" aria-busy={!reasons}>
  <div class="row">
    <h2><span class="explained" title={CONFIDENCE_HELP}>{percent(proposal.confidence)}</span></h2>
    {#if proposal.concept}<span>‘{proposal.concept}’</span>{/if}
    {#if percent(proposal.initial) !== percent(proposal.confidence)}
      <small class="muted">{percent(proposal.initial)} before the verdicts</small>
    {/if}
    <span class="spacer"></span>
    {#if proposal.status}
      <span class={['badge', proposal.status === 'rejected' ? 'bad' : 'good']}>{DECIDED[proposal.status]}</span>
    {:else}
      <button onclick={() => onjudge(true)}>Accept <kbd>A</kbd></button>
      <button onclick={() => onjudge(false)}>Reject <kbd>R</kbd></button>
    {/if}
  </div>
  <p class="muted">{SORT_NAMES[proposal.sort].help}.{canTrim ? ' Untick a word to accept the rest.' : ''}</p>

  <!-- A long alignment scrolls sideways, which the keyboard must be able to do. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="words" role="group" aria-label="Alignment" tabindex="0">
    {#each proposal.words as word, i (i)}
      {const row = $derived(reasons?.rows[i])}
      <label class="clipped" title={row?.gloss}>
        {#if word.isDonor}
          from
        {:else if canTrim}
          <input type="checkbox" checked={!without.includes(word.id ?? '')} onchange={() => toggle(i)} />
        {/if}
        <WordLabel word={{ ...word, gloss: proposal.kind !== 'set' || joins ? row?.gloss : '' }} />
        {#if row?.set}<span class="badge" title="It is in the set {row.set} already">
            {joins ? `set ${sets.indexOf(row.set) + 1}` : row.set}
          </span>{/if}
      </label>
      <Alignment sounds={row?.sounds ?? []} />
    {/each}
  </div>

  {#if found.error}<p class="error">{found.error}</p>{/if}
  {#if reasons}
    <ul>
      {#each reasons.notes as note (note)}<li>{note}</li>{/each}
    </ul>
    {#if reasons.correspondences.length}
      <h3>Supporting correspondences</h3>
      <table>
        <tbody>
          {#each reasons.correspondences.slice(0, 8) as { languages, sounds, count: n, examples }, i (i)}
            <tr>
              <td class="sounds">
                <span class="muted">{languageTag(languages[0])}</span>
                <span class="form">{sounds[0]} : {sounds[1]}</span>
                <span class="muted">{languageTag(languages[1])}</span>
              </td>
              <td class="sounds">
                <span class="explained" title="In a sample of these two languages’ sets and likely proposals">
                  {count(n, 'pair')}
                </span>
              </td>
              <td><i class="form">{examples.slice(0, 2).join(', ')}</i></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if reasons.examples.length}<h3>Aligned sentences</h3>{/if}
    {#each reasons.examples as { line, first, second } (line)}
      <div class="card stack">
        <MarkedText pieces={first} />
        <MarkedText pieces={second} />
        <small class="muted">Line {line}</small>
      </div>
    {/each}
  {/if}
</aside>

<style>
  .words {
    display: grid;
    grid-template-columns: max-content max-content;
    gap: 2px 12px;
    overflow: auto hidden;
  }
  label {
    max-width: 270px;
    min-height: 22px;
  }
  input {
    flex: none;
  }
  ul {
    margin: 0;
    padding-left: 18px;
  }
  td {
    padding-left: 0;
    vertical-align: baseline;
  }
  td i {
    font-size: 1em;
  }
  .card {
    gap: 4px;
    font-size: 0.92em;
    overflow-wrap: anywhere;
  }
</style>
