<script lang="ts">
  import type { ListRequest } from '#core/contract/divergence.ts';
  import { misleads, type Case } from '#core/divergence/cases.ts';
  import { count } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { pickOut } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';

  let { request, cases, onclose }: { request: ListRequest; cases: Case[]; onclose: () => void } = $props();

  const SUGGESTED = 50;
  const judged = $derived(cases.filter(({ verdict }) => misleads(verdict)).length);
  let flagged: number | null = $derived(judged ? 0 : SUGGESTED);

  async function save() {
    const file = await pickOut('Export flash cards', 'False friends.txt');
    const done = file && (await act('divergence.cards', { ...request, flagged: flagged ?? 0, out: file.handle }));
    if (!done) return;
    const { pairs, skipped } = done.value;
    const left = skipped ? ` ${count(skipped, 'pair lacks', 'pairs lack')} a meaning, and had to be left out.` : '';
    notify(`Exported ${count(2 * pairs, 'card')} to ${file.name}. In Anki, choose File → Import.${left}`);
    onclose();
  }
</script>

<Dialog title="Flash cards for Anki" confirm="Export…" disabled={!judged && !flagged} onconfirm={save} {onclose}>
  <p>
    The list has {count(judged, 'pair')} on record as full or partial false friends. Each word gets a card with its meaning,
    the word to use instead and its pinned sentences.
  </p>
  <label class="field">
    Flagged pairs to add that nobody has judged
    <input type="number" min="0" max="5000" step="1" bind:value={flagged} />
  </label>
  <p class="muted">A card that rests on a suggestion says so, and is tagged “unchecked”.</p>
</Dialog>
