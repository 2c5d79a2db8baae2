<script lang="ts">
  import type { Concept } from '#core/lexicon/records.ts';
  import Dialog from '../../components/Dialog.svelte';
  import TextField from '../../components/TextField.svelte';
  import { update } from '../../state/editing.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import ConcepticonPicker from './ConcepticonPicker.svelte';

  let { concept, onclose }: { concept: Concept; onclose: () => void } = $props();

  const { id, name, concepticon, note } = $derived(concept);
  const linked = query('concepticon.get', () => (concepticon ? { id: concepticon.slice(0, 200) } : null));
  let searching = $state(false);

  const link = (concepticon: string) => act('concepts.link', { links: [{ id, concepticon: concepticon.trim() }] });

  async function remove() {
    const ids = [id];
    onclose();
    if (await act('records.remove', { table: 'concept', ids }))
      notify('Deleted the concept. Its words stay in the lexicon.');
  }
</script>

<Dialog title="Edit the concept" {onclose}>
  <TextField label="Name" value={name} onsave={(name) => update('concept', id, { name })} />
  <div class="link-row">
    <TextField label="Concepticon ID" value={concepticon} onsave={link} />
    <button type="button" onclick={() => (searching = true)}>Search Concepticon…</button>
  </div>
  {#if linked.current}<p>
      <strong>{linked.current.gloss}</strong> <span class="muted">{linked.current.definition}</span>
    </p>
  {:else if linked.current === null}<p class="notice warning">Kinword’s copy of Concepticon has no such ID.</p>{/if}
  <TextField label="Note" multiline value={note} onsave={(note) => update('concept', id, { note })} />
  <div><button type="button" class="danger" onclick={remove}>Delete the concept</button></div>
</Dialog>

{#if searching}<ConcepticonPicker {name} onpick={(set) => link(set.id)} onclose={() => (searching = false)} />{/if}

<style>
  .link-row {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 8px;
    align-items: end;
  }
</style>
