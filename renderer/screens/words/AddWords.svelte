<script lang="ts">
  import type { TypedWord } from '#core/contract/curation/edits.ts';
  import { slug } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import IpaPalette from '../../components/IpaPalette.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { report } from '../../state/messages.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import { COLUMNS, fieldsOf, pastedCells } from './columns.ts';

  let { initial, onadded, onclose }: { initial: TypedWord; onadded?: (ids: string[]) => void; onclose: () => void } =
    $props();

  // svelte-ignore state_referenced_locally
  const word = $state({ language: '', form: '', ipa: '', concept: '', gloss: '', ...initial });
  let mode = $state<'one' | 'many'>('one');
  let pasted = $state('');
  let ipaField = $state<HTMLInputElement>();

  async function rows(): Promise<TypedWord[]> {
    const [first = [], ...rest] = (await pastedCells(pasted)).filter((cells) => cells.some((cell) => cell.trim()));
    const named = first.map((cell) => COLUMNS.find(({ id, label }) => [id, slug(label)].includes(slug(cell)))?.field);
    if (!named.includes('form')) return [first, ...rest].map((cells) => fieldsOf(cells, 0));
    return rest.map((cells) =>
      Object.fromEntries(named.flatMap((field, i) => (field ? [[field, cells[i] ?? '']] : []))),
    );
  }

  async function add() {
    const words = mode === 'one' ? [word] : await rows().catch(report);
    const added =
      words && (await act('words.type', { words: words.map((own) => ({ language: word.language, ...own })) }));
    if (!added) return;
    onadded?.(added.value);
    onclose();
  }
</script>

<Dialog
  title="Add words"
  confirm="Add"
  disabled={mode === 'one' ? !word.form.trim() || !word.language.trim() : !pasted.trim()}
  onconfirm={add}
  {onclose}
>
  <Tabs label="How many" tabs={{ one: 'One word', many: 'Paste from a spreadsheet' }} bind:value={mode} />
  {#if mode === 'one'}
    <div class="fields">
      <label class="field">Word <input class="form" dir="auto" bind:value={word.form} /></label>
      <label class="field">Language <input list="languages" bind:value={word.language} /></label>
      <label class="field">Meanings <input placeholder="one; another" bind:value={word.gloss} /></label>
      <label class="field">Concept <input bind:value={word.concept} /></label>
    </div>
    <label class="field">IPA <input class="form" bind:this={ipaField} bind:value={word.ipa} /></label>
    <IpaPalette field={ipaField} />
    <datalist id="languages">
      {#each project.languages as { id, name } (id)}<option value={name}></option>{/each}
    </datalist>
  {:else}
    <label class="field">
      A word a row: language, word, IPA, concept, meanings, note, tags. A first row with those names may put them in any
      order.
      <textarea class="form" bind:value={pasted}></textarea>
    </label>
  {/if}
</Dialog>
