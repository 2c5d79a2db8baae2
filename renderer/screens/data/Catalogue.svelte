<script lang="ts">
  import type { CatalogueEntry } from '#core/contract/data.ts';
  import { describeBytes } from '#core/text/describe.ts';
  import { dialogs } from '../../state/dialogs.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
  import { project } from '../../state/project.svelte.ts';

  const entries = query('catalogue.list', () => ({}));
  const choices = $state<Record<string, string[]>>({});
  let busy = $state('');

  const chosen = ({ id, parts }: CatalogueEntry) =>
    parts.filter(
      (part) => parts.length === 1 || (choices[id] ?? project.languages.map(({ tag }) => tag)).includes(part.id),
    );

  function toggle(entry: CatalogueEntry, part: string) {
    const ids = chosen(entry).map(({ id }) => id);
    choices[entry.id] = ids.includes(part) ? ids.filter((id) => id !== part) : [...ids, part];
  }

  async function get(entry: CatalogueEntry) {
    const parts = chosen(entry);
    const choice = { entry: entry.id, parts: parts.map(({ id }) => id) };
    const size = await act('catalogue.size', choice);
    if (!size) return;
    const amount = size.value === null ? 'Its size is not stated' : `It takes ${describeBytes(size.value)}`;
    const sure = await ask({
      title: `Download ${entry.name}?`,
      text: `${amount}, from ${new URL(parts[0]?.url ?? '').host}. Licence: ${entry.licence}. A download that is stopped resumes where it was.`,
      confirm: 'Download',
    });
    const got = sure !== null && (await act('catalogue.download', choice));
    if (!got) return;
    const files = got.value.files.map((handle, i) => ({ handle, name: parts[i]?.label ?? '' }));
    if (entry.kind === 'dictionary') return void (dialogs.open = { kind: 'lexicon', files, as: 'dictionary' });
    if (entry.kind !== 'vectors')
      return void (dialogs.open = { kind: entry.kind, files, name: entry.name, licence: entry.licence });
    for (const [i, { handle, name }] of files.entries())
      if (await act('vectors.import', { files: [handle], language: parts[i]?.id ?? '' }))
        notify(`Imported the ${name} vectors.`);
  }
</script>

<div class="scroll stack padded">
  <p class="muted">
    Public resources, downloaded from their publishers. Kinword uses the network only when you ask here or on the Models
    screen.
  </p>
  {#each entries.value ?? [] as entry (entry.id)}
    <section class="card stack" aria-label={entry.name}>
      <div class="row">
        <h2>{entry.name}</h2>
        <span class="badge">{entry.kind}</span>
        <span class="muted spacer">{entry.publisher}. Licence: {entry.licence}</span>
        <button
          disabled={busy === entry.id || !chosen(entry).length}
          onclick={() => ((busy = entry.id), get(entry).finally(() => (busy = '')))}
        >
          Get…
        </button>
      </div>
      <p>{entry.description}</p>
      {#if entry.parts.length > 1}
        <div class="row">
          {#each entry.parts as part (part.id)}
            <label>
              <input
                type="checkbox"
                checked={chosen(entry).includes(part)}
                onchange={() => toggle(entry, part.id)}
              />{part.label}
            </label>
          {/each}
        </div>
      {/if}
    </section>
  {/each}
</div>

<style>
  .card {
    max-width: 960px;
  }
  label {
    margin-right: 6px;
  }
</style>
