<script lang="ts">
  import { count } from '#core/text/normalise.ts';
  import Annotations from '../../components/Annotations.svelte';
  import SetPicker from '../../components/SetPicker.svelte';
  import TextField from '../../components/TextField.svelte';
  import Thread from '../../components/Thread.svelte';
  import WordLabel from '../../components/WordLabel.svelte';
  import WordPicker from '../../components/WordPicker.svelte';
  import { keyLabel, useActions } from '../../state/actions.svelte.ts';
  import { update } from '../../state/editing.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { SetComparison } from '../comparison/index.ts';
  import Members from './Members.svelte';

  let { id }: { id: string } = $props();

  const detail = query('set.get', () => ({ id }), ['cognateSet', 'member', 'word', 'pair', 'borrowing', 'language']);
  let picking = $state<'word' | 'merge' | null>(null);
  let members = $state<Members>();

  export const focus = () => members?.focus();

  async function remove() {
    if (await act('records.remove', { table: 'cognateSet', ids: [id] }))
      notify(`Deleted the set; its words stay. ${keyLabel('Mod+Z')} takes it back.`);
  }

  const actions = [
    { label: 'Add a word…', key: 'w', run: () => (picking = 'word') },
    { label: 'Merge with a set…', key: 'Shift+M', run: () => (picking = 'merge') },
    { label: 'Delete the set', run: remove },
  ];
  useActions(() => actions);
</script>

<div class="fill">
  <!-- An each block ties every field to the set that it was typed into. -->
  {#each detail.value ? [detail.value] : [] as shown (shown.set.id)}
    {const set = $derived(shown.set)}
    <div class="toolbar">
      <h2 class="form">{Number.isInteger(Number(shown.label)) ? 'Set ' : ''}{shown.label}</h2>
      <span class="muted" title="Doublets count once">
        {count(shown.members.length, 'word')} in {count(shown.languages, 'language')}
      </span>
      {#if set.loanOf}<button class="link" onclick={() => go('sets', { id: set.loanOf })}>
          Loans from another set
        </button>{/if}
      <span class="spacer"></span>
      {#each actions as { label, run } (label)}<button onclick={run}>{label}</button>{/each}
    </div>
    <div class="scroll stack padded">
      <div class="etymon">
        <TextField
          label="Etymon"
          form
          value={set.etymon}
          onsave={(etymon) => update('cognateSet', set.id, { etymon })}
        />
        <TextField
          label="Its language"
          value={set.etymonLanguage}
          onsave={(etymonLanguage) => update('cognateSet', set.id, { etymonLanguage })}
        />
        <TextField label="Meaning" value={set.gloss} onsave={(gloss) => update('cognateSet', set.id, { gloss })} />
        <TextField label="Name or number" value={set.name} onsave={(name) => update('cognateSet', set.id, { name })} />
      </div>
      <Members bind:this={members} detail={shown} />
      {#each shown.rejected as [a, b] (a.id + b.id)}
        <p class="notice warning">
          <WordLabel word={a} glossed={false} /> and <WordLabel word={b} glossed={false} /> were judged not cognate, so analyses
          do not link them.
        </p>
      {/each}
      <SetComparison id={set.id} />
      <div class="fields below">
        <div class="stack"><Annotations table="cognateSet" record={set} /></div>
        <div class="stack"><span class="muted">Comments</span><Thread table="cognateSet" id={set.id} /></div>
      </div>
    </div>
  {/each}
</div>

{#if picking === 'word'}
  <WordPicker
    title="Move a word into this set"
    onpick={(word) => act('sets.move', { words: [word.id], to: id })}
    onclose={() => (picking = null)}
  />
{:else if picking === 'merge'}
  <SetPicker
    title="Merge a set into this one"
    onpick={(other) => act('sets.merge', { sets: [id, other] })}
    onclose={() => (picking = null)}
  />
{/if}

<style>
  h2.form {
    font-size: 18px;
    font-weight: 400;
  }
  .etymon {
    display: grid;
    grid-template-columns: 3fr 2fr 3fr 2fr;
    gap: 8px;
  }
  .below {
    gap: 20px;
  }
</style>
