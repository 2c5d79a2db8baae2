<!-- @component The word that a language is expected to have in a set, above the set's alignment, with the patterns behind its sounds. -->
<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { patternName, shownForm, shownSound } from '#core/comparison/wording.ts';
  import type { SetView } from '#core/contract/comparison.ts';
  import { percent } from '#core/text/numbers.ts';
  import Alignment from '../../components/Alignment.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import SetAlignment from './SetAlignment.svelte';
  import { CONFIDENCE_HELP, SUPPORT_HELP, useView } from './view.svelte.ts';

  interface Props {
    set: string;
    language: string;
    /** The language's own word in the set, which the prediction does not look at. */
    word?: string;
    asProtoForm?: boolean;
  }

  let { set, language, word = '', asProtoForm = false }: Props = $props();

  const view = useView();
  const found = query(
    'comparison.prediction',
    () => ({ set, language, asProtoForm, spelling: view.spelling }),
    COMPARED_TABLES,
  );
  const prediction = $derived(found.value);
  const shown = (segments: string) => (asProtoForm ? '*' : '') + shownForm(segments);

  /** What is added at either end of the word goes into the first or the last column. */
  function cellsIn({ patterns: { length } }: SetView): string[] {
    const cells = new Array<string>(length).fill('');
    for (const { column, outcome } of prediction!.sites)
      cells[Math.max(0, Math.min(length - 1, column))] += outcome.replaceAll(' ', '');
    return cells.map((cell) => cell || '-');
  }
</script>

{#if prediction}
  <p aria-busy={!found.current}>
    {word ? 'From the other words, Kinword expects' : asProtoForm ? 'Kinword proposes' : 'Kinword expects'}
    <b class="form">{shown(prediction.segments)}</b>
    {#if prediction.confidence === null}
      (<span class="explained" title={SUPPORT_HELP}>support {percent(prediction.support)}</span>){:else}
      (<span class="explained" title={CONFIDENCE_HELP}>
        {percent(prediction.confidence)}
      </span>){/if}{#each prediction.alternatives as { segments, confidence }, i (segments)}{i
        ? ', '
        : ', or else '}<span class="form">{shown(segments)}</span>{confidence === null
        ? ''
        : ` (${percent(confidence)})`}{/each}.
  </p>
  <table aria-label="The patterns behind its sounds">
    <tbody>
      <tr>
        <th scope="row">Sound</th>
        {#each prediction.sites.filter(({ outcome }) => outcome) as { column, outcome } (column)}<td class="form">
            {shownSound(outcome)}
          </td>{/each}
      </tr>
      <tr>
        <th scope="row">Pattern</th>
        {#each prediction.sites.filter(({ outcome }) => outcome) as { column, pattern } (column)}
          <td>
            {#if pattern}<button
                class="link form"
                aria-label="Open the pattern {patternName(pattern)}"
                onclick={() => ([view.pattern, view.tab] = [pattern.id, 'patterns'])}
              >
                {patternName(pattern)}
              </button>{:else}–{/if}
          </td>
        {/each}
      </tr>
      <tr>
        <th scope="row">
          <span
            class="explained"
            title="Of the pattern’s sites at which this language has a word, those at which it has this sound"
          >
            Seen
          </span>
        </th>
        {#each prediction.sites.filter(({ outcome }) => outcome) as { column, pattern } (column)}
          <td><small>{pattern?.attested ? `${pattern.agreeing}/${pattern.attested}` : '–'}</small></td>
        {/each}
      </tr>
    </tbody>
  </table>
{/if}

<SetAlignment id={set} spelling={view.spelling} first={[word].filter(Boolean)}>
  {#snippet above(own)}
    {#if found.current}
      <span class="muted">{asProtoForm ? 'Proposed' : 'Expected'} by Kinword</span>
      <span><Alignment sounds={cellsIn(own)} /></span>
      <span></span>
    {/if}
  {/snippet}
</SetAlignment>

<style>
  table {
    width: auto;
    align-self: start;
  }
  td,
  th {
    padding: 1px 6px;
    border: 0;
  }
  td {
    text-align: center;
  }
  th {
    padding-left: 0;
  }
</style>
