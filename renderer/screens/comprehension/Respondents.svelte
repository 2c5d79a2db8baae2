<!-- @component The respondents, any of whom can be left out or counted by hand. -->
<script lang="ts">
  import type { Respondent } from '#core/contract/comprehension.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { act } from '../../state/engine.svelte.ts';

  let { respondents }: { respondents: Respondent[] } = $props();

  let selected = $state.raw<Respondent>();

  const toggle = ({ id, exclusion }: Respondent) => act('responses.exclude', { id, excluded: !exclusion });

  const BACKGROUND = { age: 'Age', gender: 'Gender', native: 'Native language', others: 'Other languages' };
  const SKILLS = ['none', 'a few words', 'conversation', 'fluent'];
  const columns: Column<Respondent>[] = $derived([
    { label: 'Respondent', value: ({ name, unfinished }) => (unfinished ? `${name} (unfinished)` : name) },
    ...(respondents.some(({ participant }) => participant)
      ? [{ label: 'Prolific ID', value: ({ participant }: Respondent) => participant }]
      : []),
    ...Object.entries(BACKGROUND).map(([field, label]) => ({
      label,
      value: ({ background }: Respondent) => background[field] ?? '',
      ...(['age', 'gender'].includes(field) && { width: '70px' }),
    })),
    {
      label: 'Skill',
      value: ({ skill }) => SKILLS[skill ?? -1] ?? '',
      width: '96px',
      help: 'How well they say that they know the language tested',
    },
    { label: 'Answers', value: ({ answers }) => answers, places: 0, width: '80px' },
    {
      label: 'Right',
      value: ({ answers, right }) => (answers ? right / answers : null),
      places: 2,
      width: '64px',
      help: 'The share of their answers that are right',
    },
    {
      label: 'Seconds',
      value: ({ seconds }) => seconds,
      places: 1,
      width: '80px',
      help: 'The median time of their right answers',
    },
    { label: 'Left out', value: ({ exclusion }) => exclusion, width: '150px', help: 'Why their answers do not count' },
  ]);
</script>

<DataTable label="Respondents" rows={respondents} {columns} key={({ id }) => id} bind:selected>
  {#snippet footer()}
    {#if selected}
      <button type="button" class="link" onclick={() => selected && toggle(selected)}>
        {selected.exclusion ? 'Count' : 'Leave out'}
        {selected.name}
      </button>
    {/if}
  {/snippet}
</DataTable>
