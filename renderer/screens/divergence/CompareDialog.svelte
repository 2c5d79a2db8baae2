<script lang="ts">
  import type { Scope } from '#core/contract/divergence.ts';
  import type { Both } from '#core/meaning/both.ts';
  import { messageOf } from '#core/errors.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { call } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';

  interface Props {
    scope: Scope;
    names: string[];
    oncompare: (pairs: Both<string>[]) => void;
    onclose: () => void;
  }

  let { scope, names, oncompare, onclose }: Props = $props();

  const words = $state<Both<string>>(['', '']);
  let text = $state('');
  let problem = $state('');
  const hasWords = $derived(words.every((word) => word.trim()));

  const read = (source: { text: string } | { files: string[] }) =>
    call('divergence.readPairs', { languages: scope.languages, ...source }).then(
      oncompare,
      (error: unknown) => (problem = messageOf(error)),
    );

  async function openFile() {
    const files = handlesOf(await pickFiles('Open a list of pairs'));
    if (files.length) await read({ files });
  }
</script>

<Dialog
  title="Compare any words"
  confirm="Compare"
  disabled={!hasWords && !text.trim()}
  onconfirm={() => (hasWords ? oncompare([[words[0].trim(), words[1].trim()]]) : read({ text }))}
  {onclose}
>
  <p class="muted">They need not be in the lexicon or in a corpus.</p>
  <div class="fields">
    {#each names as name, side (side)}
      <label class="field">{name} word <input class="form" maxlength="500" bind:value={words[side]} /></label>
    {/each}
  </div>
  <label class="field">
    Or paste a list, one pair a line
    <textarea class="form" disabled={hasWords} bind:value={text}></textarea>
  </label>
  <div><button type="button" onclick={openFile}>Open a list…</button></div>
  {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}
</Dialog>
