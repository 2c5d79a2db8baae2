<!-- @component Chooses a set of another concept for a group. Those that sound most alike come first. -->
<script lang="ts">
  import type { CodedWord } from '#core/contract/curation/queries.ts';
  import Picker from '../../components/Picker.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { refOf } from './regroup.ts';

  let { words, onpick, onclose }: { words: CodedWord[]; onpick: (set: string) => unknown; onclose: () => void } =
    $props();

  let search = $state('');
  const sets = query('sets.alike', () => ({ words: words.map(refOf), search }));
</script>

<Picker
  title="Join the group to a set of another concept"
  bind:search
  items={sets.value ?? []}
  loading={!sets.current}
  onpick={({ id }) => onpick(id)}
  {onclose}
>
  {#snippet item({ label, forms, elsewhere })}
    <span class="form">{label}</span>
    <span class="muted">in {elsewhere.slice(0, 3).join(', ') || 'this concept'}{elsewhere.length > 3 ? '…' : ''}</span>
    <i class="form muted">{forms.join(', ')}</i>
  {/snippet}
</Picker>
