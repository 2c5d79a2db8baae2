<!-- @component The project's aligned word vectors, one set for each language. -->
<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { languageWithin } from '#core/text/languages.ts';
  import { count } from '#core/text/normalise.ts';
  import { whole } from '#core/text/numbers.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { pickFiles } from '../../state/files.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { project } from '../../state/project.svelte.ts';

  const resources = query('resources.list', () => ({}), ['resource']);
  const sets = $derived(resources.value?.filter(({ kind }) => kind === 'vectors') ?? []);

  async function add() {
    for (const { name, handle } of await pickFiles('Import word vectors', ['vec', 'gz', 'txt', 'zip'], true)) {
      const language = await ask({
        title: `Import ${name}`,
        field: 'The language of its words',
        value: languageWithin(name.replace(/\.gz$/, '').replace(/\.\w+$/, ''))?.name ?? '',
        options: project.languages.map((known) => known.name),
        confirm: 'Import',
      });
      const done = language && (await act('vectors.import', { files: [handle], language }))?.value;
      if (!done) return;
      const warning = done.missing ? ` The file may be cut short: it promises ${whole(done.missing)} more.` : '';
      notify(`Imported ${count(done.words, 'vector')}.${warning}`, done.missing > 0);
    }
  }
</script>

<h2>Word vectors in this project</h2>
<p class="muted">
  Aligned vectors, such as fastText’s, put the words of several languages in one space. Import a .vec file for each
  language, or get them from the catalogue under
  <button class="link" onclick={() => go('data')}>Data</button>.
</p>
{#if sets.length}
  <table aria-label="Word vectors">
    <thead><tr><th>Language</th><th class="number">Words</th><th>File</th><td></td></tr></thead>
    <tbody>
      {#each sets as { id, name, languages, size, files, present } (id)}
        <tr>
          <td>{languages[0]?.name}</td>
          <td class="number">{whole(size)}</td>
          <td>
            {files.join(', ')}
            {#if !present}<span class="badge warning">not on this computer: import it again</span>{/if}
          </td>
          <td class="number">
            <button
              class="quiet"
              aria-label="Remove {name}"
              title="Remove"
              onclick={() => act('resources.remove', { id })}
            >
              <Trash2 />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
<div><button onclick={add}>Import vectors…</button></div>
