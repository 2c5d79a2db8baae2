<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import { allActions, keyLabel } from '../state/actions.svelte.ts';
  import { closeDialog } from '../state/dialogs.svelte.ts';

  const IN_TABLES = [
    { label: 'Move in a table', key: '↑ ↓ ← →' },
    { label: 'Choose several rows', key: 'Shift+↑ ↓' },
    { label: 'Move without changing the choice', key: 'Mod+↑ ↓' },
    { label: 'Add a row to the choice', key: 'Space' },
  ];
  const shortcuts = [...allActions().filter(({ key }) => key), ...IN_TABLES];
</script>

<Dialog title="Keyboard shortcuts" width={860} onclose={closeDialog}>
  <p class="muted">The keys of this screen come first. The command palette has every action, with a key or without.</p>
  <dl>
    {#each shortcuts as { label, key = '' }, i (i)}<div>
        <dt>{label}</dt>
        <dd><kbd>{keyLabel(key)}</kbd></dd>
      </div>{/each}
  </dl>
</Dialog>

<style>
  dl {
    margin: 0;
    columns: 2;
    column-gap: 32px;
  }
  div {
    display: flex;
    justify-content: space-between;
    padding: 2px 0;
    border-bottom: 1px solid var(--border);
    break-inside: avoid;
  }
</style>
