<script lang="ts">
  import { fold } from '#core/text/normalise.ts';
  import Picker from '../components/Picker.svelte';
  import { allActions, keyLabel } from '../state/actions.svelte.ts';
  import { closeDialog } from '../state/dialogs.svelte.ts';

  const actions = allActions().filter(({ enabled = true }) => enabled);
  let search = $state('');
  const items = $derived(
    actions.filter(({ label }) =>
      fold(search)
        .split(' ')
        .every((part) => fold(label).includes(part)),
    ),
  );
</script>

<Picker title="Command palette" bind:search {items} onpick={({ run }) => run()} onclose={closeDialog}>
  {#snippet item({ label, key })}
    <span class="row">
      {label}<span class="spacer"></span>{#if key}<kbd>{keyLabel(key)}</kbd>{/if}
    </span>
  {/snippet}
</Picker>
