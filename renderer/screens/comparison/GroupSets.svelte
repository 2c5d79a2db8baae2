<!-- @component The sets that support or contradict a group of languages. -->
<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { describeStanding } from '#core/comparison/wording.ts';
  import type { SetOnGroup } from '#core/contract/comparison.ts';
  import { isolated } from '#core/text/direction.ts';
  import { count } from '#core/text/normalise.ts';
  import { whole } from '#core/text/numbers.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { useView } from './view.svelte.ts';

  let { group, figure }: { group: string[]; figure: string } = $props();

  const MOST_NAMED = 5;
  const view = useView();
  const found = query(
    'comparison.group',
    () => ({ languages: view.tree.languages, loans: view.tree.loans, group }),
    COMPARED_TABLES,
  );
  const tables = $state<(DataTable<SetOnGroup> | undefined)[]>([]);

  export const focus = () => tables[0]?.focus();

  const of = ({ have, lack }: SetOnGroup['inside']) => `${have} of ${have + lack}`;
  const columns: Column<SetOnGroup>[] = [
    { label: 'Meaning', value: ({ set }) => set.concept || set.label },
    { label: 'Example', form: true, value: ({ example }) => example },
    {
      label: 'Inside',
      width: '76px',
      value: ({ inside }) => of(inside),
      help: 'Of the group’s languages with a word for the concept, those that have this set',
    },
    { label: 'Outside', width: '80px', value: ({ outside }) => of(outside) },
  ];
  const LISTS = [
    {
      key: 'supporting',
      title: 'Supporting sets',
      help: 'Most of the group has them, and no other language. They may be innovations or retentions',
    },
    {
      key: 'contradicting',
      title: 'Contradicting sets',
      help: 'On both sides, some languages have them and some have another word',
    },
  ] as const;
</script>

<aside class="fill" aria-label="The group" aria-busy={!found.current}>
  <p class="padded" aria-live="polite">
    <b>
      {group.length > MOST_NAMED ? count(group.length, 'language') : group.map(languageName).map(isolated).join(', ')}.
    </b>
    {figure}
    {found.value ? describeStanding(found.value) : found.error}
  </p>
  {#each found.value ? LISTS : [] as { key, title, help }, i (key)}
    <h2><span class="explained" title={help}>{title}</span> ({whole(found.value!.totals[key])})</h2>
    <DataTable
      bind:this={tables[i]}
      label={title}
      rows={found.value![key]}
      {columns}
      onopen={({ set }) => go('sets', { id: set.id })}
    />
  {/each}
</aside>

<style>
  aside {
    flex: 0 0 340px;
    border-left: 1px solid var(--border);
  }
  h2 {
    font-size: 1em;
    padding: 4px 12px;
    border-top: 1px solid var(--border);
  }
</style>
