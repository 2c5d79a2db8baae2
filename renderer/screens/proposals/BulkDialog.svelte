<script lang="ts">
  import type { Input } from '#core/contract/index.ts';
  import { leftWaiting } from '#core/proposals/wording.ts';
  import { count } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';

  let { filters, onclose }: { filters: Input<'proposals.acceptAll'>; onclose: () => void } = $props();

  let least = $state(90);
  const chosen = $derived({ ...filters, threshold: least / 100 });
  const matching = query('proposals.queue', () => ({ ...chosen, limit: 0 }), ['proposal', 'acceptance']);
  const total = $derived(matching.value?.total ?? 0);

  async function accept() {
    const running = act('proposals.acceptAll', chosen);
    onclose();
    const result = await running;
    if (!result) return;
    const { accepted, left } = result.value;
    notify(`Accepted ${count(accepted, 'proposal')}. One undo takes them all back. ${leftWaiting(left)}`.trim());
  }
</script>

<Dialog
  title="Accept in bulk"
  confirm="Accept {count(total, 'proposal')}"
  disabled={!total || matching.loading}
  {onclose}
  onconfirm={accept}
>
  <label class="field">
    Confidence of at least {least}%
    <input type="range" min="0" max="99" bind:value={least} />
  </label>
  <p>
    This accepts the waiting proposals that match the search and filters. Their links are marked as accepted in bulk, so
    they can always be told from those judged one by one.
  </p>
</Dialog>
