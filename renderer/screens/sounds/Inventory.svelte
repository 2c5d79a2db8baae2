<!-- @component The sounds of one language, with the words that have each. -->
<script lang="ts">
  import { soundKey } from '#core/phonology/sounds.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import Origins from './Origins.svelte';
  import WordCards from './WordCards.svelte';

  interface Props {
    language: string;
    spelling: boolean;
    onspelling: (spelling: boolean) => unknown;
  }

  let { language, spelling, onspelling }: Props = $props();

  const found = query('sounds.inventories', () => ({ languages: [language], spelling }), ['word', 'language']);
  const inventory = $derived(found.value?.[0]);
  let selected = $derived(inventory?.sounds[0]);
  const cards = $derived(
    (selected?.examples ?? []).map(({ id, form, sounds }) => ({
      rows: [{ form, sounds, marked: sounds.map(soundKey).indexOf(soundKey(selected!.sound)) }],
      open: () => go('words', { id }),
    })),
  );
</script>

{#if found.error || (inventory && !inventory.sounds.length)}
  <Empty title="No sounds" text={found.error || `${languageName(language)} has no words yet.`} />
{:else if inventory}
  <Origins origins={inventory} {spelling} onchange={onspelling} />
  <div class="split">
    <div class="list">
      <DataTable
        label="Inventory"
        rows={inventory.sounds}
        key={({ sound }) => sound}
        bind:selected
        columns={[
          { label: 'Sound', width: '70px', form: true, value: ({ sound }) => sound },
          {
            label: 'Description',
            value: ({ name }) => name || 'not a known sound',
            help: 'Its name in CLTS, the Cross-Linguistic Transcription Systems',
          },
          { label: 'Count', width: '70px', places: 0, value: ({ count }) => count },
          { label: 'Words', width: '70px', places: 0, value: ({ words }) => words },
        ]}
      />
    </div>
    <WordCards {cards} total={selected?.words ?? 0} />
  </div>
{/if}

<style>
  .list {
    display: flex;
    flex: none;
    width: min(640px, 60%);
    border-right: 1px solid var(--border);
  }
</style>
