<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Sense, Word } from '#core/lexicon/records.ts';
  import { update } from '../../state/editing.ts';

  let { word }: { word: Word } = $props();

  const save = (senses: Sense[]) => update('word', word.id, { senses });
  const change = (i: number, values: Partial<Sense>) => save(word.senses.with(i, { ...word.senses[i]!, ...values }));

  async function add(field: HTMLInputElement) {
    if (field.value.trim() && (await save([...word.senses, { gloss: field.value.trim() }]))) field.value = '';
  }
</script>

<section aria-label="Senses">
  <h3>Senses</h3>
  {#each word.senses as sense, i (i)}
    <div>
      <input
        aria-label="Gloss of sense {i + 1}"
        dir="auto"
        value={sense.gloss}
        onchange={(event) => change(i, { gloss: event.currentTarget.value.trim() })}
      />
      <input
        aria-label="Part of speech of sense {i + 1}"
        placeholder="class"
        value={sense.partOfSpeech ?? ''}
        onchange={(event) => change(i, { partOfSpeech: event.currentTarget.value.trim() })}
      />
      <button class="quiet" aria-label="Delete sense {i + 1}" onclick={() => save(word.senses.toSpliced(i, 1))}>
        <X />
      </button>
    </div>
    {#if sense.definition}<p class="muted">{sense.definition}</p>{/if}
    {#each Object.entries(sense.translations ?? {}) as [tag, gloss] (tag)}<p class="muted">{tag}: {gloss}</p>{/each}
  {/each}
  <input aria-label="New sense" placeholder="Add a sense" dir="auto" onchange={(event) => add(event.currentTarget)} />
</section>

<style>
  section {
    display: grid;
    gap: 4px;
  }
  div {
    display: grid;
    grid-template-columns: 1fr 64px auto;
    gap: 4px;
  }
</style>
