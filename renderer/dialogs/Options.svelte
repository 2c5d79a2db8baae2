<!-- @component Radio buttons, each with a line that explains it. -->
<script lang="ts" generics="T extends string">
  let {
    label,
    options,
    value = $bindable(),
  }: { label: string; options: Record<T, { label: string; text: string }>; value: T } = $props();
</script>

<div role="radiogroup" aria-label={label} class="stack">
  {#each Object.keys(options) as T[] as option (option)}
    <label>
      <input type="radio" value={option} name={label} bind:group={value} />
      <span><strong>{options[option].label}</strong><br /><span class="muted">{options[option].text}</span></span>
    </label>
  {/each}
</div>

<style>
  label {
    gap: 10px;
    align-items: baseline;
  }
</style>
