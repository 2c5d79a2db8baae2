<!-- @component Asks for one line of text, which may be left empty. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';

  interface Props {
    title: string;
    label: string;
    text?: string;
    value?: string;
    placeholder?: string | undefined;
    form?: boolean;
    /** The dialog stays open if it gives undefined, as a failed `act` does. */
    onsave: (text: string) => Promise<unknown>;
    onclose: () => void;
  }

  let { title, label, text = '', value = '', placeholder, form = false, onsave, onclose }: Props = $props();

  let typed = $state(untrack(() => value));
  let field = $state<HTMLInputElement>();
  $effect(() => field?.select());
</script>

<Dialog {title} confirm="Save" {onclose} onconfirm={async () => (await onsave(typed.trim())) && onclose()}>
  <label class="field">
    <span class="muted">{label}</span><input bind:this={field} class={{ form }} {placeholder} bind:value={typed} />
  </label>
  {#if text}<p class="muted">{text}</p>{/if}
</Dialog>
