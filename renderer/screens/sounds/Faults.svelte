<!-- @component Segments that are not sounds. Each can be replaced in all its words at once. -->
<script lang="ts">
  import type { FaultySegment } from '#core/contract/sounds.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';

  let { faults }: { faults: FaultySegment[] } = $props();

  let selected = $derived(faults.at(0));
  let field = $state<HTMLInputElement>();
  /** What the user has typed for each segment. */
  const typed = $state<Record<string, string>>({});
  const replacement = $derived(selected ? (typed[selected.segment] ?? selected.fix) : null);

  async function replace(event: SubmitEvent) {
    event.preventDefault();
    if (!selected || replacement === null) return;
    const done = await act('sounds.replace', { replacements: [[selected.segment, replacement]] });
    if (done) notify(`Changed ${count(done.value.words, 'word')}.`);
  }
</script>

{#if !faults.length}
  <Empty title="No faulty segments" text="Every segment of the transcriptions is a known sound." />
{:else}
  <div class="split">
    <div class="list">
      <DataTable
        label="Faulty segments"
        rows={faults}
        key={({ segment }) => segment}
        bind:selected
        onopen={() => field?.select()}
        columns={[
          { label: 'Segment', width: '90px', form: true, value: ({ segment }) => segment },
          { label: 'Problem', value: ({ problem }) => problem },
          { label: 'Fix', width: '90px', form: true, value: ({ fix }) => (fix === '' ? '(remove)' : (fix ?? '')) },
          { label: 'Words', width: '70px', places: 0, value: ({ words }) => words },
        ]}
      />
    </div>
    {#if selected}
      <section class="scroll padded" aria-label="Words with the segment">
        <form class="row" onsubmit={replace}>
          <label>
            Replace <b class="form">{selected.segment}</b> with
            <input
              bind:this={field}
              class="form"
              size="10"
              bind:value={() => replacement ?? '', (text) => (typed[selected!.segment] = text)}
            />
          </label>
          <button class="primary" disabled={replacement === null}>
            {replacement?.trim() === '' ? 'Remove from' : 'Replace in'}
            {count(selected.words, 'word')}
          </button>
        </form>
        <p class="muted">Put a space between segments. An empty box removes the segment.</p>
        <table>
          <tbody>
            {#each selected.examples as { id, language, form, transcription } (id)}
              <tr>
                <td>{languageName(language)}</td>
                <td><button class="link form" onclick={() => go('words', { id })}>{form}</button></td>
                <td class="form">{transcription}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if selected.words > selected.examples.length}
          <p class="muted">These are the first {selected.examples.length}.</p>
        {/if}
      </section>
    {/if}
  </div>
{/if}

<style>
  .list {
    display: flex;
    flex: none;
    width: min(640px, 60%);
    border-right: 1px solid var(--border);
  }
  section {
    display: grid;
    gap: 8px;
    align-content: start;
    justify-items: start;
  }
  td {
    padding-right: 16px;
  }
</style>
