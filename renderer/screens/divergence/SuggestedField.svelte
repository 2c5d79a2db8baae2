<!-- @component A field of a case that may hold what a machine suggests. Typing replaces a suggestion. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Statement } from '#core/divergence/teaching.ts';
  import TextField from '../../components/TextField.svelte';

  let { statement, ...rest }: { statement: Statement } & Omit<ComponentProps<typeof TextField>, 'value'> = $props();

  const isSuggested = $derived(statement.unchecked && statement.text !== '');

  function select({ target }: Event) {
    if (isSuggested && target instanceof HTMLInputElement && target.value === statement.text) target.select();
  }

  let [entering, typed] = [false, false];

  /** Typing the suggestion out changes no text, but it makes the value the user's own. */
  function onfocusout({ target }: Event) {
    if (typed && isSuggested && (target as HTMLInputElement).value === statement.text) void rest.onsave(statement.text);
    typed = false;
  }
</script>

<!-- The click that enters the field would otherwise undo the selection. -->
<div
  role="presentation"
  class={{ suggested: isSuggested }}
  onfocusin={select}
  oninput={() => (typed = true)}
  {onfocusout}
  onmousedown={({ target }) => (entering = target !== document.activeElement)}
  onclick={(event) => entering && select(event)}
>
  <TextField {...rest} value={statement.text} />
  {#if isSuggested}<span class="badge">suggested</span>{/if}
</div>

<style>
  div {
    position: relative;
    grid-column: 1 / -1;
  }
  .suggested :global(input) {
    border-style: dashed;
  }
  .badge {
    position: absolute;
    top: 0;
    right: 0;
    line-height: 1.2;
  }
</style>
