<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import DataTable from '../../components/DataTable.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { ask } from '../../state/messages.svelte.ts';
  import { project, remembered } from '../../state/project.svelte.ts';
  import LanguageForm from './LanguageForm.svelte';

  const view = remembered('languages', { id: '' });
  const current = $derived(project.languages.find(({ id }) => id === view.id) ?? project.languages[0]);

  async function add() {
    const name = await ask({
      title: 'Add a language',
      text: 'Any variety will do. A well-known name or code also brings its voice, stemmer and stop words.',
      field: 'Its name or code',
      confirm: 'Add',
    });
    const added = name && (await act('languages.add', { name }));
    if (added) view.id = added.value;
  }

  useActions(() => [{ label: 'Add a language…', run: add }]);
</script>

<Screen title="Languages">
  {#snippet controls()}
    <span class="spacer"></span>
    <button onclick={add}><Plus /> Add a language</button>
  {/snippet}

  {#if current}
    <div class="split">
      <div class="list">
        <DataTable
          label="Languages"
          focused
          rows={project.languages}
          key={({ id }) => id}
          columns={[
            { label: 'Language', value: ({ name }) => name },
            { label: 'Tag', width: '64px', value: ({ tag }) => tag },
          ]}
          bind:selected={() => current, (chosen) => (view.id = chosen?.id ?? '')}
        />
      </div>
      {#each [current] as language (language.id)}<LanguageForm {language} />{/each}
    </div>
  {:else}
    <NoWords title="No languages yet" text="They arrive with the words that you import, or you can add them here." />
  {/if}
</Screen>

<style>
  .list {
    display: flex;
    width: 240px;
    border-right: 1px solid var(--border);
  }
</style>
