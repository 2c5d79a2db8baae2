<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Sense, Word } from '#core/lexicon/records.ts';
  import TextField from '../../components/TextField.svelte';
  import { update } from '../../state/editing.ts';
  import { optimistic } from '../../state/freshness.svelte.ts';

  let { word }: { word: Word } = $props();

  const senses = optimistic(() => word.senses);
  const save = (changed: Sense[]) => senses.set(changed, update('word', word.id, { senses: changed }));
  const change = (i: number, values: Partial<Sense>) =>
    save(senses.value.map((sense, place) => (place === i ? { ...sense, ...values } : sense)));

  function add(text: string) {
    return text.trim() ? save([...senses.value, { gloss: text.trim() }]) : undefined;
  }
</script>

<section aria-label="Senses">
  <h3>Senses</h3>
  {#each senses.value as sense, i (i)}
    <div>
      <TextField
        unlabelled
        label="Gloss of sense {i + 1}"
        value={sense.gloss}
        onsave={(gloss) => change(i, { gloss: gloss.trim() })}
      />
      <TextField
        unlabelled
        label="Part of speech of sense {i + 1}"
        placeholder="class"
        value={sense.partOfSpeech ?? ''}
        onsave={(text) => change(i, { partOfSpeech: text.trim() })}
      />
      <button class="quiet" aria-label="Delete sense {i + 1}" onclick={() => save(senses.value.toSpliced(i, 1))}>
        <X />
      </button>
    </div>
    {#if sense.definition}<p class="muted">{sense.definition}</p>{/if}
    {#each Object.entries(sense.translations ?? {}) as [tag, gloss] (tag)}<p class="muted">{tag}: {gloss}</p>{/each}
  {/each}
  <TextField unlabelled adds label="New sense" placeholder="Add a sense" value="" onsave={add} />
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
