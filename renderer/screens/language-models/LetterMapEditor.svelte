<!-- @component Shows how a reader of one language sees the letters of another, and edits that in the project. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { LONGEST_GROUP } from '#core/contract/language-models.ts';
  import { readerOf, type LetterMap } from '#core/language-models/reader.ts';
  import Dialog from '../../components/Dialog.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';

  let { foreign, native }: { foreign: string; native: string } = $props();

  const reader = $derived(`${foreign}:${native}`);
  const letters = query('reader.letters', () => ({ reader }), ['letterMap']);
  let draft = $state<LetterMap | null>(null);
  let sample = $state('');

  const filled = $derived(
    (draft ?? [])
      .map((row) => row.map((cell) => cell.trim().normalize('NFC')) as LetterMap[0])
      .filter(([written]) => written),
  );
  const repeated = $derived(filled.find(([written], i) => filled.findIndex(([other]) => other === written) < i)?.[0]);

  async function save(map: LetterMap | null) {
    if (await act('reader.save', { reader, letters: map })) draft = null;
  }

  async function load() {
    const files = handlesOf(await pickFiles('Open a letter map', ['csv', 'tsv', 'txt', 'xlsx']));
    if (files.length) draft = (await act('reader.letters', { reader, files }))?.value ?? draft;
  }
</script>

{#if letters.value?.length}
  <p class="form">{letters.value.map(([written, seen]) => `${written}→${seen || '∅'}`).join(', ')}</p>
{:else if !letters.loading}
  <p class="muted">No letters are mapped for this pair, so the reader sees the text as it is written.</p>
{/if}
<button
  type="button"
  disabled={Boolean(letters.error)}
  onclick={() => (draft = structuredClone(letters.value ?? [['', '']]))}
>
  Edit the letter map…
</button>

{#if draft}
  <Dialog
    title="Letter map"
    width={560}
    confirm="Save"
    disabled={Boolean(repeated)}
    onconfirm={() => save(filled)}
    onclose={() => (draft = null)}
  >
    <p class="muted">
      What the reader takes each unfamiliar letter, or group of letters, for. Longer groups go first and capitals follow
      by themselves. Leave the right side empty for a letter that is overlooked.
    </p>
    <div class="letters">
      {#each draft as row, i (row)}
        <span>
          <input class="form" aria-label="Written {i + 1}" maxlength={LONGEST_GROUP} bind:value={row[0]} />
          →
          <input class="form" aria-label="Seen {i + 1}" maxlength={LONGEST_GROUP} bind:value={row[1]} />
          <button type="button" class="quiet" aria-label="Remove row {i + 1}" onclick={() => draft?.splice(i, 1)}>
            <X />
          </button>
        </span>
      {/each}
    </div>
    {#if repeated}<p class="error" role="alert">“{repeated}” has two rows.</p>{/if}
    <div class="row">
      <button type="button" onclick={() => draft?.push(['', ''])}><Plus /> Add a letter</button>
      <button type="button" onclick={load}>Open a table…</button>
      <button type="button" onclick={() => save(null)}>Back to the preset</button>
      <span class="spacer"></span>
      <TableExport label="Letter map" rows={() => [['written', 'seen'], ...filled]} />
    </div>
    <label class="field">Try it <input class="form" bind:value={sample} /></label>
    <output class="form">{sample.normalize('NFC').split(' ').map(readerOf(filled)).join(' ')}</output>
  </Dialog>
{/if}

<style>
  .letters {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px 12px;
  }
  .letters span {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .letters input {
    width: 52px;
  }
</style>
