<!-- @component The room that imported data and the cache take on this computer. -->
<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { unique } from '#core/collections.ts';
  import type { StoredData } from '#core/contract/models.ts';
  import { describeBytes } from '#core/text/describe.ts';
  import Choice from '../../components/Choice.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { ask } from '../../state/messages.svelte.ts';

  const LIMITS = [0.5e9, 1e9, 2e9, 5e9, 10e9, 20e9, 50e9];

  const storage = query('storage.show', () => ({}), ['resource', 'models', 'run']);

  async function remove({ id, about, bytes }: StoredData) {
    const text = `${about} (${describeBytes(bytes)}). Another project that uses it will ask for its files again, and so will this one if you undo back to it. No judgement is lost.`;
    if ((await ask({ title: 'Delete it from this computer?', text, confirm: 'Delete' })) !== null)
      await act('storage.remove', { id });
  }
</script>

{#if storage.value}
  {const { folder, importedBytes, cacheBytes, cacheLimit, attachedBytes, data } = $derived(storage.value)}
  <section class="card stack" aria-label="On this computer">
    <h2>On this computer</h2>
    <p>
      <strong>Imported data takes {describeBytes(importedBytes)}.</strong>
      It serves all your projects and stays until you delete it. To send it with a project, choose File → Save a copy.
    </p>
    {#if attachedBytes}
      <p>
        This project’s file also carries {describeBytes(attachedBytes)} of data. A copy saved without it is smaller, and quicker
        to back up and analyse.
      </p>
    {/if}
    {#if data.length}
      <table aria-label="Imported data">
        <thead><tr><th>What</th><th>Imported</th><th class="number">Size</th><td></td></tr></thead>
        <tbody>
          {#each data as item (item.id)}
            <tr>
              <td dir="auto">{item.about}</td>
              <td>{new Date(item.time).toLocaleDateString('en-GB', { dateStyle: 'medium' })}</td>
              <td class="number">{describeBytes(item.bytes)}</td>
              <td class="number">
                {#if item.inUse}
                  <span class="muted">used by this project</span>
                {:else}
                  <button class="quiet" aria-label="Delete {item.about}" title="Delete" onclick={() => remove(item)}>
                    <Trash2 />
                  </button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <p>
      <strong>The cache takes {describeBytes(cacheBytes)}.</strong>
      It holds what Kinword can work out again. When it is full, what has gone unused the longest is deleted.
    </p>
    <div class="row">
      <Choice
        label="Largest size of the cache"
        options={unique([...LIMITS, cacheLimit])
          .sort((a, b) => a - b)
          .map((bytes): [string, string] => [String(bytes), describeBytes(bytes)])}
        bind:value={() => String(cacheLimit), (bytes) => void act('storage.limit', { bytes: Number(bytes) })}
      />
      <button disabled={!cacheBytes} onclick={() => act('storage.clear', {})}>Empty the cache</button>
    </div>
    <p class="muted">
      Models take {describeBytes(storage.value.modelBytes)}, downloads {describeBytes(storage.value.downloadBytes)} and backups
      {describeBytes(storage.value.backupBytes)}. All of it is in {folder}.
    </p>
  </section>
{/if}

<style>
  .card {
    max-width: 960px;
  }
</style>
