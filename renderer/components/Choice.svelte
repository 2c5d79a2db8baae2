<!-- @component A labelled drop-down list, given as labels by value. A bare value is its own label. -->
<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    options: Record<T, string> | readonly (T | [value: T, label: string])[];
    value: T;
    /** Where the label stands; 'none' keeps it for screen readers only. */
    labelled?: 'beside' | 'above' | 'none';
    help?: string;
    disabled?: boolean;
    onchange?: (value: T) => unknown;
  }

  let { label, options, value = $bindable(), labelled = 'beside', help, disabled, onchange }: Props = $props();
  const entries = $derived(
    options instanceof Array
      ? options.map((own): [T, string] => (Array.isArray(own) ? own : [own, own]))
      : (Object.entries(options) as [T, string][]),
  );
</script>

<label class={{ field: labelled === 'above' }} title={help}>
  {#if labelled !== 'none'}<span class="muted">{label}</span>{/if}
  <select
    aria-label={label}
    {disabled}
    bind:value={
      () => value,
      (chosen) => {
        value = chosen;
        onchange?.(chosen);
      }
    }
  >
    {#each entries as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</label>

<style>
  label:not(.field) select {
    max-width: 220px;
  }
</style>
