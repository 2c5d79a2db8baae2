<!-- @component Adds the concepts of a standard list, and the languages whose words are to be typed in. -->
<script lang="ts">
  import { CONCEPT_LISTS, CONCEPTICON_CREDIT, type ConceptList } from '#core/text/concepticon.ts';
  import { count } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';

  let { onadded, onclose }: { onadded: () => void; onclose: () => void } = $props();

  let list = $state<ConceptList>('swadesh-100');
  let names = $state('');

  async function add() {
    const languages = names.split(/[,;\n]/).filter((name) => name.trim());
    const added = await act('concepts.addList', { list, languages });
    if (!added) return;
    notify(added.value ? `Added ${count(added.value, 'concept')}.` : 'The project has all those concepts already.');
    onadded();
    onclose();
  }
</script>

<Dialog title="Start from a standard list" confirm="Add" onconfirm={add} {onclose}>
  <div class="stack" role="radiogroup" aria-label="List">
    {#each Object.entries(CONCEPT_LISTS) as [value, label] (value)}
      <label><input type="radio" name="list" {value} bind:group={list} /> {label}</label>
    {/each}
  </div>
  <label class="field">
    Languages to add, with commas <input placeholder="such as Sena, Nyungwe" bind:value={names} />
  </label>
  <p class="muted">The concepts come linked to {CONCEPTICON_CREDIT}. Those that the project has are not added again.</p>
</Dialog>
