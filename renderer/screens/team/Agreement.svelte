<script lang="ts">
  import { count } from '#core/text/normalise.ts';
  import { decimal } from '#core/text/numbers.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';

  const KAPPA = 'Cohen’s kappa on the pairs that both have judged: 1 is full agreement and 0 is chance.';
  const agreement = query('team.agreement', () => ({}), ['pair', 'member']);
</script>

{#if agreement.value?.pairs.length}
  {const { pairs, relation, meaning } = $derived(agreement.value)}
  <p class="padded">
    <span
      class="explained"
      title="Agreement beyond chance among any number of annotators: 1 is full agreement and 0 is chance."
    >
      Krippendorff’s alpha
    </span>
    over all annotators is {decimal(relation.alpha)} on kinship ({count(relation.n, 'pair')}) and {decimal(
      meaning.alpha,
    )} on meaning ({count(meaning.n, 'pair')}).
    <span class="muted">Settling a conflict does not count as a judgement.</span>
  </p>
  <DataTable
    label="Agreement"
    rows={pairs}
    columns={[
      { label: 'Annotators', width: '2fr', value: ({ a, b }) => `${a} and ${b}` },
      { label: 'Kinship κ', places: 2, help: KAPPA, value: ({ relation }) => relation.kappa },
      { label: 'Pairs', places: 0, value: ({ relation }) => relation.n },
      { label: 'Meaning κ', places: 2, help: KAPPA, value: ({ meaning }) => meaning.kappa },
      { label: 'Pairs', places: 0, value: ({ meaning }) => meaning.n },
      {
        label: 'Sets F',
        places: 2,
        help: 'B-cubed F of their cognate sets, over the words that both have coded: 1 means the same sets.',
        value: ({ sets }) => sets?.f ?? null,
      },
      { label: 'Words', places: 0, value: ({ sets }) => sets?.n ?? 0 },
    ]}
  />
{:else if !agreement.loading}
  <Empty
    title="Nothing to compare yet"
    text={agreement.error ||
      'Agreement is measured where two annotators have judged the same pairs or coded the same words. Merge a colleague’s blind copy, or import their review sheet.'}
  />
{/if}
