<!-- @component Chooses the languages and the words that the matrix, the tree and the network are made from. -->
<script lang="ts">
  import { count } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import Keys from './Keys.svelte';
  import LanguageList from './LanguageList.svelte';
  import { useAttested, useView } from './view.svelte.ts';

  const view = useView();
  const attested = useAttested();
  const usual = $derived(
    attested()
      .filter(({ proto }) => !proto)
      .map(({ id }) => id),
  );
  const present = $derived(view.tree.languages.length ? view.tree.languages : usual);
  let chosen = $state<string[]>();

  function save(ids: string[]) {
    view.tree.languages = ids.length === usual.length && usual.every((id) => ids.includes(id)) ? [] : ids;
    chosen = undefined;
  }
</script>

<Keys
  actions={[
    {
      label: 'Choose the languages…',
      short: `${count(present.length, 'language')}…`,
      key: 'l',
      run: () => (chosen = [...present]),
    },
  ]}
/>
<label><input type="checkbox" bind:checked={view.tree.loans} />Count loans</label>

{#if chosen}
  <Dialog
    title="Choose the languages"
    width={560}
    disabled={chosen.length < 2}
    onclose={() => (chosen = undefined)}
    onconfirm={() => save(chosen!)}
  >
    <LanguageList label="Languages" languages={attested()} bind:chosen />
  </Dialog>
{/if}
