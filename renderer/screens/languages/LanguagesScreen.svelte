<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import DataTable from '../../components/DataTable.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { project, remembered } from '../../state/project.svelte.ts';
  import { addLanguage } from './adding.ts';
  import LanguageForm from './LanguageForm.svelte';
  import LanguagePlace from './LanguagePlace.svelte';

  const TABS = { settings: 'Settings', map: 'Map' };

  const view = remembered('languages', { id: '', tab: 'settings' as keyof typeof TABS });
  const places = query('languages.places', () => ({}), ['language']);
  const listedOf = (language: string) => places.value?.find(({ id }) => id === language);
  const current = $derived(project.languages.find(({ id }) => id === view.id) ?? project.languages[0]);

  async function add() {
    view.id = (await addLanguage()) ?? view.id;
  }

  useActions(() => [{ label: 'Add a language…', run: add }]);
</script>

<Screen title="Languages">
  {#snippet controls()}
    <Tabs label="View" tabs={TABS} bind:value={view.tab} />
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
      {#if view.tab === 'settings'}
        {#each [current] as language (language.id)}<LanguageForm {language} listed={listedOf(language.id)} />{/each}
      {:else if places.value}
        <div class="fill">
          {#await import('./LanguageMap.svelte') then { default: LanguageMap }}
            <LanguageMap places={places.value} bind:chosen={() => current.id, (id) => (view.id = id)} />
          {/await}
        </div>
        <div class="place scroll stack padded">
          <h2>{current.name}</h2>
          {#each [current] as language (language.id)}<LanguagePlace {language} listed={listedOf(language.id)} />{/each}
        </div>
      {/if}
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
  .place {
    flex: none;
    width: 290px;
    border-left: 1px solid var(--border);
  }
</style>
